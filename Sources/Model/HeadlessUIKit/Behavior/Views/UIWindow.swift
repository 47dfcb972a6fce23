open class UIWindow: UIView {
  public struct Level: RawRepresentable, Hashable, Comparable, Sendable {
    public let rawValue: CGFloat

    public init(rawValue: CGFloat) { self.rawValue = rawValue }
    public init(_ rawValue: CGFloat) { self.rawValue = rawValue }

    public static var normal: Level { Level(0) }
    public static var statusBar: Level { Level(1000) }
    public static var alert: Level { Level(2000) }

    public static func < (left: Level, right: Level) -> Bool { left.rawValue < right.rawValue }
    public static func + (level: Level, step: CGFloat) -> Level { Level(level.rawValue + step) }
    public static func - (level: Level, step: CGFloat) -> Level { Level(level.rawValue - step) }
  }

  private var level: Level = .normal

  open var screen: UIScreen = .main
  open var windowLevel: Level {
    get { level }
    set {
      backingLayer.noteSideEffect("windowLevel") { .number(($0.view as? UIWindow)?.level.rawValue.native) }
      level = newValue
    }
  }

  open var rootViewController: UIViewController? {
    didSet {
      guard rootViewController !== oldValue else { return }
      oldValue?.presentation?.dismiss(animated: false, completion: nil)
      oldValue?.loadedView?.removeFromSuperview()
      if let view = rootViewController?.view { fill(with: view) }
    }
  }

  public override init(frame: CGRect) {
    super.init(frame: frame)
    backingLayer.isHidden = true
  }

  public convenience init() { self.init(frame: Screen.current.bounds) }
  public init(windowScene: UIWindowScene) {
    super.init(frame: Screen.current.bounds)
    backingLayer.isHidden = true
  }

  public required init?(coder: NSCoder) { nil }

  open override var isHidden: Bool { didSet { World.current?.noteVisibility(of: self) } }
  open override var window: UIWindow? { self }
  open var isKeyWindow: Bool { World.current?.keyWindow === self }
  open var canBecomeKey: Bool { true }

  open func sendEvent(_ event: UIEvent) { World.current?.dispatcher.passOn(from: self) }

  open func becomeKey() {}
  open func resignKey() {}

  open func makeKey() {
    guard let world = World.current, canBecomeKey, !isKeyWindow else { return }
    world.keyWindow.resignKey()
    world.keyWindow = self
    becomeKey()
  }

  open func makeKeyAndVisible() {
    isHidden = false
    makeKey()
  }
}

/// The screen of the device that is being played.
@preconcurrency @MainActor
public final class UIScreen: NSObject, UICoordinateSpace {
  public static let main: UIScreen = UIScreen()
  public static var screens: [UIScreen] { [main] }

  public var bounds: CGRect { Screen.current.bounds }
  public var scale: CGFloat { Screen.current.scale }
  public var nativeScale: CGFloat { scale }
  public var nativeBounds: CGRect { bounds.applying(CGAffineTransform(scaleX: scale, y: scale)) }
  public var maximumFramesPerSecond: Int { 60 }
  public var coordinateSpace: any UICoordinateSpace { self }
  public var fixedCoordinateSpace: any UICoordinateSpace { self }
  public var traitCollection: UITraitCollection { .current }
}
