/// Owns a view, and hears when it appears and is laid out.
///
/// Swift lets a subclass override only what is declared in the class's body, so the body lists UIKit's members,
/// and the files beside this one do the work.
open class UIViewController: UIResponder, ViewOwner, UIContentContainer, UITraitEnvironment {
  final var loadedView: UIView?
  weak final var container: UIViewController?
  final var contained: [UIViewController] = []
  final var appearanceState: AppearanceState = AppearanceState()
  /// The presentation that it has made, and the one that shows it.
  final var presentation: Presentation?
  weak final var shownBy: Presentation?
  weak final var activeTransition: Transition?
  /// Made when it is first asked for, and handed over to the presentation.
  final var preparedPresentationController: UIPresentationController?

  final var nibSource: ControllerNib?

  public let nibName: String?
  public let nibBundle: Bundle?

  public init(nibName nibNameOrNil: String?, bundle nibBundleOrNil: Bundle?) {
    nibName = nibNameOrNil
    nibBundle = nibBundleOrNil
    super.init()
  }

  public override convenience init() { self.init(nibName: nil, bundle: nil) }

  public required init?(coder: NSCoder) {
    nibName = nil
    nibBundle = nil
    super.init()
    if let written = coder.nibElement["title"] { title = written }
  }

  // MARK: The view

  open var view: UIView! {
    get {
      loadViewIfNeeded()
      return loadedView
    }
    set {
      loadedView?.controller = nil
      loadedView = newValue
      newValue?.controller = self
      if newValue?.layoutState.areInsetsRead == true { newValue?.noteLayoutChange() }
    }
  }

  open var viewIfLoaded: UIView? { loadedView }
  open var isViewLoaded: Bool { loadedView != nil }
  open override var next: UIResponder? { loadedView?.superview }

  open func loadView() {
    if loadViewFromNib() { return }
    let plain = UIView(frame: Screen.current.bounds)
    plain.autoresizingMask = [.flexibleWidth, .flexibleHeight]
    view = plain
    fillOutlets(in: plain)
  }
  open func viewDidLoad() {}

  open func loadViewIfNeeded() {
    guard loadedView == nil else { return }
    loadView()
    guard loadedView != nil else { return }
    performEmbeds()
    viewDidLoad()
  }

  // MARK: Appearance

  open var shouldAutomaticallyForwardAppearanceMethods: Bool { true }
  open var isMovingToParent: Bool { appearanceState.isMovingToParent }
  open var isMovingFromParent: Bool { appearanceState.isMovingFromParent }

  open func viewWillAppear(_ animated: Bool) {}
  open func viewIsAppearing(_ animated: Bool) {}
  open func viewDidAppear(_ animated: Bool) {}
  open func viewWillDisappear(_ animated: Bool) {}
  open func viewDidDisappear(_ animated: Bool) {}
  open func beginAppearanceTransition(_ isAppearing: Bool, animated: Bool) {
    beginAppearance(isAppearing, animated: animated)
  }
  open func endAppearanceTransition() { endAppearance() }

  // MARK: Layout

  open var additionalSafeAreaInsets: UIEdgeInsets = .zero {
    didSet {
      loadedView?.backingLayer.noteMove()
      loadedView?.setNeedsLayout()
    }
  }

  open var automaticallyAdjustsScrollViewInsets: Bool = true

  open var viewRespectsSystemMinimumLayoutMargins: Bool = true {
    didSet { if viewRespectsSystemMinimumLayoutMargins != oldValue { loadedView?.noteNewMargins() } }
  }

  open var systemMinimumLayoutMargins: NSDirectionalEdgeInsets {
    NSDirectionalEdgeInsets(leading: Screen.current.sideMargin, trailing: Screen.current.sideMargin)
  }

  open var preferredContentSize: CGSize = .zero {
    didSet {
      guard preferredContentSize != oldValue else { return }
      container?.preferredContentSizeDidChange(forChildContentContainer: self)
      shownBy?.controller.preferredContentSizeDidChange(forChildContentContainer: self)
    }
  }

  open var topLayoutGuide: any UILayoutSupport { view.barGuide(.topBar) }
  open var bottomLayoutGuide: any UILayoutSupport { view.barGuide(.bottomBar) }

  open func viewWillLayoutSubviews() {}
  open func viewDidLayoutSubviews() {}
  open func viewSafeAreaInsetsDidChange() {}
  open func viewLayoutMarginsDidChange() {}
  open func updateViewConstraints() { loadedView?.updateConstraints() }
  open func preferredContentSizeDidChange(forChildContentContainer container: any UIContentContainer) {}
  open func systemLayoutFittingSizeDidChange(forChildContentContainer container: any UIContentContainer) {}

  open func size(
    forChildContentContainer container: any UIContentContainer, withParentContainerSize parentSize: CGSize
  ) -> CGSize {
    parentSize
  }

  // MARK: Containment

  open var parent: UIViewController? { container }
  open var children: [UIViewController] { contained }
  open var navigationController: UINavigationController? { nearestContainer() }
  open var tabBarController: UITabBarController? { nearestContainer() }
  open var splitViewController: UISplitViewController? { nearestContainer() }

