// No assistive technology is running, so nothing calls any of this. `diff` compares what is stored.

public struct UIAccessibilityTraits: OptionSet, Sendable {
  public let rawValue: UInt64

  public init(rawValue: UInt64) { self.rawValue = rawValue }

  public static let button: Self = Self(rawValue: 1 << 0)
  public static let link: Self = Self(rawValue: 1 << 1)
  public static let image: Self = Self(rawValue: 1 << 2)
  public static let selected: Self = Self(rawValue: 1 << 3)
  public static let playsSound: Self = Self(rawValue: 1 << 4)
  public static let keyboardKey: Self = Self(rawValue: 1 << 5)
  public static let staticText: Self = Self(rawValue: 1 << 6)
  public static let summaryElement: Self = Self(rawValue: 1 << 7)
  public static let notEnabled: Self = Self(rawValue: 1 << 8)
  public static let updatesFrequently: Self = Self(rawValue: 1 << 9)
  public static let searchField: Self = Self(rawValue: 1 << 10)
  public static let startsMediaSession: Self = Self(rawValue: 1 << 11)
  public static let adjustable: Self = Self(rawValue: 1 << 12)
  public static let allowsDirectInteraction: Self = Self(rawValue: 1 << 13)
  public static let causesPageTurn: Self = Self(rawValue: 1 << 14)
  public static let tabBar: Self = Self(rawValue: 1 << 15)
  public static let header: Self = Self(rawValue: 1 << 16)
  public static let toggleButton: Self = Self(rawValue: 1 << 17)
  public static let none: Self = []
}

public enum UIAccessibilityScrollDirection: Int, Sendable {
  case right = 1
  case left, up, down, next, previous
}
public enum UIAccessibilityNavigationStyle: Int, Sendable { case automatic, separate, combined }
public enum UIAccessibilityContainerType: Int, Sendable {
  case none, dataTable, list, landmark, semanticGroup
}

public enum UIAccessibility {
  public enum Notification: Int, Sendable { case screenChanged, layoutChanged, announcement, pageScrolled }

  public static let isVoiceOverRunning: Bool = false
  public static let isSwitchControlRunning: Bool = false
  public static let isReduceMotionEnabled: Bool = false
  public static let isReduceTransparencyEnabled: Bool = false
  public static let isInvertColorsEnabled: Bool = false
  public static let isBoldTextEnabled: Bool = false
  public static let isSpeakScreenEnabled: Bool = false
  public static let isSpeakSelectionEnabled: Bool = false
  public static let isAssistiveTouchRunning: Bool = false
  public static let isGuidedAccessEnabled: Bool = false
  public static let isGrayscaleEnabled: Bool = false
  public static let isDarkerSystemColorsEnabled: Bool = false
  public static let prefersCrossFadeTransitions: Bool = false

  public static let voiceOverStatusDidChangeNotification: NSNotification.Name = .init(
    "UIAccessibilityVoiceOverStatusDidChangeNotification")
  public static let reduceMotionStatusDidChangeNotification: NSNotification.Name = .init(
    "UIAccessibilityReduceMotionStatusDidChangeNotification")

  public static func post(notification: Notification, argument: Any?) {
    World.noteSideEffect(ofCall: "UIKit.UIAccessibility.post")
  }

  @preconcurrency @MainActor
  public static func convertToScreenCoordinates(_ rect: CGRect, in view: UIView) -> CGRect {
    view.convert(rect, to: nil)
  }
}

/// What UIKit adds to every object. Here it is a superclass, since members of an extension cannot be overridden.
@preconcurrency @MainActor
open class _AccessibleObject: NSObject {
  final var speech: Speech = Speech() { willSet { noteSpeech() } }
  /// Those that were made with it as their container.
  final var spokenElements: [SpokenElement] = []

  open var isAccessibilityElement: Bool = false
  open var accessibilityIdentifier: String?
  open var accessibilityLabel: String? {
    get { speech.label }
    set { speech.label = newValue }
  }
  open var accessibilityHint: String? {
    get { speech.hint }
    set { speech.hint = newValue }
  }
  open var accessibilityValue: String? {
    get { speech.value }
    set { speech.value = newValue }
  }
  open var accessibilityTraits: UIAccessibilityTraits {
    get { speech.traits }
    set { speech.traits = newValue }
  }
  open var accessibilityFrame: CGRect {
    get { speech.frame }
    set { speech.frame = newValue }
  }
  open var accessibilityPath: UIBezierPath?
  open var accessibilityActivationPoint: CGPoint = .zero
  open var accessibilityElements: [Any]?
  open var accessibilityCustomActions: [UIAccessibilityCustomAction]?
  open var accessibilityElementsHidden: Bool = false
  open var accessibilityViewIsModal: Bool = false
  open var accessibilityIgnoresInvertColors: Bool = false
  open var accessibilityNavigationStyle: UIAccessibilityNavigationStyle = .automatic
  open var accessibilityContainerType: UIAccessibilityContainerType = .none
  open var shouldGroupAccessibilityChildren: Bool = false

  open func accessibilityIncrement() {}
  open func accessibilityDecrement() {}
  open func accessibilityActivate() -> Bool { false }
  open func accessibilityPerformEscape() -> Bool { false }
  open func accessibilityPerformMagicTap() -> Bool { false }
  open func accessibilityScroll(_ direction: UIAccessibilityScrollDirection) -> Bool { false }
  open func accessibilityElementDidBecomeFocused() {}
  open func accessibilityElementDidLoseFocus() {}
  open func accessibilityElementIsFocused() -> Bool { false }
  open func accessibilityElementCount() -> Int { 0 }
  open func accessibilityElement(at index: Int) -> Any? { nil }
  open func index(ofAccessibilityElement element: Any) -> Int { NSNotFound }
}

open class UIAccessibilityElement: _AccessibleObject {
  open weak var accessibilityContainer: AnyObject?
  open var accessibilityFrameInContainerSpace: CGRect = .null

  public init(accessibilityContainer container: Any) {
    accessibilityContainer = container as AnyObject
    super.init()
    (container as? UIView)?.adoptSpokenElement(self)
  }
}

open class UIAccessibilityCustomAction: NSObject {
  open var name: String

  public init(name: String, target: Any?, selector: Selector) { self.name = name }
  public init(name: String, actionHandler: @escaping (UIAccessibilityCustomAction) -> Bool) {
    self.name = name
  }
}

extension UIImage {
  public var isAccessibilityElement: Bool { false }
  public var accessibilityTraits: UIAccessibilityTraits { .image }
}
