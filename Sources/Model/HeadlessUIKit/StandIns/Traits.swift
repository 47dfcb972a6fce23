// The app runs upright on a left-to-right iPhone, in the light appearance, at the default text size.

public enum UIUserInterfaceIdiom: Int, Sendable {
  case unspecified = -1
  case phone, pad, tv, carPlay
  case mac = 5
  case vision
}
public enum UIUserInterfaceLayoutDirection: Int, Sendable { case leftToRight, rightToLeft }
public enum UITraitEnvironmentLayoutDirection: Int, Sendable {
  case unspecified = -1
  case leftToRight, rightToLeft
}
public enum UIForceTouchCapability: Int, Sendable { case unknown, unavailable, available }
public enum UIUserInterfaceStyle: Int, Sendable { case unspecified, light, dark }
public enum UIUserInterfaceSizeClass: Int, Sendable { case unspecified, compact, regular }
public enum UIUserInterfaceLevel: Int, Sendable {
  case unspecified = -1
  case base, elevated
}
public enum UIAccessibilityContrast: Int, Sendable {
  case unspecified = -1
  case normal, high
}

public enum UIContentSizeCategory: Int, Comparable, Sendable {
  case unspecified, extraSmall, small, medium, large, extraLarge, extraExtraLarge, extraExtraExtraLarge
  case accessibilityMedium, accessibilityLarge, accessibilityExtraLarge, accessibilityExtraExtraLarge
  case accessibilityExtraExtraExtraLarge

  public nonisolated static let didChangeNotification: Notification.Name = Notification.Name(
    "UIContentSizeCategoryDidChangeNotification")

  public var isAccessibilityCategory: Bool { self >= .accessibilityMedium }

  public static func < (a: Self, b: Self) -> Bool { a.rawValue < b.rawValue }
}

open class UITraitCollection: NSObject, @unchecked Sendable {
  public static let current: UITraitCollection = UITraitCollection()

  public private(set) var userInterfaceStyle: UIUserInterfaceStyle = .light
  public private(set) var horizontalSizeClass: UIUserInterfaceSizeClass = .compact
  public private(set) var verticalSizeClass: UIUserInterfaceSizeClass = .regular
  public let userInterfaceIdiom: UIUserInterfaceIdiom = .phone
  public let userInterfaceLevel: UIUserInterfaceLevel = .base
  public let accessibilityContrast: UIAccessibilityContrast = .normal
  public let preferredContentSizeCategory: UIContentSizeCategory = .large

  public convenience init(userInterfaceStyle: UIUserInterfaceStyle) {
    self.init()
    self.userInterfaceStyle = userInterfaceStyle
  }

  public convenience init(horizontalSizeClass: UIUserInterfaceSizeClass) {
    self.init()
    self.horizontalSizeClass = horizontalSizeClass
  }

  public convenience init(verticalSizeClass: UIUserInterfaceSizeClass) {
    self.init()
    self.verticalSizeClass = verticalSizeClass
  }

  public var layoutDirection: UITraitEnvironmentLayoutDirection {
    onRunThread { UIUserInterfaceLayoutDirection.ofApp } == .rightToLeft ? .rightToLeft : .leftToRight
  }

  public var displayScale: CGFloat { onRunThread { Screen.current.scale } }

  public var forceTouchCapability: UIForceTouchCapability {
    onRunThread { Screen.current.sensesForce } ? .available : .unavailable
  }

  open func hasDifferentColorAppearance(comparedTo other: UITraitCollection?) -> Bool {
    other?.userInterfaceStyle != userInterfaceStyle
  }

  open func performAsCurrent(_ actions: () -> Void) { actions() }

  open override var hash: Int { userInterfaceStyle.rawValue }

  open override func isEqual(_ object: Any?) -> Bool {
    guard let other = object as? UITraitCollection else { return false }
    return other.userInterfaceStyle == userInterfaceStyle && other.horizontalSizeClass == horizontalSizeClass
      && other.verticalSizeClass == verticalSizeClass
  }
}

@preconcurrency @MainActor
public protocol UITraitEnvironment: AnyObject {
  var traitCollection: UITraitCollection { get }
}

extension UIView: UITraitEnvironment {}
extension UIScreen: UITraitEnvironment {}

// No trait ever changes, so no handler is ever called.
public protocol UITraitDefinition {}
public typealias UITrait = any UITraitDefinition.Type
public enum UITraitUserInterfaceStyle: UITraitDefinition {}
public enum UITraitHorizontalSizeClass: UITraitDefinition {}
public enum UITraitVerticalSizeClass: UITraitDefinition {}
public enum UITraitPreferredContentSizeCategory: UITraitDefinition {}

extension UITraitCollection {
  public static var systemTraitsAffectingColorAppearance: [UITrait] { [UITraitUserInterfaceStyle.self] }
}

extension UITraitEnvironment {
  @discardableResult
  public func registerForTraitChanges<Environment: UITraitEnvironment>(
    _ traits: [UITrait], handler: @escaping (Environment, UITraitCollection) -> Void
  ) -> NSObject { NSObject() }

  @discardableResult
  public func registerForTraitChanges(_ traits: [UITrait], target: Any? = nil, action: Selector) -> NSObject {
    NSObject()
  }
}
