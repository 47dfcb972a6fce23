// Bars hold their items and show none, so no item is ever tapped.

public enum UIBarStyle: Int, Sendable { case `default`, black, blackTranslucent }
public enum UIBarMetrics: Int, Sendable {
  case `default`, compact
  case defaultPrompt = 101
  case compactPrompt
}
public enum UIBarPosition: Int, Sendable { case any, bottom, top, topAttached }

open class UIBarItem: _AccessibleObject {
  open var isEnabled: Bool = true
  open var title: String?
  open var image: UIImage?
  open var imageInsets: UIEdgeInsets = .zero
  open var tag: Int = 0
}

open class UIBarButtonItem: UIBarItem {
  public enum Style: Int, Sendable { case plain, bordered, done }
  public enum SystemItem: Int, Sendable {
    case done, cancel, edit, save, add, flexibleSpace, fixedSpace, compose, reply, action, organize,
      bookmarks, search, refresh, stop, camera, trash, play, pause, rewind, fastForward, undo, redo, pageCurl,
      close
  }

  open var style: Style = .plain
  open var width: CGFloat = 0
  open var customView: UIView?
  open var tintColor: UIColor?
  open weak var target: AnyObject?
  open var action: Selector?

  public convenience init(title: String?, style: Style, target: Any?, action: Selector?) {
    self.init(barButtonSystemItem: .done, target: target, action: action)
    self.title = title
    self.style = style
  }

  public convenience init(image: UIImage?, style: Style, target: Any?, action: Selector?) {
    self.init(title: nil, style: style, target: target, action: action)
    self.image = image
  }

  public convenience init(barButtonSystemItem item: SystemItem, target: Any?, action: Selector?) {
    self.init()
    self.target = target.map { $0 as AnyObject }
    self.action = action
  }

  public convenience init(customView: UIView) {
    self.init()
    self.customView = customView
  }
}

open class UITabBarItem: UIBarItem {
  open var selectedImage: UIImage?
  open var badgeValue: String?

  public convenience init(title: String?, image: UIImage?, tag: Int) {
    self.init(title: title, image: image, selectedImage: nil)
    self.tag = tag
  }

  public convenience init(title: String?, image: UIImage?, selectedImage: UIImage?) {
    self.init()
    self.title = title
    self.image = image
    self.selectedImage = selectedImage
  }
}

@preconcurrency @MainActor
open class UINavigationItem: NSObject {
  public enum LargeTitleDisplayMode: Int, Sendable { case automatic, always, never, inline }

  open var title: String?
  open var prompt: String?
  open var titleView: UIView?
  open var backButtonTitle: String?
  open var hidesBackButton: Bool = false
  open var largeTitleDisplayMode: LargeTitleDisplayMode = .automatic
  open var backBarButtonItem: UIBarButtonItem?
  open var leftBarButtonItem: UIBarButtonItem?
  open var rightBarButtonItem: UIBarButtonItem?
  open var leftBarButtonItems: [UIBarButtonItem]?
  open var rightBarButtonItems: [UIBarButtonItem]?

  public convenience init(title: String) {
    self.init()
    self.title = title
  }

  open func setHidesBackButton(_ hides: Bool, animated: Bool) { hidesBackButton = hides }
  open func setLeftBarButton(_ item: UIBarButtonItem?, animated: Bool) { leftBarButtonItem = item }
  open func setRightBarButton(_ item: UIBarButtonItem?, animated: Bool) { rightBarButtonItem = item }
}

open class UIBarAppearance: NSObject {
  open var backgroundEffect: UIBlurEffect?
  open var backgroundColor: UIColor?
  open var backgroundImage: UIImage?
  open var shadowColor: UIColor?
  open var shadowImage: UIImage?

  open func configureWithDefaultBackground() {}
  open func configureWithOpaqueBackground() {}
  open func configureWithTransparentBackground() {}
}

open class UINavigationBarAppearance: UIBarAppearance {
  open var titleTextAttributes: [NSAttributedString.Key: Any] = [:]
  open var largeTitleTextAttributes: [NSAttributedString.Key: Any] = [:]
}

open class UIToolbarAppearance: UIBarAppearance {}
open class UITabBarAppearance: UIBarAppearance {}

/// What the three bars share.
open class _Bar: UIView {
  open var barStyle: UIBarStyle = .default
  open var barTintColor: UIColor?
  open var isTranslucent: Bool = true
  open var shadowImage: UIImage?
  open var standardAppearance: UIBarAppearance = UIBarAppearance()
  open var compactAppearance: UIBarAppearance?
  open var scrollEdgeAppearance: UIBarAppearance?

  /// In points, on an upright iPhone.
  var barHeight: CGFloat { 44 }

  open override var intrinsicContentSize: CGSize {
    CGSize(width: UIView.noIntrinsicMetric, height: barHeight)
  }

  open override func sizeThatFits(_ size: CGSize) -> CGSize { CGSize(width: size.width, height: barHeight) }
}

open class UINavigationBar: _Bar {
  open var items: [UINavigationItem]?
  open var prefersLargeTitles: Bool = false
  open var titleTextAttributes: [NSAttributedString.Key: Any]?

  open var backItem: UINavigationItem? { items?.dropLast().last }
  open var topItem: UINavigationItem? { items?.last }

  open func setItems(_ items: [UINavigationItem]?, animated: Bool) { self.items = items }
  open func setBackgroundImage(_ image: UIImage?, for metrics: UIBarMetrics) {}
}

open class UIToolbar: _Bar {
  open var items: [UIBarButtonItem]?

  open func setItems(_ items: [UIBarButtonItem]?, animated: Bool) { self.items = items }
  open func setBackgroundImage(
    _ image: UIImage?, forToolbarPosition position: UIBarPosition, barMetrics: UIBarMetrics
  ) {}
  open func setShadowImage(_ image: UIImage?, forToolbarPosition position: UIBarPosition) {}
}

open class UITabBar: _Bar {
  open var items: [UITabBarItem]?
  open var selectedItem: UITabBarItem?
  open var backgroundImage: UIImage?
  open var unselectedItemTintColor: UIColor?

  override var barHeight: CGFloat { 49 }

  open func setItems(_ items: [UITabBarItem]?, animated: Bool) { self.items = items }
}
