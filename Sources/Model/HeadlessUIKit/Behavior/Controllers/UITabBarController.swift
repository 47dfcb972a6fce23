/// No tab is ever tapped, so it is never called.
@preconcurrency @MainActor
public protocol UITabBarControllerDelegate: AnyObject {}

/// Shows the selected one of its controllers. Its bar takes no room and no touches.
open class UITabBarController: UIViewController {
  weak open var delegate: (any UITabBarControllerDelegate)?
  open private(set) lazy var tabBar: UITabBar = UITabBar()

  open var viewControllers: [UIViewController]? {
    didSet {
      setContained(viewControllers ?? [])
      showSelected()
    }
  }

  open var selectedIndex: Int = 0 { didSet { showSelected() } }

  open var selectedViewController: UIViewController? {
    get { viewControllers?.dropFirst(max(0, selectedIndex)).first }
    set { selectedIndex = viewControllers?.firstIndex { $0 === newValue } ?? selectedIndex }
  }

  open func setViewControllers(_ viewControllers: [UIViewController]?, animated: Bool) {
    self.viewControllers = viewControllers
  }

  open override func loadView() {
    super.loadView()
    showSelected()
  }

  private func showSelected() {
    guard let loadedView, let selected = selectedViewController else { return }
    for child in contained where child !== selected { child.loadedView?.removeFromSuperview() }
    loadedView.fill(with: selected.view)
  }
}

/// Collapsed, as on a phone: it shows the first of its controllers.
open class UISplitViewController: UIViewController {
  open var isCollapsed: Bool { true }

  open var viewControllers: [UIViewController] = [] {
    didSet {
      setContained(viewControllers)
      if let first = viewControllers.first { view.fill(with: first.view) }
    }
  }
}
