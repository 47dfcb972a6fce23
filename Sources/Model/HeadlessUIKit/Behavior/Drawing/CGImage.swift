public enum CGImageAlphaInfo: UInt32, Sendable {
  case none, premultipliedLast, premultipliedFirst, last, first, noneSkipLast, noneSkipFirst, alphaOnly
}

public struct CGBitmapInfo: OptionSet, Sendable {
  public let rawValue: UInt32

  public init(rawValue: UInt32) { self.rawValue = rawValue }

  public static let alphaInfoMask: Self = Self(rawValue: 0x1F)
  public static let floatComponents: Self = Self(rawValue: 1 << 8)
  public static let byteOrderMask: Self = Self(rawValue: 0x7000)
  public static let byteOrder32Little: Self = Self(rawValue: 2 << 12)
  public static let byteOrder32Big: Self = Self(rawValue: 4 << 12)
}

/// Bytes to make an image of. They cannot be read back.
public final class CGDataProvider: Sendable {
  public init?(data: CFData) {}
}

/// A size in pixels, and a digest in place of the pixels.
public final class CGImage: Equatable, Sendable {
  public let width: Int
  public let height: Int
  package let digest: Int

  init(width: Int, height: Int, digest: Int) {
    self.width = width
    self.height = height
    self.digest = digest
  }

  public convenience init?(
    width: Int, height: Int, bitsPerComponent: Int, bitsPerPixel: Int, bytesPerRow: Int, space: CGColorSpace,
    bitmapInfo: CGBitmapInfo, provider: CGDataProvider, decode: UnsafePointer<CGFloat>?,
    shouldInterpolate: Bool,
    intent: CGColorRenderingIntent
  ) {
    self.init(width: width, height: height, digest: Digest().mixing(width).mixing(height).value)
  }

  public var bitsPerComponent: Int { 8 }
  public var bitsPerPixel: Int { 32 }
  public var bytesPerRow: Int { width * 4 }
  public var alphaInfo: CGImageAlphaInfo { .premultipliedLast }
  public var bitmapInfo: CGBitmapInfo { CGBitmapInfo(rawValue: alphaInfo.rawValue) }
  public var colorSpace: CGColorSpace? { CGColorSpaceCreateDeviceRGB() }

  public func copy() -> CGImage? { self }

  public func cropping(to rect: CGRect) -> CGImage? {
    let kept = rect.integral.intersection(CGRect(x: 0, y: 0, width: width, height: height))
    guard !kept.isEmpty else { return nil }
    let pixels = kept.size.pixels(at: 1)
    return CGImage(
      width: pixels.width, height: pixels.height, digest: Digest(kept.minX, kept.minY).mixing(digest).value)
  }

  public static func == (a: CGImage, b: CGImage) -> Bool { a === b }
}

extension CGSize {
  /// A length that is no sensible number has no pixels.
  func pixels(at scale: CGFloat) -> (width: Int, height: Int) {
    (Int(exactly: (width * scale).rounded(.up)) ?? 0, Int(exactly: (height * scale).rounded(.up)) ?? 0)
  }
}
