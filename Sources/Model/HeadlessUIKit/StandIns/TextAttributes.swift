// Of all the attributes of a text, only its font has any effect.

public enum NSTextAlignment: Int, Sendable { case left, center, right, justified, natural }
public enum NSWritingDirection: Int, Sendable {
  case natural = -1
  case leftToRight, rightToLeft
}
public enum UIBaselineAdjustment: Int, Sendable { case alignBaselines, alignCenters, none }

public enum NSLineBreakMode: Int, Sendable {
  case byWordWrapping, byCharWrapping, byClipping, byTruncatingHead, byTruncatingTail, byTruncatingMiddle
}

extension NSAttributedString.Key {
  public static let font: Self = Self("NSFont")
  public static let foregroundColor: Self = Self("NSColor")
  public static let backgroundColor: Self = Self("NSBackgroundColor")
  public static let paragraphStyle: Self = Self("NSParagraphStyle")
  public static let kern: Self = Self("NSKern")
  public static let baselineOffset: Self = Self("NSBaselineOffset")
  public static let strokeColor: Self = Self("NSStrokeColor")
  public static let strokeWidth: Self = Self("NSStrokeWidth")
  public static let underlineStyle: Self = Self("NSUnderline")
  public static let underlineColor: Self = Self("NSUnderlineColor")
  public static let strikethroughStyle: Self = Self("NSStrikethrough")
  public static let shadow: Self = Self("NSShadow")
  public static let link: Self = Self("NSLink")
  public static let attachment: Self = Self("NSAttachment")
}

public struct NSUnderlineStyle: OptionSet, Sendable {
  public let rawValue: Int

  public init(rawValue: Int) { self.rawValue = rawValue }

  public static let single: Self = Self(rawValue: 1)
  public static let thick: Self = Self(rawValue: 2)
  public static let double: Self = Self(rawValue: 9)
}

open class NSParagraphStyle: NSObject {
  open class var `default`: NSParagraphStyle { NSParagraphStyle() }

  // Settable here too, which saves the mutable subclass from declaring each again.
  open var alignment: NSTextAlignment = .natural
  open var lineBreakMode: NSLineBreakMode = .byWordWrapping
  open var baseWritingDirection: NSWritingDirection = .natural
  open var lineSpacing: CGFloat = 0
  open var paragraphSpacing: CGFloat = 0
  open var lineHeightMultiple: CGFloat = 0
  open var minimumLineHeight: CGFloat = 0
  open var maximumLineHeight: CGFloat = 0
  open var firstLineHeadIndent: CGFloat = 0
  open var headIndent: CGFloat = 0
  open var tailIndent: CGFloat = 0
  open var hyphenationFactor: Float = 0

  open override func mutableCopy() -> Any { NSMutableParagraphStyle() }
}

open class NSMutableParagraphStyle: NSParagraphStyle {}

open class NSShadow: NSObject {
  open var shadowOffset: CGSize = .zero
  open var shadowBlurRadius: CGFloat = 0
  open var shadowColor: Any?
}

open class NSTextAttachment: NSObject {
  open var image: UIImage?
  open var bounds: CGRect = .zero
}

extension NSAttributedString {
  /// Stands for `init()`, which an extension cannot declare.
  public convenience init(_: Void = ()) { self.init(string: "") }
  public convenience init(attachment: NSTextAttachment) { self.init(string: "\u{FFFC}") }
}
