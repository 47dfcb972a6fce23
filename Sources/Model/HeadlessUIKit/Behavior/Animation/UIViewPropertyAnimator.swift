/// UIKit's animator, with its three states. It traps where UIKit raises an exception.
@preconcurrency @MainActor
open class UIViewPropertyAnimator: NSObject, UIViewImplicitlyAnimating {
  open private(set) var state: UIViewAnimatingState = .inactive
  open private(set) var isRunning: Bool = false
  open private(set) var duration: TimeInterval
  open private(set) var delay: TimeInterval = 0
  open private(set) var timingParameters: (any UITimingCurveProvider)?
  open var isInterruptible: Bool = true {
    willSet {
      raiseUnless(state != .active, "It is not allowed to set isInterruptible of an active animator")
    }
  }
  open var isUserInteractionEnabled: Bool = true {
    willSet {
      raiseUnless(state != .active, "It is not allowed to set isUserInteractionEnabled of an active animator")
    }
  }
  open var isManualHitTestingEnabled: Bool = false {
    didSet { animation?.isHitByApp = isManualHitTestingEnabled }
  }
  open var scrubsLinearly: Bool = true
  open var pausesOnCompletion: Bool = false

  /// Nil while it is inactive.
  private var animation: InteractiveAnimation?
  private var waitingBlocks: [(start: CGFloat, changes: () -> Void)] = []
  private var completions: [(UIViewAnimatingPosition) -> Void] = []

  public init(duration: TimeInterval, timingParameters parameters: any UITimingCurveProvider) {
    self.duration = parameters.timing(duration: duration).duration
    timingParameters = parameters
  }

  public override convenience init() { self.init(duration: 0, curve: .easeInOut) }

  public convenience init(
    duration: TimeInterval, curve: UIView.AnimationCurve, animations: (() -> Void)? = nil
  ) {
    self.init(duration: duration, timingParameters: UICubicTimingParameters(animationCurve: curve))
    if let animations { addAnimations(animations) }
  }

  public convenience init(
    duration: TimeInterval, controlPoint1: CGPoint, controlPoint2: CGPoint, animations: (() -> Void)? = nil
  ) {
    self.init(
      duration: duration,
      timingParameters: UICubicTimingParameters(controlPoint1: controlPoint1, controlPoint2: controlPoint2))
    if let animations { addAnimations(animations) }
  }

  public convenience init(
    duration: TimeInterval, dampingRatio ratio: CGFloat, animations: (() -> Void)? = nil
  ) {
    self.init(duration: duration, timingParameters: UISpringTimingParameters(dampingRatio: ratio))
    if let animations { addAnimations(animations) }
  }

  @discardableResult
  public static func runningPropertyAnimator(
    withDuration duration: TimeInterval, delay: TimeInterval, options: UIView.AnimationOptions = [],
    animations: @escaping () -> Void, completion: ((UIViewAnimatingPosition) -> Void)? = nil
  ) -> UIViewPropertyAnimator {
    let animator = UIViewPropertyAnimator(
      duration: duration, curve: options.namedCurve, animations: animations)
    if let completion { animator.addCompletion(completion) }
    animator.startAnimation(afterDelay: delay)
    return animator
  }

  open var isReversed: Bool = false { didSet { if isRunning, isReversed != oldValue { run() } } }

  /// Counted from the end that it is leaving.
  open var fractionComplete: CGFloat {
    get { animation.map { isReversed ? 1 - $0.fraction : $0.fraction } ?? 0 }
    set {
      guard state == .active || state == .inactive && !waitingBlocks.isEmpty else { return }
      activate().fraction = isReversed ? 1 - newValue : newValue
      if isRunning { run() }
    }
  }

  open func addAnimations(_ animation: @escaping () -> Void) { addAnimations(animation, delayFactor: 0) }

  open func addAnimations(_ changes: @escaping () -> Void, delayFactor: CGFloat) {
    guard let animation else { return waitingBlocks.append((delayFactor, changes)) }
    guard state == .active else { return }
    animation.capture(from: animation.fraction + (1 - animation.fraction) * delayFactor, changes)
  }

  open func addCompletion(_ completion: @escaping (UIViewAnimatingPosition) -> Void) {
    completions.append(completion)
  }

  open func startAnimation() { startAnimation(afterDelay: 0) }

  open func startAnimation(afterDelay delay: TimeInterval) {
    guard !isRunning else { return }
    raiseUnless(state != .active || !(delay > 0), "A paused animator cannot be started with a delay")
    if state == .stopped { reset() }
    self.delay = delay
    run(after: delay)
  }

  open func pauseAnimation() {
    guard state != .stopped else { return }
    activate().pause()
    isRunning = false
  }

  /// Apple calls it an error unless the animator is paused, but UIKit only ignores the call.
  open func continueAnimation(
    withTimingParameters parameters: (any UITimingCurveProvider)?, durationFactor: CGFloat
  ) {
    guard state == .active, !isRunning else {
      return noteMisuse(
        "continueAnimation is called on an animator that is \(isRunning ? "running" : "not active")")
    }
    run(with: parameters, lasting: durationFactor > 0 ? duration * durationFactor : nil)
  }

  open func stopAnimation(_ withoutFinishing: Bool) {
    raiseUnless(state != .stopped, "The animator is already stopped")
    guard let animation else { return }
    isRunning = false
    state = .stopped
    animation.stop()
    if withoutFinishing { reset() }
  }

  open func finishAnimation(at finalPosition: UIViewAnimatingPosition) {
    raiseUnless(state != .active, "finishAnimation(at:) should only be called on a stopped animator")
    if state == .stopped { finish(at: finalPosition) }
  }

  private func activate() -> InteractiveAnimation {
    if let animation { return animation }
    let animation = InteractiveAnimation(duration: duration)
    self.animation = animation
    state = .active
    animation.blocksTouches = !isUserInteractionEnabled
    animation.isHitByApp = isManualHitTestingEnabled
    animation.atTearDown { [weak self] in self?.reset() }
    let blocks = waitingBlocks
    waitingBlocks = []
    for block in blocks { animation.capture(from: block.start, block.changes) }
    return animation
  }

  private func run(
    after delay: TimeInterval = 0, with parameters: (any UITimingCurveProvider)? = nil,
    lasting time: TimeInterval? = nil
  ) {
    let animation = activate()
    // One of its own blocks may have stopped it.
    guard state == .active else { return }
    let goal: UIViewAnimatingPosition = isReversed ? .start : .end
    let time = time ?? animation.timeLeft(to: goal)
    var timing = (parameters ?? timingParameters)?.timing(duration: time) ?? Timing(duration: time)
    timing.delay = delay
    isRunning = true
    animation.run(to: goal, timing: timing) { [self] in
      if pausesOnCompletion { pauseAnimation() } else { finish(at: goal) }
    }
  }

  private func finish(at position: UIViewAnimatingPosition) {
    let ended = animation
    let due = completions
    reset()
    ended?.end(at: position)
    for completion in due { completion(position) }
    if state == .inactive { isReversed = false }
  }

  private func reset() {
    animation = nil
    completions = []
    state = .inactive
    isRunning = false
  }
}
