/// A touchscreen: its size in points, its pixel grid and how often it delivers events.
public struct Device: Hashable, Sendable {
  public var name: String
  public var width: Double
  public var height: Double
  /// Pixels a point.
  public var scale: Double
  /// Events a second.
  public var rate: Double

  public init(name: String, width: Double, height: Double, scale: Double, rate: Double) {
    self.name = name
    self.width = width
    self.height = height
    self.scale = scale
    self.rate = rate
  }

  /// An iPhone tracks five fingers. An iPad tracks more, but code for both cannot be blamed for a sixth.
  package static let fingerLimit: Int = 5

  package var screen: Frame { Frame(x: 0, y: 0, width: width, height: height) }

  /// The nearest pixel that is on the screen.
  @inlinable package func snapped(_ point: Point) -> Point {
    Point(
      x: min(max(0, (point.x * scale).rounded()), (width * scale).rounded() - 1) / scale,
      y: min(max(0, (point.y * scale).rounded()), (height * scale).rounded() - 1) / scale)
  }
}

// Sizes and rates are from Apple's device references.
extension Device {
  public static let iPhoneSE: Device = Device(name: "iphone-se", width: 320, height: 568, scale: 2, rate: 60)
  public static let iPhone8: Device = Device(name: "iphone-8", width: 375, height: 667, scale: 2, rate: 60)
  public static let iPhone8Plus: Device = Device(
    name: "iphone-8-plus", width: 414, height: 736, scale: 3, rate: 60)
  public static let iPhoneX: Device = Device(name: "iphone-x", width: 375, height: 812, scale: 3, rate: 60)
  public static let iPhone13Pro: Device = Device(
    name: "iphone-13-pro", width: 390, height: 844, scale: 3, rate: 60)
  public static let iPhone16ProMax: Device = Device(
    name: "iphone-16-pro-max", width: 440, height: 956, scale: 3, rate: 60)
  public static let iPadPro97: Device = Device(
    name: "ipad-pro-9.7", width: 768, height: 1024, scale: 2, rate: 60)
  public static let iPadPro: Device = Device(name: "ipad-pro", width: 1024, height: 1366, scale: 2, rate: 120)

  package static let all: [Device] = [
    .iPhoneSE, .iPhone8, .iPhone8Plus, .iPhoneX, .iPhone13Pro, .iPhone16ProMax, .iPadPro97, .iPadPro,
  ]
}

extension Device: CustomStringConvertible {
  public var description: String { name }
}