  open func addChild(_ childController: UIViewController) { adopt(childController) }
  open func removeFromParent() { leaveContainer() }
  open func willMove(toParent parent: UIViewController?) {
    appearanceState.isMovingFromParent = parent == nil
  }
  open func didMove(toParent parent: UIViewController?) {}

  // MARK: Presentation

  open var modalTransitionStyle: UIModalTransitionStyle = .coverVertical
  open var definesPresentationContext: Bool = false
  open var providesPresentationContextTransitionStyle: Bool = false
  open var isModalInPresentation: Bool = false
  weak open var transitioningDelegate: (any UIViewControllerTransitioningDelegate)?

  private var chosenPresentationStyle: UIModalPresentationStyle = .automatic
  open var modalPresentationStyle: UIModalPresentationStyle {
    get { chosenPresentationStyle == .automatic ? .pageSheet : chosenPresentationStyle }
    set { chosenPresentationStyle = newValue }
  }

  open var presentedViewController: UIViewController? { nearestPresentation?.presented }
  open var presentingViewController: UIViewController? { enclosingPresentation?.presenter }
  open var isBeingPresented: Bool { shownBy?.phase == .presenting }
  open var isBeingDismissed: Bool { shownBy?.phase == .dismissing }
  open var presentationController: UIPresentationController? { preparePresentationController() }

  open var popoverPresentationController: UIPopoverPresentationController? {
    modalPresentationStyle == .popover ? presentationController as? UIPopoverPresentationController : nil
  }

  open var transitionCoordinator: (any UIViewControllerTransitionCoordinator)? {
    lineage.lazy.compactMap(\.activeTransition).first
  }

  open func present(
    _ viewControllerToPresent: UIViewController, animated flag: Bool, completion: (() -> Void)? = nil
  ) {
    _touchFuzzCall("present")
    raiseUnless(
      viewControllerToPresent.shownBy?.isStaying != true,
      "Application tried to present modally a view controller that is already being presented")
    beginPresenting(viewControllerToPresent, animated: flag, completion: completion)
  }

  open func dismiss(animated flag: Bool, completion: (() -> Void)? = nil) {
    _touchFuzzCall("dismiss")
    guard let presentation = nearestPresentation ?? enclosingPresentation else {
      completion?()
      return
    }
    presentation.dismiss(animated: flag, completion: completion)
  }

  open func show(_ controller: UIViewController, sender: Any?) {
    guard let navigationController else { return present(controller, animated: true) }
    navigationController.show(controller, sender: sender)
  }

  // MARK: Storyboards

  open var storyboard: UIStoryboard? { nibSource?.storyboard }

  open func shouldPerformSegue(withIdentifier identifier: String, sender: Any?) -> Bool { true }
  open func prepare(for segue: UIStoryboardSegue, sender: Any?) {}
  /// The next screen is not loaded, so it is only a call that the app could see.
  open func performSegue(withIdentifier identifier: String, sender: Any?) { _touchFuzzCall("performSegue") }

  // MARK: What the model never calls or reads

  open var title: String?
  open var isEditing: Bool = false
  open var hidesBottomBarWhenPushed: Bool = false
  open var edgesForExtendedLayout: UIRectEdge = .all
  open var extendedLayoutIncludesOpaqueBars: Bool = false
  open var modalPresentationCapturesStatusBarAppearance: Bool = false
  open var restorationIdentifier: String?
  open var traitCollection: UITraitCollection { UITraitCollection() }
  open var overrideUserInterfaceStyle: UIUserInterfaceStyle = .unspecified
  open var toolbarItems: [UIBarButtonItem]?
  open lazy var tabBarItem: UITabBarItem! = UITabBarItem()
  open private(set) lazy var navigationItem: UINavigationItem = UINavigationItem()
  open var supportedInterfaceOrientations: UIInterfaceOrientationMask { .allButUpsideDown }
  open var preferredInterfaceOrientationForPresentation: UIInterfaceOrientation { .portrait }
  open var shouldAutorotate: Bool { true }
  open var prefersStatusBarHidden: Bool { false }
  open var preferredStatusBarStyle: UIStatusBarStyle { .default }
  open var preferredStatusBarUpdateAnimation: UIStatusBarAnimation { .fade }
  open var prefersHomeIndicatorAutoHidden: Bool { false }
  open var preferredScreenEdgesDeferringSystemGestures: UIRectEdge { [] }
  open var childForStatusBarStyle: UIViewController? { nil }
  open var childForStatusBarHidden: UIViewController? { nil }
  open var childForHomeIndicatorAutoHidden: UIViewController? { nil }
  open var childForScreenEdgesDeferringSystemGestures: UIViewController? { nil }

  open func setEditing(_ editing: Bool, animated: Bool) { isEditing = editing }
  open func setNeedsStatusBarAppearanceUpdate() {}
  open func setNeedsUpdateOfHomeIndicatorAutoHidden() {}
  open func setNeedsUpdateOfScreenEdgesDeferringSystemGestures() {}
  open func didReceiveMemoryWarning() {}
  open func traitCollectionDidChange(_ previousTraitCollection: UITraitCollection?) {}
  open func viewWillTransition(to size: CGSize, with coordinator: any UIViewControllerTransitionCoordinator) {
  }
  open func willTransition(
    to newCollection: UITraitCollection, with coordinator: any UIViewControllerTransitionCoordinator
  ) {}
}
