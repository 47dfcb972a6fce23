/// One change from a controller to another. It is both the animator's context and the controllers' coordinator.
///
/// Its container view owns it until the animator calls `completeTransition(_:)`.
final class Transition: NSObject, UIViewControllerContextTransitioning, UIViewControllerTransitionCoordinator
{
  typealias Handler = (any UIViewControllerTransitionCoordinatorContext) -> Void

  let isAnimated: Bool
  var presentationStyle: UIModalPresentationStyle = .none
  /// Nil for a view that stays where it is, under a presentation that does not cover it.
  var views: (from: UIView?, to: UIView?)
  var finalFrames: (from: CGRect, to: CGRect)
  private(set) var animator: (any UIViewControllerAnimatedTransitioning)?
  private(set) var isInteractive: Bool = false
  private(set) var initiallyInteractive: Bool = false
  private(set) var isCancelled: Bool = false
  private(set) var percentComplete: CGFloat = 0
  private(set) var isInterruptible: Bool = false

  private let from: UIViewController
  private let to: UIViewController
  private weak var stage: TransitionView?
  private let initialFrameOfFrom: CGRect
  private var interactor: (any UIViewControllerInteractiveTransitioning)?
  /// Those whose appearance it has begun.
  private var appearing: [UIViewController] = []
  /// Nil once they have been started.
  private var animationsAlongside: [Handler]? = []
  private var interactionHandlers: [Handler] = []
  private var completions: [Handler] = []
  private var followers: [() -> Void] = []
  private var conclusion: ((_ didComplete: Bool) -> Void)?
  private var isOver: Bool = false

  init(from: UIViewController, to: UIViewController, in stage: TransitionView, animated: Bool) {
    self.from = from
    self.to = to
    self.stage = stage
    isAnimated = animated
    views = (from.view, to.view)
    initialFrameOfFrom = from.view.frame
    finalFrames = (.zero, stage.bounds)
    super.init()
    stage.transition = self
    from.activeTransition = self
    to.activeTransition = self
  }

  // MARK: Running

  func beginAppearances(of controllers: [UIViewController]) {
    appearing = controllers
    for controller in controllers {
      controller.beginAppearanceTransition(controller === to, animated: isAnimated)
    }
  }

  /// `conclusion` puts the views and controllers where they belong afterwards.
  func run(
    _ animator: any UIViewControllerAnimatedTransitioning,
    interactor: (any UIViewControllerInteractiveTransitioning)?,
    conclusion: @escaping (_ didComplete: Bool) -> Void
  ) {
    self.animator = animator
    self.interactor = interactor
    self.conclusion = conclusion
    guard let interactor else { return startAnimations() }
    isInteractive = interactor.wantsInteractiveStart
    initiallyInteractive = isInteractive
    interactor.startInteractiveTransition(self)
    startAnimationsAlongside()
  }

  func startAnimations() {
    animator?.animateTransition(using: self)
    startAnimationsAlongside()
  }

  /// Nil if the animator has none.
  func makeInterruptibleAnimator() -> (any UIViewImplicitlyAnimating)? {
    guard let interruptible = try? animator?.interruptibleAnimator(using: self) else { return nil }
    isInterruptible = true
    for animation in animationsAlongside.take() ?? [] { interruptible.addAnimations { animation(self) } }
    return interruptible
  }

  func whenOver(_ work: @escaping () -> Void) {
    if isOver { work() } else { followers.append(work) }
  }

  private func startAnimationsAlongside() {
    for animation in animationsAlongside.take() ?? [] { start(animation) }
  }

  private func start(_ animation: @escaping Handler) {
    guard isAnimated else { return animation(self) }
    UIView.animate(withDuration: transitionDuration) { animation(self) }
  }

  func completeTransition(_ didComplete: Bool) {
    guard let conclusion = conclusion.take() else { return }
    startAnimationsAlongside()
    containerView.layoutIfNeeded()
    for controller in appearing where !didComplete {
      controller.beginAppearanceTransition(controller === from, animated: isAnimated)
    }
    withExtendedLifetime(stage?.transition.take()) {
      conclusion(didComplete)
      for controller in [from, to] where controller.activeTransition === self {
        controller.activeTransition = nil
      }
      for controller in appearing { controller.endAppearanceTransition() }
      for completion in completions { completion(self) }
      animator?.animationEnded(didComplete)
      isOver = true
      for follower in followers { follower() }
      letGo()
    }
  }

  /// An animator or a closure often holds its context.
  private func letGo() {
    animator = nil
    interactor = nil
    interactionHandlers = []
    completions = []
    followers = []
  }

  // MARK: As a context

  var containerView: UIView { stage ?? UIView() }
  var transitionWasCancelled: Bool { isCancelled }
  var targetTransform: CGAffineTransform { .identity }

  func viewController(forKey key: UITransitionContextViewControllerKey) -> UIViewController? {
    key == .from ? from : to
  }
  func view(forKey key: UITransitionContextViewKey) -> UIView? { key == .from ? views.from : views.to }

  func initialFrame(for controller: UIViewController) -> CGRect {
    controller === from ? initialFrameOfFrom : views.to == nil ? finalFrames.to : .zero
  }

  func finalFrame(for controller: UIViewController) -> CGRect {
    controller === from ? finalFrames.from : finalFrames.to
  }

  func updateInteractiveTransition(_ percentComplete: CGFloat) { self.percentComplete = percentComplete }
  func pauseInteractiveTransition() { setInteractive(true) }

  func finishInteractiveTransition() {
    isCancelled = false
    setInteractive(false)
  }

  func cancelInteractiveTransition() {
    isCancelled = true
    setInteractive(false)
  }

  private func setInteractive(_ wanted: Bool) {
    guard wanted != isInteractive else { return }
    isInteractive = wanted
    for handler in interactionHandlers { handler(self) }
  }

  // MARK: As a coordinator

  var transitionDuration: TimeInterval {
    isAnimated ? animator?.transitionDuration(using: self) ?? StockAnimator.duration : 0
  }

  var completionVelocity: CGFloat { interactor?.completionSpeed ?? 1 }

  func animate(alongsideTransition animation: Handler?, completion: Handler?) -> Bool {
    if let completion { completions.append(completion) }
    guard let animation else { return true }
    if animationsAlongside == nil { start(animation) } else { animationsAlongside?.append(animation) }
    return true
  }

  func notifyWhenInteractionChanges(_ handler: @escaping Handler) { interactionHandlers.append(handler) }
}

/// The container view of transitions. It keeps new touches from its subviews while one plays by itself.
final class TransitionView: UIView {
  var transition: Transition?
  weak var presentationController: UIPresentationController?

  override func hitTest(_ point: CGPoint, with event: UIEvent?) -> UIView? {
    guard let transition, !transition.isInteractive, !transition.isInterruptible else {
      return super.hitTest(point, with: event)
    }
    return self
  }

  override func layoutSubviews() {
    presentationController?.containerViewWillLayoutSubviews()
    presentationController?.containerViewDidLayoutSubviews()
  }
}
