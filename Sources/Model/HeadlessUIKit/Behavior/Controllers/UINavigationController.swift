/// Swift has no optional requirements here, so each has UIKit's default instead.
@preconcurrency @MainActor
public protocol UINavigationControllerDelegate: AnyObject {
  func navigationController(
    _ navigationController: UINavigationController, willShow viewController: UIViewController, animated: Bool)
  func navigationController(
    _ navigationController: UINavigationController, didShow viewController: UIViewController, animated: Bool)
  func navigationController(
    _ navigationController: UINavigationController,
    animationControllerFor operation: UINavigationController.Operation,
    from fromVC: UIViewController, to toVC: UIViewController
  ) -> (any UIViewControllerAnimatedTransitioning)?
  func navigationController(
    _ navigationController: UINavigationController,
    interactionControllerFor animationController: any UIViewControllerAnimatedTransitioning
  ) -> (any UIViewControllerInteractiveTransitioning)?
}

extension UINavigationControllerDelegate {
  public func navigationController(
    _ navigationController: UINavigationController, willShow viewController: UIViewController, animated: Bool
  ) {}
  public func navigationController(
    _ navigationController: UINavigationController, didShow viewController: UIViewController, animated: Bool
  ) {}
  public func navigationController(
    _ navigationController: UINavigationController,
    animationControllerFor operation: UINavigationController.Operation,
    from fromVC: UIViewController, to toVC: UIViewController
  ) -> (any UIViewControllerAnimatedTransitioning)? { nil }
  public func navigationController(
    _ navigationController: UINavigationController,
    interactionControllerFor animationController: any UIViewControllerAnimatedTransitioning
  ) -> (any UIViewControllerInteractiveTransitioning)? { nil }
}

/// A stack of controllers that shows the top one. Its bars take no room, and no swipe of its own pops.
open class UINavigationController: UIViewController {
  public enum Operation: Int, Sendable { case none, push, pop }

  weak open var delegate: (any UINavigationControllerDelegate)?
  open private(set) lazy var navigationBar: UINavigationBar = UINavigationBar()
  open private(set) lazy var toolbar: UIToolbar! = UIToolbar()
  open var isNavigationBarHidden: Bool = false
  open var isToolbarHidden: Bool = true
  open var hidesBarsOnSwipe: Bool = false
  open var hidesBarsOnTap: Bool = false
  /// It is on no view, so it never begins.
  open private(set) lazy var interactivePopGestureRecognizer: UIGestureRecognizer? =
    UIScreenEdgePanGestureRecognizer()

  private var stack: [UIViewController] = []
  /// Whether a change was asked for during the transition that is playing. UIKit's stack may then differ from this one.
  private var hasUnmetRequest: Bool = false
  private lazy var stage: TransitionView = TransitionView(frame: .zero)

  public override init(nibName nibNameOrNil: String?, bundle nibBundleOrNil: Bundle?) {
    super.init(nibName: nibNameOrNil, bundle: nibBundleOrNil)
    definesPresentationContext = true
  }

  public init(rootViewController: UIViewController) {
    super.init(nibName: nil, bundle: nil)
    definesPresentationContext = true
    pushViewController(rootViewController, animated: false)
  }

  public init(navigationBarClass: AnyClass?, toolbarClass: AnyClass?) {
    super.init(nibName: nil, bundle: nil)
    definesPresentationContext = true
  }

  public required init?(coder: NSCoder) {
    super.init(coder: coder)
    definesPresentationContext = true
  }

  open var viewControllers: [UIViewController] {
    get { stack }
    set { setViewControllers(newValue, animated: false) }
  }

  open var topViewController: UIViewController? { stack.last }
  open var visibleViewController: UIViewController? { presentedViewController ?? stack.last }

  open override func loadView() {
    super.loadView()
    view.fill(with: stage)
    if let top = stack.last { stage.fill(with: top.view) }
  }

  open override func show(_ controller: UIViewController, sender: Any?) {
    pushViewController(controller, animated: true)
  }

  open func pushViewController(_ viewController: UIViewController, animated: Bool) {
    _touchFuzzCall("push")
    raiseUnless(
      hasUnmetRequest || !stack.contains(viewController),
      "Pushing the same view controller instance more than once is not supported")
    change(to: stack.filter { $0 !== viewController } + [viewController], animated: animated)
  }

  @discardableResult
  open func popViewController(animated: Bool) -> UIViewController? {
    pop(keeping: stack.count - 1, animated: animated)?.last
  }

  @discardableResult
  open func popToRootViewController(animated: Bool) -> [UIViewController]? {
    pop(keeping: 1, animated: animated)
  }

  @discardableResult
  open func popToViewController(_ viewController: UIViewController, animated: Bool) -> [UIViewController]? {
    stack.firstIndex(of: viewController).flatMap { pop(keeping: $0 + 1, animated: animated) }
  }

  open func setViewControllers(_ viewControllers: [UIViewController], animated: Bool) {
    change(to: viewControllers, animated: animated)
  }

  open func setNavigationBarHidden(_ hidden: Bool, animated: Bool) { isNavigationBarHidden = hidden }
  open func setToolbarHidden(_ hidden: Bool, animated: Bool) { isToolbarHidden = hidden }

  private func pop(keeping count: Int, animated: Bool) -> [UIViewController]? {
    _touchFuzzCall("pop")
    if stage.transition != nil { hasUnmetRequest = true }
    guard count > 0, count < stack.count, stage.transition == nil else { return nil }
    let popped = Array(stack[count...])
    change(to: Array(stack[..<count]), animated: animated)
    return popped
  }

  private func change(to wanted: [UIViewController], animated: Bool) {
    if let running = stage.transition {
      hasUnmetRequest = true
      return running.whenOver { [weak self] in self?.change(to: wanted, animated: animated) }
    }
    let former = stack
    stack = wanted
    guard loadedView?.window != nil, let from = former.last, let to = wanted.last, from !== to else {
      setContained(wanted)
      for hidden in wanted.dropLast() { hidden.loadedView?.removeFromSuperview() }
      if isViewLoaded, let top = wanted.last { stage.fill(with: top.view) }
      return
    }
    setContained(former + wanted)
    transit(former.contains(to) ? .pop : .push, from: from, to: to, animated: animated, undoingTo: former)
  }

  private func transit(
    _ operation: Operation, from: UIViewController, to: UIViewController, animated: Bool,
    undoingTo former: [UIViewController]
  ) {
    let transition = Transition(from: from, to: to, in: stage, animated: animated)
    activeTransition = transition
    to.view.frame = stage.bounds
    transition.beginAppearances(of: [from, to])
    delegate?.navigationController(self, willShow: to, animated: animated)
    let animator =
      animated
      ? delegate?.navigationController(self, animationControllerFor: operation, from: from, to: to) : nil
    let interactor = animator.flatMap { delegate?.navigationController(self, interactionControllerFor: $0) }
    transition.run(animator ?? StockAnimator(operation == .push ? .push : .pop), interactor: interactor) {
      [weak self] didComplete in
      guard let self else { return }
      if !didComplete { stack = former }
      (didComplete ? from : to).view.removeFromSuperview()
      stage.fill(with: (didComplete ? to : from).view)
      setContained(stack)
      activeTransition = nil
    }
    transition.whenOver { [weak self] in
      self?.hasUnmetRequest = false
      if let self, stack.last === to { delegate?.navigationController(self, didShow: to, animated: animated) }
    }
  }
}

public typealias UINavigationControllerOperation = UINavigationController.Operation
