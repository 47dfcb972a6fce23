// swift-format-ignore-file: AlwaysUseLowerCamelCase

public enum CGColorSpaceModel: Int32, Sendable {
  case unknown = -1
  case monochrome, rgb, cmyk, lab, deviceN, indexed, pattern
}

public final class CGColorSpace: Sendable {
  public static let sRGB: CFString = "kCGColorSpaceSRGB"
  public static let extendedSRGB: CFString = "kCGColorSpaceExtendedSRGB"
  public static let displayP3: CFString = "kCGColorSpaceDisplayP3"

  public let model: CGColorSpaceModel

  init(model: CGColorSpaceModel) { self.model = model }
  public convenience init?(name: CFString) { self.init(model: .rgb) }

  public var numberOfComponents: Int { model == .monochrome ? 1 : 3 }
}

public func CGColorSpaceCreateDeviceRGB() -> CGColorSpace { CGColorSpace(model: .rgb) }
public func CGColorSpaceCreateDeviceGray() -> CGColorSpace { CGColorSpace(model: .monochrome) }

/// A colour in one RGB space. A grey remembers that it has two components.
public final class CGColor: Hashable, Sendable {
  let red: CGFloat
  let green: CGFloat
  let blue: CGFloat
  public let alpha: CGFloat
  package let digest: Int
  private let isGray: Bool

  private init(red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat, isGray: Bool) {
    self.red = red
    self.green = green
    self.blue = blue
    self.alpha = min(max(alpha, 0), 1)
    self.isGray = isGray
    digest = Digest(red, green, blue, self.alpha).value
  }

  public convenience init(red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
    self.init(red: red, green: green, blue: blue, alpha: alpha, isGray: false)
  }

  public convenience init(srgbRed red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
    self.init(red: red, green: green, blue: blue, alpha: alpha)
  }

  public convenience init(gray: CGFloat, alpha: CGFloat) {
    self.init(red: gray, green: gray, blue: gray, alpha: alpha, isGray: true)
  }

  public convenience init?(colorSpace: CGColorSpace, components: UnsafePointer<CGFloat>) {
    if colorSpace.model == .monochrome {
      self.init(gray: components[0], alpha: components[1])
    } else {
      self.init(red: components[0], green: components[1], blue: components[2], alpha: components[3])
    }
  }

  public var components: [CGFloat]? { isGray ? [red, alpha] : [red, green, blue, alpha] }
  public var numberOfComponents: Int { isGray ? 2 : 4 }
  public var colorSpace: CGColorSpace? { CGColorSpace(model: isGray ? .monochrome : .rgb) }

  public func copy() -> CGColor? { self }
  public func copy(alpha: CGFloat) -> CGColor? { with(alpha: alpha) }

  func with(alpha: CGFloat) -> CGColor {
    CGColor(red: red, green: green, blue: blue, alpha: alpha, isGray: isGray)
  }

  public static func == (a: CGColor, b: CGColor) -> Bool { a.digest == b.digest && a.isGray == b.isGray }
  public func hash(into hasher: inout Hasher) { hasher.combine(digest) }
}

public struct CGGradientDrawingOptions: OptionSet, Sendable {
  public let rawValue: UInt32

  public init(rawValue: UInt32) { self.rawValue = rawValue }

  public static let drawsBeforeStartLocation: Self = Self(rawValue: 1)
  public static let drawsAfterEndLocation: Self = Self(rawValue: 2)
}

public final class CGGradient: Sendable {
  let digest: Int

  public init?(colorsSpace space: CGColorSpace?, colors: CFArray, locations: UnsafePointer<CGFloat>?) {
    digest = colors.reduce(Digest()) { $0.mixing(($1 as? CGColor)?.digest ?? 0) }.value
  }

  public init?(
    colorSpace space: CGColorSpace, colorComponents: UnsafePointer<CGFloat>,
    locations: UnsafePointer<CGFloat>?,
    count: Int
  ) {
    let components = UnsafeBufferPointer(
      start: colorComponents, count: count * (space.numberOfComponents + 1))
    digest = components.reduce(into: Digest()) { $0.mix($1) }.value
  }
}
