// A descriptor keeps a name and a size. Traits and designs change nothing, and text is never scaled.

open class UIFontDescriptor: NSObject {
  public enum SystemDesign: String, Sendable { case `default`, rounded, serif, monospaced }
  public enum AttributeName: String, Sendable {
    case family, name, face, size, traits, featureSettings, textStyle
  }
  public enum TraitKey: String, Sendable { case symbolic, weight, width, slant }

  public struct SymbolicTraits: OptionSet, Sendable {
    public let rawValue: UInt32

    public init(rawValue: UInt32) { self.rawValue = rawValue }

    public static let traitItalic: Self = Self(rawValue: 1)
    public static let traitBold: Self = Self(rawValue: 2)
    public static let traitExpanded: Self = Self(rawValue: 32)
    public static let traitCondensed: Self = Self(rawValue: 64)
    public static let traitMonoSpace: Self = Self(rawValue: 1024)
  }

  public let postscriptName: String
  public let pointSize: CGFloat

  public init(name: String, size: CGFloat) {
    postscriptName = name
    pointSize = size
  }

  open class func preferredFontDescriptor(
    withTextStyle style: UIFont.TextStyle, compatibleWith traits: UITraitCollection? = nil
  ) -> UIFontDescriptor {
    UIFont.preferredFont(forTextStyle: style).fontDescriptor
  }

  open var symbolicTraits: SymbolicTraits { [] }

  open func withSize(_ size: CGFloat) -> UIFontDescriptor {
    UIFontDescriptor(name: postscriptName, size: size)
  }
  open func withSymbolicTraits(_ traits: SymbolicTraits) -> UIFontDescriptor? { self }
  open func withDesign(_ design: SystemDesign) -> UIFontDescriptor? { self }
  open func addingAttributes(_ attributes: [AttributeName: Any] = [:]) -> UIFontDescriptor { self }
}

open class UIFontMetrics: NSObject {
  public static var `default`: UIFontMetrics { UIFontMetrics(forTextStyle: .body) }

  public init(forTextStyle style: UIFont.TextStyle) {}

  open func scaledValue(for value: CGFloat, compatibleWith traits: UITraitCollection? = nil) -> CGFloat {
    value
  }

  open func scaledFont(
    for font: UIFont, maximumPointSize: CGFloat = .infinity, compatibleWith traits: UITraitCollection? = nil
  ) -> UIFont {
    font
  }
}

public final class CGFont: Sendable {
  public init?(_ name: CFString) {}
}
