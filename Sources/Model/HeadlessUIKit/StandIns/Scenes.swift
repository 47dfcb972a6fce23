// The app has one scene, in the foreground, and every window is in it.

open class UIScene: UIResponder {
  public enum ActivationState: Int, Sendable {
    case unattached = -1
    case foregroundActive, foregroundInactive, background
  }

  public nonisolated static let didActivateNotification: Notification.Name = Notification.Name(
    "UISceneDidActivateNotification")
  public nonisolated static let willDeactivateNotification: Notification.Name = Notification.Name(
    "UISceneWillDeactivateNotification")
  public nonisolated static let willEnterForegroundNotification: Notification.Name = Notification.Name(
    "UISceneWillEnterForegroundNotification")
  public nonisolated static let didEnterBackgroundNotification: Notification.Name = Notification.Name(
    "UISceneDidEnterBackgroundNotification")

  public let activationState: ActivationState = .foregroundActive
  public let session: UISceneSession = UISceneSession()
}

public final class UISceneSession: NSObject {
  public enum Role: String, Sendable {
    case windowApplication, windowExternalDisplay, windowExternalDisplayNonInteractive
  }

  public let role: Role = .windowApplication
}

open class UIWindowScene: UIScene, UITraitEnvironment {
  public let interfaceOrientation: UIInterfaceOrientation = .portrait

  open var windows: [UIWindow] { UIApplication.shared.windows }
  open var keyWindow: UIWindow? { UIApplication.shared.keyWindow }
  open var screen: UIScreen { .main }
  open var coordinateSpace: any UICoordinateSpace { screen }
  open var traitCollection: UITraitCollection { .current }
  open var statusBarManager: UIStatusBarManager? { UIStatusBarManager() }
}

@preconcurrency @MainActor
public final class UIStatusBarManager: NSObject {
  public var statusBarFrame: CGRect { UIApplication.shared.statusBarFrame }
  public var isStatusBarHidden: Bool { UIApplication.shared.isStatusBarHidden }
}

extension UIWindow {
  public nonisolated static let didBecomeKeyNotification: Notification.Name = Notification.Name(
    "UIWindowDidBecomeKeyNotification")
  public nonisolated static let didResignKeyNotification: Notification.Name = Notification.Name(
    "UIWindowDidResignKeyNotification")
  public nonisolated static let didBecomeVisibleNotification: Notification.Name = Notification.Name(
    "UIWindowDidBecomeVisibleNotification")
  public nonisolated static let didBecomeHiddenNotification: Notification.Name = Notification.Name(
    "UIWindowDidBecomeHiddenNotification")

  public var windowScene: UIWindowScene? {
    get { UIApplication.shared.scene }
    set {}
  }
}
