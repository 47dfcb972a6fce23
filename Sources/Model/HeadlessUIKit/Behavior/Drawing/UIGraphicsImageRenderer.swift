open class UIGraphicsImageRendererFormat: NSObject {
  public enum Range: Int, Sendable {
    case unspecified = -1
    case automatic, extended, standard
  }

  open var scale: CGFloat = onRunThread { Screen.current.scale }
  open var opaque: Bool = false
  open var prefersExtendedRange: Bool = false
  open var preferredRange: Range = .automatic
  open fileprivate(set) var bounds: CGRect = .zero

  public convenience init(for traitCollection: UITraitCollection) { self.init() }

  open class func `default`() -> UIGraphicsImageRendererFormat { UIGraphicsImageRendererFormat() }
  open class func preferred() -> UIGraphicsImageRendererFormat { UIGraphicsImageRendererFormat() }
}

public final class UIGraphicsImageRendererContext: NSObject {
  public let cgContext: CGContext
  public let format: UIGraphicsImageRendererFormat

  fileprivate init(format: UIGraphicsImageRendererFormat) {
    cgContext = CGContext(size: format.bounds.size, scale: format.scale)
    self.format = format
  }

  public var currentImage: UIImage { cgContext.image }

  public func fill(_ rect: CGRect, blendMode: CGBlendMode = .normal) { cgContext.fill(rect) }
  public func stroke(_ rect: CGRect, blendMode: CGBlendMode = .normal) { cgContext.stroke(rect) }
  public func clip(to rect: CGRect) { cgContext.clip(to: rect) }
}

open class UIGraphicsImageRenderer: NSObject {
  public let format: UIGraphicsImageRendererFormat = UIGraphicsImageRendererFormat()

  public init(bounds: CGRect, format: UIGraphicsImageRendererFormat = .default()) {
    self.format.bounds = bounds
    if format.scale > 0 { self.format.scale = format.scale }
  }

  public convenience init(size: CGSize, format: UIGraphicsImageRendererFormat = .default()) {
    self.init(bounds: CGRect(origin: .zero, size: size), format: format)
  }

  open func image(actions: (UIGraphicsImageRendererContext) -> Void) -> UIImage {
    let context = UIGraphicsImageRendererContext(format: format)
    context.cgContext.whileCurrent { actions(context) }
    return context.currentImage
  }

  open func pngData(actions: (UIGraphicsImageRendererContext) -> Void) -> Data {
    image(actions: actions).data
  }
}
