// Recognizers use these in passing. They do nothing, but that `diff` hears of them.

open class UIFeedbackGenerator: NSObject {
  public override init() {}

  open func prepare() {}
}

open class UIImpactFeedbackGenerator: UIFeedbackGenerator {
  public enum FeedbackStyle: Int, Sendable { case light, medium, heavy, soft, rigid }

  public init(style: FeedbackStyle = .medium, view: UIView? = nil) {}

  open func impactOccurred(intensity: CGFloat = 1, at location: CGPoint = .zero) {
    World.noteSideEffect(ofCall: "UIKit.impactOccurred")
  }
}

open class UISelectionFeedbackGenerator: UIFeedbackGenerator {
  open func selectionChanged() { World.noteSideEffect(ofCall: "UIKit.selectionChanged") }
}

open class UINotificationFeedbackGenerator: UIFeedbackGenerator {
  public enum FeedbackType: Int, Sendable { case success, warning, error }

  open func notificationOccurred(_ type: FeedbackType) {
    World.noteSideEffect(ofCall: "UIKit.notificationOccurred")
  }
}

public typealias SystemSoundID = UInt32

// swift-format-ignore: AlwaysUseLowerCamelCase
public func AudioServicesPlaySystemSound(_ sound: SystemSoundID) {
  World.noteSideEffect(ofCall: "UIKit.AudioServicesPlaySystemSound")
}

// swift-format-ignore: AlwaysUseLowerCamelCase
public let kSystemSoundID_Vibrate: SystemSoundID = 4095

/// The device has no haptic engine, so code that asks first never makes one.
public final class CHHapticEngine {
  public struct Capabilities {
    public let supportsHaptics: Bool = false
  }

  public init() throws {}

  public static func capabilitiesForHardware() -> Capabilities { Capabilities() }
}
