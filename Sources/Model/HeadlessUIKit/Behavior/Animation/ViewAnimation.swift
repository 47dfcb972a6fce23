extension UIView {
  /// Seconds, or one frame. A block that changes nothing completes after this long, whatever its duration.
  private static var emptyBlockTime: TimeInterval { 1.0 / 60 }

  public static var areAnimationsEnabled: Bool { Animations.current.areEnabled }
  public static var inheritedAnimationDuration: TimeInterval {
    Animations.current.block?.timing.duration ?? 0
  }

  public static func setAnimationsEnabled(_ enabled: Bool) { Animations.current.areEnabled = enabled }

  public static func performWithoutAnimation(_ actionsWithoutAnimation: () -> Void) {
    let wereEnabled = areAnimationsEnabled
    setAnimationsEnabled(false)
    actionsWithoutAnimation()
    setAnimationsEnabled(wereEnabled)
  }

  public static func animate(withDuration duration: TimeInterval, animations: @escaping () -> Void) {
    animate(withDuration: duration, animations: animations, completion: nil)
  }

  public static func animate(
    withDuration duration: TimeInterval, animations: @escaping () -> Void, completion: ((Bool) -> Void)? = nil
  ) {
    animate(withDuration: duration, delay: 0, animations: animations, completion: completion)
  }

  public static func animate(
    withDuration duration: TimeInterval, delay: TimeInterval, options: AnimationOptions = [],
    animations: @escaping () -> Void, completion: ((Bool) -> Void)? = nil
  ) {
    play(Timing(duration: duration, delay: delay, curve: options.curve), options, animations, completion)
  }

  public static func animate(
    withDuration duration: TimeInterval, delay: TimeInterval, usingSpringWithDamping dampingRatio: CGFloat,
    initialSpringVelocity velocity: CGFloat, options: AnimationOptions = [], animations: @escaping () -> Void,
    completion: ((Bool) -> Void)? = nil
  ) {
    World.current?.dispatcher.observer.didLaunchSpring(at: velocity)
    let curve = TimingCurve.spring(dampingRatio: dampingRatio, velocity: velocity * duration)
    play(Timing(duration: duration, delay: delay, curve: curve), options, animations, completion)
  }

  public static func animate(
    springDuration duration: TimeInterval = 0.5, bounce: CGFloat = 0,
    initialSpringVelocity velocity: CGFloat = 0,
    delay: TimeInterval = 0, options: AnimationOptions = [], animations: () -> Void,
    completion: ((Bool) -> Void)? = nil
  ) {
    World.current?.dispatcher.observer.didLaunchSpring(at: velocity)
    let curve = TimingCurve.spring(dampingRatio: 1 - bounce, velocity: velocity * duration)
    play(Timing(duration: duration, delay: delay, curve: curve), options, animations, completion)
  }

  public static func animateKeyframes(
    withDuration duration: TimeInterval, delay: TimeInterval, options: KeyframeAnimationOptions = [],
    animations: @escaping () -> Void, completion: ((Bool) -> Void)? = nil
  ) {
    let options = AnimationOptions(rawValue: options.rawValue)
    animate(
      withDuration: duration, delay: delay, options: options, animations: animations, completion: completion)
  }

  public static func addKeyframe(
    withRelativeStartTime start: Double, relativeDuration length: Double, animations: @escaping () -> Void
  ) {
    var block = Animations.current.block
    block?.span = (start, length)
    Animations.current.collect(in: block, animations)
  }

  public static func transition(
    with view: UIView, duration: TimeInterval, options: AnimationOptions = [], animations: (() -> Void)?,
    completion: ((Bool) -> Void)? = nil
  ) {
    let changes = {
      _ = view.backingLayer.animate(kCATransition, aspect: nil, from: nil, to: nil)
      animations?()
    }
    play(Timing(duration: duration, curve: options.curve), options, changes, completion)
  }

  public static func transition(
    from fromView: UIView, to toView: UIView, duration: TimeInterval, options: AnimationOptions = [],
    completion: ((Bool) -> Void)? = nil
  ) {
    let swap = {
      if options.contains(.showHideTransitionViews) {
        fromView.isHidden = true
        toView.isHidden = false
      } else {
        fromView.superview?.addSubview(toView)
        fromView.removeFromSuperview()
      }
    }
    transition(
      with: fromView.superview ?? fromView, duration: duration, options: options, animations: swap,
      completion: completion)
  }

  private static func play(
    _ timing: Timing, _ options: AnimationOptions, _ changes: () -> Void, _ completion: ((Bool) -> Void)?
  ) {
    let animations = Animations.current
    if let owner = animations.block?.owner ?? animations.catcher {
      return owner.absorb(timing, changes, completion)
    }
    var timing = timing
    if let outer = animations.block, !options.contains(.overrideInheritedDuration) {
      timing.duration = outer.timing.duration
    }
    var options = options
    if let outer = animations.block, !options.contains(.overrideInheritedOptions) {
      if !outer.animationRun.blocksTouches { options.insert(.allowUserInteraction) }
      if outer.beginsFromCurrentState { options.insert(.beginFromCurrentState) }
    }
    timing.repeatCount = options.contains(.repeat) ? .infinity : 1
    timing.autoreverses = options.contains(.autoreverse)
    let animationRun = AnimationRun()
    animationRun.blocksTouches = !options.contains(.allowUserInteraction)
    animationRun.completion = completion
    let block = Animations.Block(
      animationRun: animationRun, timing: timing,
      beginsFromCurrentState: options.contains(.beginFromCurrentState))
    animations.collect(in: timing.totalTime > 0 ? block : nil, changes)
    start(block)
  }

  private static func start(_ block: Animations.Block) {
    let isEmpty = block.animationRun.tracks.isEmpty
    block.animationRun.run(
      isEmpty ? Timing(duration: min(emptyBlockTime, block.timing.totalTime)) : block.timing)
  }

  // MARK: The form from before blocks

  public static func beginAnimations(_ animationID: String?, context: UnsafeMutableRawPointer?) {
    let animations = Animations.current
    animations.outerBlocks.append(animations.block)
    animations.block = Animations.Block(
      animationRun: AnimationRun(), timing: Timing(duration: 0.2, curve: .easeInOut))
  }

  public static func setAnimationDuration(_ duration: TimeInterval) {
    Animations.current.block?.timing.duration = duration
  }
  public static func setAnimationDelay(_ delay: TimeInterval) {
    Animations.current.block?.timing.delay = delay
  }
  public static func setAnimationCurve(_ curve: AnimationCurve) {
    Animations.current.block?.timing.curve = TimingCurve(curve)
  }
  public static func setAnimationBeginsFromCurrentState(_ begins: Bool) {
    Animations.current.block?.beginsFromCurrentState = begins
  }

  public static func commitAnimations() {
    let animations = Animations.current
    guard let block = animations.block, let outer = animations.outerBlocks.popLast() else { return }
    animations.block = outer
    start(block)
  }
}
