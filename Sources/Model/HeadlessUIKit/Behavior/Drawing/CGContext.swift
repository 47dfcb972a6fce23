/// A context has no pixels. What is painted in it feeds a digest, which shows whether two drawings differ.
public final class CGContext: _PathBuilding {
  private struct State {
    var transform: CGAffineTransform = .identity
    /// The colours, widths and modes that have been set.
    var style: Digest = Digest()
  }

  public let _path: CGMutablePath = CGMutablePath()
  public var interpolationQuality: CGInterpolationQuality = .default
  public var textMatrix: CGAffineTransform = .identity
  public var textPosition: CGPoint = .zero

  /// In points.
  let size: CGSize
  let scale: CGFloat
  private var painted: Digest = Digest()
  private var state: State = State()
  private var savedStates: [State] = []

  init(size: CGSize, scale: CGFloat) {
    self.size = size
    self.scale = scale
  }

  /// Nothing is ever written to `data`.
  public convenience init?(
    data: UnsafeMutableRawPointer?, width: Int, height: Int, bitsPerComponent: Int, bytesPerRow: Int,
    space: CGColorSpace, bitmapInfo: UInt32
  ) {
    guard width > 0, height > 0 else { return nil }
    self.init(size: CGSize(width: width, height: height), scale: 1)
  }

  /// Runs `drawing` with a fresh current context, and sums up what it painted.
  package static func digest(ofDrawing drawing: (CGContext) -> Void) -> Int {
    let context = CGContext(size: CGRect.infinite.size, scale: 1)
    context.whileCurrent { drawing(context) }
    return context.digest
  }

  var digest: Int { painted.value }

  /// Adds a shape, an image or a text, in the current place and style.
  package func paint(_ digest: Int, in rect: CGRect = .zero) {
    painted.mix(digest)
    painted.mix(rect)
    painted.mix(state.style.value)
    painted.mix(CGPoint(x: 1, y: 2).applying(state.transform))
  }

  public var width: Int { size.pixels(at: scale).width }
  public var height: Int { size.pixels(at: scale).height }

  public var boundingBoxOfClipPath: CGRect {
    size == CGRect.infinite.size ? .infinite : CGRect(origin: .zero, size: size).applying(ctm.inverted())
  }

  public func makeImage() -> CGImage? { CGImage(width: width, height: height, digest: digest) }

  // MARK: State

  public var ctm: CGAffineTransform { state.transform }

  public func saveGState() { savedStates.append(state) }
  public func restoreGState() { state = savedStates.popLast() ?? state }
  public func concatenate(_ transform: CGAffineTransform) { state.transform = transform.concatenating(ctm) }
  public func translateBy(x: CGFloat, y: CGFloat) { state.transform = ctm.translatedBy(x: x, y: y) }
  public func scaleBy(x: CGFloat, y: CGFloat) { state.transform = ctm.scaledBy(x: x, y: y) }
  public func rotate(by angle: CGFloat) { state.transform = ctm.rotated(by: angle) }

  public func setFillColor(_ color: CGColor) { state.style.mix(color.digest) }
  public func setStrokeColor(_ color: CGColor) { state.style.mix(~color.digest) }
  public func setFillColor(gray: CGFloat, alpha: CGFloat) { setFillColor(CGColor(gray: gray, alpha: alpha)) }
  public func setStrokeColor(gray: CGFloat, alpha: CGFloat) {
    setStrokeColor(CGColor(gray: gray, alpha: alpha))
  }

  public func setFillColor(red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
    setFillColor(CGColor(red: red, green: green, blue: blue, alpha: alpha))
  }

  public func setStrokeColor(red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
    setStrokeColor(CGColor(red: red, green: green, blue: blue, alpha: alpha))
  }

  public func setAlpha(_ alpha: CGFloat) { state.style.mix(alpha) }
  public func setLineWidth(_ width: CGFloat) { state.style.mix(width) }
  public func setBlendMode(_ mode: CGBlendMode) { state.style.mix(Int(mode.rawValue)) }
  public func setLineCap(_ cap: CGLineCap) {}
  public func setLineJoin(_ join: CGLineJoin) {}
  public func setMiterLimit(_ limit: CGFloat) {}
  public func setFlatness(_ flatness: CGFloat) {}
  public func setLineDash(phase: CGFloat, lengths: [CGFloat]) {}
  public func setShadow(offset: CGSize, blur: CGFloat, color: CGColor? = nil) {}
  public func setShouldAntialias(_ shouldAntialias: Bool) {}
  public func setAllowsAntialiasing(_ allowsAntialiasing: Bool) {}
  public func setTextDrawingMode(_ mode: CGTextDrawingMode) {}
  public func setFillColorSpace(_ space: CGColorSpace) {}
  public func setStrokeColorSpace(_ space: CGColorSpace) {}
  public func beginTransparencyLayer(auxiliaryInfo: CFDictionary?) {}
  public func endTransparencyLayer() {}
  public func flush() {}

  // MARK: The current path

  public var path: CGPath? { isPathEmpty ? nil : _path.copy() }
  public var isPathEmpty: Bool { _path.isEmpty }
  public var currentPointOfPath: CGPoint { _path.currentPoint }
  public var boundingBoxOfPath: CGRect { _path.boundingBox }

  public func beginPath() { _path.outline = PathOutline() }
  public func closePath() { closeSubpath() }
  public func replacePathWithStrokedPath() { _path.outline = _path.outline.stroked(width: 1) }

  // MARK: Painting

  public func drawPath(using mode: CGPathDrawingMode) {
    if !isPathEmpty { paint(_path.digest &+ Int(mode.rawValue)) }
    beginPath()
  }

  public func strokePath() { drawPath(using: .stroke) }
  public func fillPath(using rule: CGPathFillRule = .winding) {
    drawPath(using: rule == .winding ? .fill : .eoFill)
  }
  public func fill(_ rect: CGRect) { paint(#line, in: rect) }
  public func fill(_ rects: [CGRect]) { for rect in rects { fill(rect) } }
  public func stroke(_ rect: CGRect, width: CGFloat = 1) { paint(#line, in: rect) }
  public func fillEllipse(in rect: CGRect) { paint(#line, in: rect) }
  public func strokeEllipse(in rect: CGRect) { paint(#line, in: rect) }
  public func clear(_ rect: CGRect) { paint(#line, in: rect) }
  public func draw(_ image: CGImage, in rect: CGRect, byTiling: Bool = false) {
    paint(image.digest, in: rect)
  }

  public func strokeLineSegments(between points: [CGPoint]) {
    paint(points.reduce(into: Digest()) { $0.mix($1) }.value)
  }

  public func drawLinearGradient(
    _ gradient: CGGradient, start: CGPoint, end: CGPoint, options: CGGradientDrawingOptions
  ) {
    paint(gradient.digest, in: CGRect(around: [start, end]))
  }

  public func drawRadialGradient(
    _ gradient: CGGradient, startCenter: CGPoint, startRadius: CGFloat, endCenter: CGPoint,
    endRadius: CGFloat,
    options: CGGradientDrawingOptions
  ) {
    paint(
      Digest(startRadius, endRadius).mixing(gradient.digest).value,
      in: CGRect(around: [startCenter, endCenter]))
  }

  public func clip(using rule: CGPathFillRule = .winding) {
    state.style.mix(_path.digest)
    beginPath()
  }

  public func clip(to rect: CGRect) { state.style.mix(rect) }
  public func clip(to rects: [CGRect]) { for rect in rects { clip(to: rect) } }
  public func clip(to rect: CGRect, mask: CGImage) { clip(to: rect) }
  public func resetClip() {}
}
