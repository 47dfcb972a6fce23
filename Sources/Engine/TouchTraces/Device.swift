/// A touchscreen: its size in points, its pixel grid and how often it delivers events.
public struct Device: Hashable, Sendable {
  /// As `--device` takes it.
  public var name: String
  /// In points, held upright.
  public var width: Double
  /// In points, held upright.
  public var height: Double
  /// Pixels a point.
  public var scale: Double
  /// Events a second.
  public var rate: Double
  /// Readings a second. Those beyond `rate` come as coalesced touches.
  package var samplingRate: Double
  /// Whether touches arrive as a web page gets them, with a browser's slop, stalls and coarse clock.
  package private(set) var isBrowser: Bool = false

  /// A device of your own. By default it samples as often as it delivers.
  public init(
    name: String, width: Double, height: Double, scale: Double, rate: Double, samplingRate: Double? = nil
  ) {
    self.name = name
    self.width = width
    self.height = height
    self.scale = scale
    self.rate = rate
    self.samplingRate = samplingRate ?? rate
  }

  /// Only what a trace file holds counts, so that a trace equals itself when it is read back.
  public static func == (a: Device, b: Device) -> Bool {
    (a.name, a.width, a.height, a.scale, a.rate) == (b.name, b.width, b.height, b.scale, b.rate)
  }

  /// Goes by what `==` goes by.
  public func hash(into hasher: inout Hasher) {
    hasher.combine(name)
    for number in [width, height, scale, rate] { hasher.combine(number) }
  }

  /// An iPhone tracks five fingers. An iPad tracks more, but code for both cannot be blamed for a sixth.
  package static let fingerLimit: Int = 5
  /// Points from a finger's last move to its lift. 95% of those measured on iPhones are shorter.
  package static let longestLiftOffset: Double = 15

  // These go by the name, which is what a trace file keeps.
  /// Whether it has 3D Touch.
  package var sensesForce: Bool { name == "iphone-8" || name == "iphone-8-plus" || name == "iphone-x" }
  package var isApple: Bool { name.utf8.starts(with: "iphone".utf8) || name.utf8.starts(with: "ipad".utf8) }

  /// Whether a file may name it.
  var isPossible: Bool { [width, height, scale, rate].allSatisfy { $0 > 0 && $0 < 1e6 } }

  package var screen: Frame { Frame(x: 0, y: 0, width: width, height: height) }

  /// The nearest pixel that is on the screen.
  package func snapped(_ point: Point) -> Point { PixelGrid(of: self).snapped(point) }
}

// Sizes and rates are from Apple's device references, which give no sampling rate for the 13 Pro or the 16 Pro Max.
extension Device {
  /// The first iPhone SE, which has the smallest screen.
  public static let iPhoneSE: Device = Device(name: "iphone-se", width: 320, height: 568, scale: 2, rate: 60)
  /// 375 by 667 points, with 3D Touch.
  public static let iPhone8: Device = Device(name: "iphone-8", width: 375, height: 667, scale: 2, rate: 60)
  /// 414 by 736 points, with 3D Touch.
  public static let iPhone8Plus: Device = Device(
    name: "iphone-8-plus", width: 414, height: 736, scale: 3, rate: 60)
  /// 375 by 812 points, with 3D Touch. It samples twice as often as it delivers.
  public static let iPhoneX: Device = Device(
    name: "iphone-x", width: 375, height: 812, scale: 3, rate: 60, samplingRate: 120)
  /// 390 by 844 points. It is the default.
  public static let iPhone13Pro: Device = Device(
    name: "iphone-13-pro", width: 390, height: 844, scale: 3, rate: 60)
  /// 440 by 956 points.
  public static let iPhone16ProMax: Device = Device(
    name: "iphone-16-pro-max", width: 440, height: 956, scale: 3, rate: 60)
  /// 768 by 1024 points. It samples twice as often as it delivers.
  public static let iPadPro97: Device = Device(
    name: "ipad-pro-9.7", width: 768, height: 1024, scale: 2, rate: 60, samplingRate: 120)
  /// The 12.9-inch model, which delivers at 120 Hz.
  public static let iPadPro: Device = Device(name: "ipad-pro", width: 1024, height: 1366, scale: 2, rate: 120)

  /// A web page on an Android phone, as in the How We Swipe data: whole CSS pixels at 60 Hz.
  public static let browser60: Device = {
    var device = Device(name: "browser-60", width: 411, height: 731, scale: 1, rate: 60)
    device.isBrowser = true
    return device
  }()

  package static let all: [Device] = [
    .iPhoneSE, .iPhone8, .iPhone8Plus, .iPhoneX, .iPhone13Pro, .iPhone16ProMax, .iPadPro97, .iPadPro,
    .browser60,
  ]
}

extension Device: CustomStringConvertible {
  /// The name.
  public var description: String { name }
}
