@preconcurrency @MainActor
public protocol UIApplicationDelegate: AnyObject {
  /// Where the app's own `window` is kept.
  var _window: UIWindow? { get }
}

extension UIApplicationDelegate {
  public var _window: UIWindow? { World.current?.window }
  /// Optional twice, since it is an optional requirement.
  public var window: UIWindow?? { _window }
}

/// An app that is always active, with the windows of the run. None of its notifications is ever posted.
open class UIApplication: UIResponder {
  public enum State: Int, Sendable { case active, inactive, background }
  public enum LaunchOptionsKey: String, Sendable { case url, sourceApplication, remoteNotification }
  public enum OpenExternalURLOptionsKey: String, Sendable { case universalLinksOnly }

  private final class Delegate: NSObject, UIApplicationDelegate {}

  public nonisolated static let didBecomeActiveNotification: Notification.Name = Notification.Name(
    "UIApplicationDidBecomeActiveNotification")
  public nonisolated static let willResignActiveNotification: Notification.Name = Notification.Name(
    "UIApplicationWillResignActiveNotification")
  public nonisolated static let didEnterBackgroundNotification: Notification.Name = Notification.Name(
    "UIApplicationDidEnterBackgroundNotification")
  public nonisolated static let willEnterForegroundNotification: Notification.Name = Notification.Name(
    "UIApplicationWillEnterForegroundNotification")
  public nonisolated static let willTerminateNotification: Notification.Name = Notification.Name(
    "UIApplicationWillTerminateNotification")
  public nonisolated static let didFinishLaunchingNotification: Notification.Name = Notification.Name(
    "UIApplicationDidFinishLaunchingNotification")
  public nonisolated static let didReceiveMemoryWarningNotification: Notification.Name = Notification.Name(
    "UIApplicationDidReceiveMemoryWarningNotification")
  public nonisolated static let significantTimeChangeNotification: Notification.Name = Notification.Name(
    "UIApplicationSignificantTimeChangeNotification")
  public nonisolated static let willChangeStatusBarFrameNotification: Notification.Name = Notification.Name(
    "UIApplicationWillChangeStatusBarFrameNotification")
  public nonisolated static let didChangeStatusBarFrameNotification: Notification.Name = Notification.Name(
    "UIApplicationDidChangeStatusBarFrameNotification")
  public nonisolated static let willChangeStatusBarOrientationNotification: Notification.Name =
    Notification.Name("UIApplicationWillChangeStatusBarOrientationNotification")
  public nonisolated static let didChangeStatusBarOrientationNotification: Notification.Name =
    Notification.Name("UIApplicationDidChangeStatusBarOrientationNotification")

  private static let ofRun: RunScoped<UIApplication?> = RunScoped(nil)

  open class var shared: UIApplication {
    let application = ofRun.value ?? UIApplication()
    ofRun.value = application
    return application
  }

  open var delegate: (any UIApplicationDelegate)? = Delegate()
  open var isIdleTimerDisabled: Bool = false
  open var isStatusBarHidden: Bool = false
  open var statusBarStyle: UIStatusBarStyle = .default
  open var isNetworkActivityIndicatorVisible: Bool = false
  public let applicationState: State = .active
  public let statusBarOrientation: UIInterfaceOrientation = .portrait
  public let statusBarOrientationAnimationDuration: TimeInterval = 0.3
  public var userInterfaceLayoutDirection: UIUserInterfaceLayoutDirection { .ofApp }
  public let preferredContentSizeCategory: UIContentSizeCategory = .large

  let scene: UIWindowScene = UIWindowScene()
  private var ignoringDepth: Int = 0 {
    didSet { for window in windows { window.isUserInteractionEnabled = !isIgnoringInteractionEvents } }
  }

  open var windows: [UIWindow] { World.current?.windows ?? [] }
  open var keyWindow: UIWindow? { World.current?.keyWindow }
  open var connectedScenes: Set<UIScene> { [scene] }
  open var isIgnoringInteractionEvents: Bool { ignoringDepth > 0 }

  open var statusBarFrame: CGRect {
    CGRect(
      x: 0, y: 0, width: Screen.current.bounds.width, height: World.current?.window.safeAreaInsets.top ?? 0)
  }

  /// How a library that extensions may link asks for `shared`.
  open class func value(forKeyPath keyPath: String) -> Any? { keyPath.hasPrefix("shared") ? shared : nil }
  open class func value(forKey key: String) -> Any? { value(forKeyPath: key) }

  open func beginReceivingRemoteControlEvents() {}
  open func endReceivingRemoteControlEvents() {}
  open func beginIgnoringInteractionEvents() { ignoringDepth += 1 }
  open func endIgnoringInteractionEvents() { ignoringDepth = max(0, ignoringDepth - 1) }
  open func supportedInterfaceOrientations(for window: UIWindow?) -> UIInterfaceOrientationMask { .portrait }
  open func canOpenURL(_ url: URL) -> Bool { false }

  open func open(
    _ url: URL, options: [OpenExternalURLOptionsKey: Any] = [:], completionHandler: ((Bool) -> Void)? = nil
  ) {
    if let completionHandler { DispatchQueue.main.async { completionHandler(false) } }
  }
}

extension UIViewController {
  public static func attemptRotationToDeviceOrientation() {}
}
