/// A size, and a digest in place of the pixels. No asset is read: every name has an image, of a guessed size.
open class UIImage: NSObject, @unchecked Sendable {
  public enum Orientation: Int, Sendable {
    case up, down, left, right, upMirrored, downMirrored, leftMirrored, rightMirrored
  }

  public enum RenderingMode: Int, Sendable { case automatic, alwaysOriginal, alwaysTemplate }
  public enum ResizingMode: Int, Sendable { case tile, stretch }

  // Guessed sizes, in points. Most assets of a widget are icons, and most files are photographs.
  private static let symbolSize: CGSize = CGSize(width: 20, height: 20)
  private static let assetSize: CGSize = CGSize(width: 44, height: 44)
  private static let fileSize: CGSize = CGSize(width: 1200, height: 900)

  public let size: CGSize
  public let scale: CGFloat
  public private(set) var imageOrientation: Orientation = .up
  public private(set) var renderingMode: RenderingMode = .automatic
  public private(set) var capInsets: UIEdgeInsets = .zero
  public private(set) var images: [UIImage]?
  public private(set) var duration: TimeInterval = 0
  open var accessibilityIdentifier: String?
  open var accessibilityLabel: String?
  package let digest: Int

  package init(size: CGSize, scale: CGFloat = 1, digest: Int = 0) {
    self.size = size
    self.scale = scale
    self.digest = digest
  }

  private convenience init(size: CGSize, name: String) {
    self.init(size: size, digest: Digest().mixing(name).value)
  }

  public override convenience init() { self.init(size: .zero, digest: 0) }
  public convenience init(imageLiteralResourceName name: String) {
    self.init(size: Self.assetSize, name: name)
  }
  public convenience init?(contentsOfFile path: String) { self.init(size: Self.fileSize, name: path) }

  public convenience init?(
    named name: String, in bundle: Bundle? = nil, compatibleWith traits: UITraitCollection? = nil
  ) {
    guard !name.isEmpty else { return nil }
    self.init(imageLiteralResourceName: name)
  }

  public convenience init?(named name: String, in bundle: Bundle?, with configuration: Configuration?) {
    self.init(named: name)
  }

  public convenience init?(systemName name: String, withConfiguration configuration: Configuration? = nil) {
    self.init(size: Self.symbolSize, name: name)
  }

  public convenience init?(data: Data, scale: CGFloat = 1) {
    guard !data.isEmpty else { return nil }
    self.init(size: Self.fileSize, name: data.base64EncodedString())
  }

  public convenience init(cgImage: CGImage, scale: CGFloat = 1, orientation: Orientation = .up) {
    let scale = scale > 0 ? scale : 1
    let width = CGFloat(cgImage.width) / scale
    let height = CGFloat(cgImage.height) / scale
    let isSideways = [.left, .right, .leftMirrored, .rightMirrored].contains(orientation)
    self.init(
      size: isSideways ? CGSize(width: height, height: width) : CGSize(width: width, height: height),
      scale: scale,
      digest: cgImage.digest)
    imageOrientation = orientation
  }

  open class func animatedImage(with images: [UIImage], duration: TimeInterval) -> UIImage? {
    images.first?.variant {
      $0.images = images
      $0.duration = duration
    }
  }

  open var cgImage: CGImage? {
    let pixels = size.pixels(at: scale)
    return CGImage(width: pixels.width, height: pixels.height, digest: digest)
  }

  open var traitCollection: UITraitCollection { .current }
  open var alignmentRectInsets: UIEdgeInsets { .zero }
  open var isSymbolImage: Bool { false }

  open override var hash: Int { digest }

  open override func isEqual(_ object: Any?) -> Bool {
    guard let other = object as? UIImage else { return false }
    return other.digest == digest && other.size == size
  }

  // MARK: Variants

  private func variant(digest: Int? = nil, _ change: (UIImage) -> Void = { _ in }) -> UIImage {
    let image = UIImage(size: size, scale: scale, digest: digest ?? self.digest)
    image.imageOrientation = imageOrientation
    image.renderingMode = renderingMode
    image.capInsets = capInsets
    change(image)
    return image
  }

  open func withRenderingMode(_ mode: RenderingMode) -> UIImage { variant { $0.renderingMode = mode } }

  open func withTintColor(_ color: UIColor, renderingMode: RenderingMode = .automatic) -> UIImage {
    variant(digest: digest ^ color.digest) { $0.renderingMode = renderingMode }
  }

  open func resizableImage(withCapInsets insets: UIEdgeInsets, resizingMode: ResizingMode = .tile) -> UIImage
  {
    variant { $0.capInsets = insets }
  }

  open func stretchableImage(withLeftCapWidth width: Int, topCapHeight: Int) -> UIImage { self }
  open func withAlignmentRectInsets(_ insets: UIEdgeInsets) -> UIImage { self }
  open func withConfiguration(_ configuration: Configuration) -> UIImage { self }
  open func applyingSymbolConfiguration(_ configuration: SymbolConfiguration) -> UIImage? { self }
  open func imageFlippedForRightToLeftLayoutDirection() -> UIImage { self }
  open func withHorizontallyFlippedOrientation() -> UIImage { variant { $0.imageOrientation = .upMirrored } }

  // MARK: Drawing

  /// Stands for a file: it differs as the image does.
  var data: Data { Data(String(digest).utf8) }

  open func pngData() -> Data? { data }
  open func jpegData(compressionQuality: CGFloat) -> Data? { data }
  open func drawAsPattern(in rect: CGRect) { draw(in: rect) }

  open func draw(in rect: CGRect, blendMode: CGBlendMode = .normal, alpha: CGFloat = 1) {
    UIGraphicsGetCurrentContext()?.paint(Digest(alpha).mixing(digest).value, in: rect)
  }

  open func draw(at point: CGPoint, blendMode: CGBlendMode = .normal, alpha: CGFloat = 1) {
    draw(in: CGRect(origin: point, size: size), alpha: alpha)
  }
}

extension UIImage {
  public enum SymbolScale: Int, Sendable {
    case `default` = -1
    case unspecified, small, medium, large
  }

  public enum SymbolWeight: Int, Sendable {
    case unspecified, ultraLight, thin, light, regular, medium, semibold, bold, heavy, black
  }

  open class Configuration: NSObject {
    open func applying(_ other: Configuration?) -> Self { self }
  }

  public final class SymbolConfiguration: Configuration {
    public init(pointSize: CGFloat = 17, weight: SymbolWeight = .regular, scale: SymbolScale = .default) {}
    public init(font: UIFont, scale: SymbolScale = .default) {}
    public init(textStyle: UIFont.TextStyle, scale: SymbolScale = .default) {}
    public init(hierarchicalColor: UIColor) {}
    public init(paletteColors: [UIColor]) {}
  }
}
