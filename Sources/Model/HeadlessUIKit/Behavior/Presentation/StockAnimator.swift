/// What plays a transition for which the app gives no animator: one view slides in or out.
final class StockAnimator: NSObject, UIViewControllerAnimatedTransitioning {
  enum Kind { case present, dismiss, push, pop }

  /// Seconds.
  static let duration: TimeInterval = 0.4

  private let kind: Kind

  init(_ kind: Kind) { self.kind = kind }

  func transitionDuration(using transitionContext: (any UIViewControllerContextTransitioning)?)
    -> TimeInterval
  {
    Self.duration
  }

  func animateTransition(using context: any UIViewControllerContextTransitioning) {
    let container = context.containerView
    let isEntering = kind == .present || kind == .push
    if let view = context.view(forKey: .to), let controller = context.viewController(forKey: .to) {
      view.frame = context.finalFrame(for: controller)
      if !view.isDescendant(of: container) {
        container.insertSubview(view, at: isEntering ? container.subviews.count : 0)
      }
    }
    guard context.isAnimated, let moving = context.view(forKey: isEntering ? .to : .from) else {
      return context.completeTransition(true)
    }
    let shown = moving.center
    let isSideways = kind == .push || kind == .pop
    let away = shown.plus(
      isSideways ? CGPoint(x: container.bounds.width, y: 0) : CGPoint(x: 0, y: container.bounds.height))
    if isEntering { World.reportingAsAnimated { moving.center = away } }
    UIView.animate(
      withDuration: Self.duration, animations: { moving.center = isEntering ? shown : away },
      completion: { _ in context.completeTransition(!context.transitionWasCancelled) })
  }
}
