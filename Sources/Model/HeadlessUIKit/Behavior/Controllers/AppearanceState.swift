/// How far a view controller is in appearing or disappearing.
///
/// A controller hears of either when its view enters or leaves a window, unless a transition has been begun for
/// it already: by a presentation, by its container, or by the app's call of `beginAppearanceTransition`.
struct AppearanceState {
  enum Phase { case disappeared, appearing, appeared, disappearing }

  var phase: Phase = .disappeared
  var isAnimated: Bool = false
  /// Whether the transition was begun by its view's move, so that nobody else will end it.
  var followsWindow: Bool = false
  var isMovingToParent: Bool = false
  var isMovingFromParent: Bool = false

  var isShown: Bool { phase == .appearing || phase == .appeared }
  var isInTransition: Bool { phase == .appearing || phase == .disappearing }
}

extension UIViewController {
  final func beginAppearance(_ isAppearing: Bool, animated: Bool) {
    guard isAppearing != appearanceState.isShown else { return }
    loadViewIfNeeded()
    appearanceState.phase = isAppearing ? .appearing : .disappearing
    appearanceState.isAnimated = animated
    appearanceState.followsWindow = false
    World.noteSideEffect(ofCall: isAppearing ? "UIKit.viewWillAppear" : "UIKit.viewWillDisappear")
    if isAppearing { viewWillAppear(animated) } else { viewWillDisappear(animated) }
    for child in childrenThatFollow { child.beginAppearanceTransition(isAppearing, animated: animated) }
  }

  final func endAppearance() {
    guard appearanceState.isInTransition else { return }
    let animated = appearanceState.isAnimated
    let isAppearing = appearanceState.phase == .appearing
    World.noteSideEffect(ofCall: isAppearing ? "UIKit.viewDidAppear" : "UIKit.viewDidDisappear")
    if isAppearing {
      viewIsAppearing(animated)
      appearanceState.phase = .appeared
      viewDidAppear(animated)
    } else {
      appearanceState.phase = .disappeared
      viewDidDisappear(animated)
    }
    appearanceState.isMovingToParent = false
    appearanceState.isMovingFromParent = false
    for child in childrenThatFollow { child.endAppearanceTransition() }
  }

  /// The children on its view, to which it passes its own appearance.
  private var childrenThatFollow: [UIViewController] {
    guard let loadedView, !contained.isEmpty, shouldAutomaticallyForwardAppearanceMethods else { return [] }
    return contained.filter { $0.loadedView?.isDescendant(of: loadedView) == true }
  }

  package final func ownedViewWillMove(to window: UIWindow?) {
    let isAppearing = window != nil
    guard isAppearing != appearanceState.isShown,
      container?.shouldAutomaticallyForwardAppearanceMethods != false
    else { return }
    beginAppearanceTransition(isAppearing, animated: false)
    appearanceState.followsWindow = true
  }

  /// A view has appeared only once it has been laid out.
  package final func ownedViewDidMove(to window: UIWindow?) {
    guard appearanceState.followsWindow else { return }
    guard window != nil, let world = World.current else { return endAppearanceTransition() }
    world.afterLayout { [weak self] in
      guard let self, appearanceState.followsWindow, container?.appearanceState.isInTransition != true else {
        return
      }
      endAppearanceTransition()
    }
  }
}
