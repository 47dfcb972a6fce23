/// Animations that are paused, scrubbed, reversed and ended as one. Property animators and interactive
/// transitions are built on it. It starts out paused at 0.
@MainActor
final class InteractiveAnimation {
  /// Seconds: as given, or else that of the longest `UIView.animate` that it has captured.
  private(set) var duration: TimeInterval
  private let hasOwnDuration: Bool
  private let animationRun: AnimationRun = AnimationRun()
  /// Those of the captured blocks.
  private var completions: [(Bool) -> Void] = []
  /// What it was doing when it was stopped.
  private var stoppedChanges: [(layer: CALayer, change: Track.Change)] = []

  init(duration: TimeInterval? = nil) {
    self.duration = duration ?? 0
    hasOwnDuration = duration != nil
    animationRun.isInteractive = true
  }

  /// How far the screen is from the start (0) to the end (1). Setting it pauses the animation there.
  var fraction: CGFloat {
    get { max(0, min(1, animationRun.progress)) }
    set {
      let old = animationRun.progress
      animationRun.hold(at: max(0, min(1, newValue)))
      if animationRun.progress != old { report(animated: false) }
    }
  }

  var blocksTouches: Bool {
    get { animationRun.blocksTouches }
    set { animationRun.blocksTouches = newValue }
  }

  var isHitByApp: Bool {
    get { animationRun.isHitByApp }
    set { animationRun.isHitByApp = newValue }
  }

  /// Takes over each change that `body` makes to a view, and the completion of each `UIView.animate` in it.
  func capture(from start: CGFloat = 0, _ body: () -> Void) {
    let block = Animations.Block(
      animationRun: animationRun, timing: Timing(duration: duration), span: (start, 1 - start), owner: self)
    Animations.current.collect(in: block, body)
  }

  /// Takes over only the `UIView.animate` calls in `body`. Its other changes are made at once.
  func captureBlocks(_ body: () -> Void) {
    let animations = Animations.current
    let outer = animations.catcher
    animations.catcher = self
    animations.collect(in: nil, body)
    animations.catcher = outer
  }

  func absorb(_ timing: Timing, _ changes: () -> Void, _ completion: ((Bool) -> Void)?) {
    if !hasOwnDuration { duration = max(duration, timing.totalTime) }
    if let completion { completions.append(completion) }
    capture(changes)
  }

  /// `release` is called if the world ends first, to let go of closures that hold the app's objects.
  func atTearDown(_ release: @escaping () -> Void) { animationRun.release = release }

  func pause() {
    guard !animationRun.isHeld else { return }
    animationRun.hold(at: animationRun.progress)
    report(animated: true)
  }

  /// Runs to the end or back to the start, by default in the time that is left, and then calls `arrival`, which
  /// should call `end(at:)` or `pause()`.
  func run(to position: UIViewAnimatingPosition, timing: Timing? = nil, arrival: @escaping () -> Void) {
    animationRun.completion = { _ in arrival() }
    animationRun.run(
      timing ?? Timing(duration: timeLeft(to: position), curve: .easeOut), to: position == .start ? 0 : 1)
    report(animated: true)
  }

  /// Seconds.
  func timeLeft(to position: UIViewAnimatingPosition) -> TimeInterval {
    duration * (position == .start ? fraction : 1 - fraction)
  }

  /// Sets the model's values to those on the screen, and calls nothing.
  func stop() {
    let tracks = animationRun.tracks
    let progress = animationRun.progress
    report(animated: true)
    animationRun.discard()
    stoppedChanges += tracks.compactMap { track in track.change.map { (track.layer, $0) } }
    World.reportingAsAnimated { for track in tracks { track.apply(to: track.layer, at: progress) } }
  }

  /// Leaves the model's values at `position`, and calls the captured completions.
  func end(at position: UIViewAnimatingPosition) {
    if position == .current { stop() }
    let changes =
      stoppedChanges + animationRun.tracks.compactMap { track in track.change.map { (track.layer, $0) } }
    report(animated: true)
    animationRun.discard()
    World.reportingAsAnimated {
      if position == .start {
        for (layer, change) in changes.reversed() {
          layer.property(named: change.keyPath)?.write(layer, change.oldValue)
        }
      } else if position == .end {
        for (layer, change) in stoppedChanges {
          layer.property(named: change.keyPath)?.write(layer, change.newValue)
        }
      }
    }
    stoppedChanges = []
    let due = completions
    completions = []
    for completion in due { completion(position != .current) }
  }

  private func report(animated: Bool) {
    for track in animationRun.tracks {
      if let aspect = track.change?.aspect { track.layer.noteChange(aspect, animated: animated) }
    }
  }
}
