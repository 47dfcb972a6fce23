public enum UIDeviceOrientation: Int, Sendable {
  case unknown, portrait, portraitUpsideDown, landscapeLeft, landscapeRight, faceUp, faceDown

  public var isPortrait: Bool { self == .portrait || self == .portraitUpsideDown }
  public var isLandscape: Bool { self == .landscapeLeft || self == .landscapeRight }
  public var isFlat: Bool { self == .faceUp || self == .faceDown }
  public var isValidInterfaceOrientation: Bool { isPortrait || isLandscape }
}

public enum UIInterfaceOrientation: Int, Sendable {
  case unknown, portrait, portraitUpsideDown, landscapeRight, landscapeLeft

  public var isPortrait: Bool { self == .portrait || self == .portraitUpsideDown }
  public var isLandscape: Bool { self == .landscapeLeft || self == .landscapeRight }
}

public struct UIInterfaceOrientationMask: OptionSet, Sendable {
  public let rawValue: UInt

  public init(rawValue: UInt) { self.rawValue = rawValue }

  public static let portrait: Self = Self(rawValue: 2)
  public static let portraitUpsideDown: Self = Self(rawValue: 4)
  public static let landscapeRight: Self = Self(rawValue: 8)
  public static let landscapeLeft: Self = Self(rawValue: 16)
  public static let landscape: Self = [.landscapeLeft, .landscapeRight]
  public static let allButUpsideDown: Self = [.portrait, .landscape]
  public static let all: Self = [.allButUpsideDown, .portraitUpsideDown]
}

/// An iPhone that is never turned.
public final class UIDevice: NSObject, @unchecked Sendable {
  public static let current: UIDevice = UIDevice()

  public nonisolated static let orientationDidChangeNotification: Notification.Name = Notification.Name(
    "UIDeviceOrientationDidChangeNotification")

  public let userInterfaceIdiom: UIUserInterfaceIdiom = .phone
  public let orientation: UIDeviceOrientation = .portrait
  public let name: String = "iPhone"
  public let model: String = "iPhone"
  public let systemName: String = "iOS"
  public let systemVersion: String = "18.0"
  public let isGeneratingDeviceOrientationNotifications: Bool = true

  public func beginGeneratingDeviceOrientationNotifications() {}
  public func endGeneratingDeviceOrientationNotifications() {}
  public func playInputClick() {}
}

extension ProcessInfo {
  public var isMacCatalystApp: Bool { false }
  public var isiOSAppOnMac: Bool { false }
  public var isLowPowerModeEnabled: Bool { false }
}
