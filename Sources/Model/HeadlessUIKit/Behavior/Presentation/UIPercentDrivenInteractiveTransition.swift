/// Holds a transition's animations at the fraction that it is given, and then runs them to the end or back.
@preconcurrency @MainActor
open class UIPercentDrivenInteractiveTransition: NSObject, UIViewControllerInteractiveTransitioning {
  /// What it scrubs: the animator's own interruptible one, or all the animation blocks that the animator began.
  private enum Animations {
    case interruptible(any UIViewImplicitlyAnimating)
    case captured(InteractiveAnimation)
  }

  open var completionSpeed: CGFloat = 1
  open var completionCurve: UIView.AnimationCurve = .easeInOut
  open var timingCurve: (any UITimingCurveProvider)?
  open var wantsInteractiveStart: Bool = true
  open private(set) var duration: CGFloat = 0
  open private(set) var percentComplete: CGFloat = 0

  private weak var transition: Transition?
  private var animations: Animations?

  public override init() {}

  open func startInteractiveTransition(_ transitionContext: any UIViewControllerContextTransitioning) {
    guard let transition = transitionContext as? Transition else { return }
    self.transition = transition
    duration = CGFloat(transition.transitionDuration)
    percentComplete = 0
    transition.whenOver { [weak self, weak transition] in
      if self?.transition === transition { self?.letGo() }
    }
    if let animator = transition.makeInterruptibleAnimator() {
      animations = .interruptible(animator)
      animator.pauseAnimation()
    } else {
      let captured = InteractiveAnimation(duration: transition.transitionDuration)
      animations = .captured(captured)
      captured.captureBlocks(transition.startAnimations)
    }
    if !transition.isInteractive { run(to: .end) }
  }

  /// A transition that has been let go is not caught again until `pause()`.
  open func update(_ percentComplete: CGFloat) {
    guard let transition, transition.isInteractive else { return }
    self.percentComplete = max(0, min(1, percentComplete))
    switch animations {
    case .interruptible(let animator): animator.fractionComplete = self.percentComplete
    case .captured(let captured): captured.fraction = self.percentComplete
    case nil: break
    }
    transition.updateInteractiveTransition(self.percentComplete)
  }

  open func pause() {
    switch animations {
    case .interruptible(let animator):
      animator.pauseAnimation()
      percentComplete = animator.fractionComplete
    case .captured(let captured):
      captured.pause()
      percentComplete = captured.fraction
    case nil: break
    }
    transition?.pauseInteractiveTransition()
  }

  open func finish() {
    guard let transition, transition.isInteractive else { return }
    transition.finishInteractiveTransition()
    run(to: .end)
  }

  open func cancel() {
    guard let transition, transition.isInteractive else { return }
    transition.cancelInteractiveTransition()
    run(to: .start)
  }

  private func run(to position: UIViewAnimatingPosition) {
    switch animations {
    case .interruptible(let animator):
      animator.isReversed = position == .start
      animator.startAnimation()
    case .captured(let captured):
      let time = captured.timeLeft(to: position) / TimeInterval(completionSpeed > 0 ? completionSpeed : 1)
      captured.run(to: position, timing: Timing(duration: time, curve: .easeOut)) { [weak captured] in
        captured?.end(at: position)
      }
    case nil: break
    }
  }

  private func letGo() {
    transition = nil
    animations = nil
  }
}
