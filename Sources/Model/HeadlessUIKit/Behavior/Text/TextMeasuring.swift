extension UIFont {
  /// The size of `text`, with lines broken at any character to fit `width`. Zero sets no limit.
  package func size(of text: String, width: CGFloat = 0, lineLimit: Int = 0) -> CGSize {
    let fitting = width > 0 ? max(1, (width / characterWidth).rounded(.down)) : .infinity
    var longest: CGFloat = 0
    var lineCount: CGFloat = 0
    for paragraph in text.split(omittingEmptySubsequences: false, whereSeparator: \.isNewline) {
      let length = CGFloat(paragraph.count)
      longest = max(longest, min(length, fitting))
      lineCount += max(1, (length / fitting).rounded(.up))
    }
    if lineLimit > 0 { lineCount = min(lineCount, CGFloat(lineLimit)) }
    return CGSize(width: longest * characterWidth, height: lineCount * lineHeight)
  }
}

public struct NSStringDrawingOptions: OptionSet, Sendable {
  public let rawValue: Int

  public init(rawValue: Int) { self.rawValue = rawValue }

  public static let usesLineFragmentOrigin: Self = Self(rawValue: 1)
  public static let usesFontLeading: Self = Self(rawValue: 2)
  public static let usesDeviceMetrics: Self = Self(rawValue: 8)
  public static let truncatesLastVisibleLine: Self = Self(rawValue: 32)
}

open class NSStringDrawingContext: NSObject {
  open var minimumScaleFactor: CGFloat = 0
}

/// The measuring and drawing that `String` and `NSString` share.
public protocol _DrawableText: CustomStringConvertible {}

extension String: _DrawableText {}
extension NSString: _DrawableText {}

extension _DrawableText {
  public typealias _Attributes = [NSAttributedString.Key: Any]

  public func size(withAttributes attributes: _Attributes? = nil) -> CGSize {
    boundingRect(with: .zero, attributes: attributes, context: nil).size
  }

  public func boundingRect(
    with size: CGSize, options: NSStringDrawingOptions = [], attributes: _Attributes? = nil,
    context: NSStringDrawingContext?
  ) -> CGRect {
    let font = attributes?[.font] as? UIFont ?? .systemFont(ofSize: UIFont.smallSystemFontSize)
    let width = options.contains(.usesLineFragmentOrigin) ? size.width : 0
    return CGRect(origin: .zero, size: font.size(of: description, width: width))
  }

  public func draw(in rect: CGRect, withAttributes attributes: _Attributes? = nil) {
    UIGraphicsGetCurrentContext()?.paint(Digest().mixing(description).value, in: rect)
  }

  public func draw(at point: CGPoint, withAttributes attributes: _Attributes? = nil) {
    draw(in: CGRect(origin: point, size: .zero))
  }

  public func draw(
    with rect: CGRect, options: NSStringDrawingOptions = [], attributes: _Attributes? = nil,
    context: NSStringDrawingContext?
  ) {
    draw(in: rect)
  }
}

extension NSAttributedString {
  /// The whole text is measured by these.
  var firstAttributes: [Key: Any] { length == 0 ? [:] : attributes(at: 0, effectiveRange: nil) }

  public func size() -> CGSize { string.size(withAttributes: firstAttributes) }

  public func boundingRect(
    with size: CGSize, options: NSStringDrawingOptions = [], context: NSStringDrawingContext?
  ) -> CGRect {
    string.boundingRect(with: size, options: options, attributes: firstAttributes, context: context)
  }

  public func draw(in rect: CGRect) { string.draw(in: rect) }
  public func draw(at point: CGPoint) { string.draw(at: point) }
  public func draw(with rect: CGRect, options: NSStringDrawingOptions = [], context: NSStringDrawingContext?)
  { draw(in: rect) }
}
