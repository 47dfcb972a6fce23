// Every filter gives back the image that it was given.

public let kCIInputImageKey: String = "inputImage"
public let kCIOutputImageKey: String = "outputImage"
public let kCIInputRadiusKey: String = "inputRadius"
public let kCIInputIntensityKey: String = "inputIntensity"
public let kCIInputSaturationKey: String = "inputSaturation"
public let kCIInputBrightnessKey: String = "inputBrightness"
public let kCIInputContrastKey: String = "inputContrast"

open class CIColor: NSObject {
  private let color: CGColor

  public init(cgColor: CGColor) { color = cgColor }
  public convenience init(color: UIColor) { self.init(cgColor: color.cgColor) }

  public convenience init(red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat = 1) {
    self.init(cgColor: CGColor(red: red, green: green, blue: blue, alpha: alpha))
  }

  open var red: CGFloat { color.red }
  open var green: CGFloat { color.green }
  open var blue: CGFloat { color.blue }
  open var alpha: CGFloat { color.alpha }
}

open class CIVector: NSObject {
  public init(x: CGFloat, y: CGFloat = 0, z: CGFloat = 0, w: CGFloat = 0) {}
  public init(cgPoint: CGPoint) {}
  public init(cgRect: CGRect) {}
}

open class CIImage: NSObject {
  public let extent: CGRect
  fileprivate let digest: Int

  fileprivate init(extent: CGRect, digest: Int) {
    self.extent = extent
    self.digest = digest
  }

  public convenience init(cgImage image: CGImage) {
    self.init(extent: CGRect(x: 0, y: 0, width: image.width, height: image.height), digest: image.digest)
  }

  public convenience init?(image: UIImage) {
    guard let pixels = image.cgImage else { return nil }
    self.init(cgImage: pixels)
  }

  open func cropped(to rect: CGRect) -> CIImage { CIImage(extent: extent.intersection(rect), digest: digest) }
  open func transformed(by matrix: CGAffineTransform) -> CIImage {
    CIImage(extent: extent.applying(matrix), digest: digest)
  }
  open func applyingFilter(_ name: String, parameters: [String: Any] = [:]) -> CIImage { self }
  open func applyingGaussianBlur(sigma: Double) -> CIImage { self }
}

open class CIFilter: NSObject {
  private var inputs: [String: Any] = [:]

  public convenience init?(name: String, parameters: [String: Any]? = nil) {
    self.init()
    inputs = parameters ?? [:]
  }

  open var outputImage: CIImage? { inputs[kCIInputImageKey] as? CIImage }

  open func setDefaults() {}
  nonisolated open override func setValue(_ value: Any?, forKey key: String) { inputs[key] = value }
  nonisolated open override func value(forKey key: String) -> Any? {
    key == kCIOutputImageKey ? outputImage : inputs[key]
  }
}

public enum CIContextOption: String, Sendable {
  case useSoftwareRenderer, workingColorSpace, outputColorSpace, cacheIntermediates
}

open class CIContext: NSObject {
  public convenience init(options: [CIContextOption: Any]?) { self.init() }

  open func createCGImage(_ image: CIImage, from rect: CGRect) -> CGImage? {
    UIImage(size: rect.size, digest: image.digest).cgImage
  }
}

extension UIImage {
  public var ciImage: CIImage? { nil }

  public convenience init(ciImage: CIImage, scale: CGFloat = 1, orientation: Orientation = .up) {
    let size = ciImage.extent.size
    self.init(
      size: CGSize(width: size.width / scale, height: size.height / scale), scale: scale,
      digest: ciImage.digest)
  }
}
