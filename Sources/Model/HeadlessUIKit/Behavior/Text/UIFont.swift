/// A name and a size. Every font has the proportions of the system's.
open class UIFont: NSObject, @unchecked Sendable {
  public struct Weight: Hashable, RawRepresentable, Sendable {
    public let rawValue: CGFloat

    public init(rawValue: CGFloat) { self.rawValue = rawValue }
    public init(_ rawValue: CGFloat) { self.rawValue = rawValue }

    public static let ultraLight: Self = Self(-0.8)
    public static let thin: Self = Self(-0.6)
    public static let light: Self = Self(-0.4)
    public static let regular: Self = Self(0)
    public static let medium: Self = Self(0.23)
    public static let semibold: Self = Self(0.3)
    public static let bold: Self = Self(0.4)
    public static let heavy: Self = Self(0.56)
    public static let black: Self = Self(0.62)
  }

  public enum TextStyle: String, Sendable {
    case largeTitle, title1, title2, title3, headline, subheadline, body, callout, footnote, caption1,
      caption2

    /// In points, at the default text size.
    var size: CGFloat {
      switch self {
      case .largeTitle: 34
      case .title1: 28
      case .title2: 22
      case .title3: 20
      case .headline, .body: 17
      case .callout: 16
      case .subheadline: 15
      case .footnote: 13
      case .caption1: 12
      case .caption2: 11
      }
    }
  }

  public static let labelFontSize: CGFloat = 17
  public static let buttonFontSize: CGFloat = 18
  public static let systemFontSize: CGFloat = 14
  public static let smallSystemFontSize: CGFloat = 12

  static let systemName: String = ".SFUI"
  static let standard: UIFont = systemFont(ofSize: labelFontSize)

  public let fontName: String
  public let pointSize: CGFloat

  init(fontName: String, pointSize: CGFloat) {
    self.fontName = fontName
    self.pointSize = pointSize
  }

  public override convenience init() { self.init(fontName: Self.systemName, pointSize: Self.systemFontSize) }
  public convenience init?(name: String, size: CGFloat) { self.init(fontName: name, pointSize: size) }

  public convenience init(descriptor: UIFontDescriptor, size: CGFloat) {
    self.init(fontName: descriptor.postscriptName, pointSize: size > 0 ? size : descriptor.pointSize)
  }

  open class func systemFont(ofSize size: CGFloat) -> UIFont { UIFont(fontName: systemName, pointSize: size) }
  open class func systemFont(ofSize size: CGFloat, weight: Weight) -> UIFont { systemFont(ofSize: size) }
  open class func boldSystemFont(ofSize size: CGFloat) -> UIFont { systemFont(ofSize: size) }
  open class func italicSystemFont(ofSize size: CGFloat) -> UIFont { systemFont(ofSize: size) }
  open class func monospacedSystemFont(ofSize size: CGFloat, weight: Weight) -> UIFont {
    systemFont(ofSize: size)
  }
  open class func monospacedDigitSystemFont(ofSize size: CGFloat, weight: Weight) -> UIFont {
    systemFont(ofSize: size)
  }

  open class func preferredFont(
    forTextStyle style: TextStyle, compatibleWith traits: UITraitCollection? = nil
  ) -> UIFont {
    systemFont(ofSize: style.size)
  }

  open var familyName: String { fontName }
  open var fontDescriptor: UIFontDescriptor { UIFontDescriptor(name: fontName, size: pointSize) }
  open var ascender: CGFloat { pointSize * 0.952 }
  open var descender: CGFloat { pointSize * -0.241 }
  open var capHeight: CGFloat { pointSize * 0.705 }
  open var xHeight: CGFloat { pointSize * 0.526 }
  open var leading: CGFloat { 0 }
  open var lineHeight: CGFloat { ascender - descender }

  /// The width of any character: a guessed average.
  var characterWidth: CGFloat { pointSize * 0.55 }

  open func withSize(_ size: CGFloat) -> UIFont { UIFont(fontName: fontName, pointSize: size) }

  open override var hash: Int { Digest(pointSize).mixing(fontName).value }
  open override func isEqual(_ object: Any?) -> Bool { (object as? UIFont)?.hash == hash }
}
