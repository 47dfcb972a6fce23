/// Moves a set of tracks together, from progress 0 to 1.
///
/// Model values change at once, and a track says how far the screen lags behind. Progress is worked out from the
/// clock when it is asked for, so an animation run needs a timer only if something waits for its end. Tracks, layers
/// and animation runs hold each other until the animation run is discarded, at the latest when its world ends.
@MainActor
final class AnimationRun {
  /// Seconds. An animation run that is longer, as one that repeats for ever is, gets no timer.
  private static let longestTime: TimeInterval = 1e6

  private(set) var tracks: [Track] = []
  private(set) var timing: Timing = Timing(duration: 0)
  /// Whether it is paused, or has yet to run.
  private(set) var isHeld: Bool = true
  /// Whether an animator controls it. Then it outlasts its tracks, and touches land where its views are shown.
  var isInteractive: Bool = false
  /// Whether the app does the hit-testing, so that an animator's views are found where the model has them.
  var isHitByApp: Bool = false
  var blocksTouches: Bool = false
  /// Whether its tracks stay on their layers after the end.
  var staysAtEnd: Bool = false
  /// Told whether it ran to the end. Set it before `run`.
  var completion: ((Bool) -> Void)?
  /// Called if its world ends before it is discarded.
  var release: (() -> Void)?

  private var startTime: TimeInterval = 0
  private var origin: CGFloat = 0
  private var target: CGFloat = 1
  private var alarm: Alarm?

  init() { Animations.current.register(self) }

  var progress: CGFloat {
    isHeld ? origin : origin + (target - origin) * timing.progress(after: VirtualClock.shared.now - startTime)
  }

  /// Seconds.
  var timeLeft: TimeInterval { startTime + timing.totalTime - VirtualClock.shared.now }
  var isMoving: Bool { !isHeld && timeLeft > 0 }
  /// Whether it has nothing more to show or to call.
  var isOver: Bool {
    !isHeld && !isInteractive && alarm == nil && (tracks.isEmpty || !staysAtEnd && timeLeft <= 0)
  }

  func add(_ track: Track) {
    tracks.append(track)
    track.layer.tracks.append(track)
    if !isHeld { track.layer.noteAnimation(lasting: timing.totalTime) }
  }

  /// An animation run that loses its last track ends unfinished, in a later turn.
  func remove(_ track: Track) {
    tracks.removeAll { $0 === track }
    track.layer.tracks.removeAll { $0 === track }
    if tracks.isEmpty, !isInteractive, isMoving { complete(after: 0, finished: false) }
  }

  func run(_ timing: Timing, to target: CGFloat = 1) {
    origin = progress
    self.timing = timing
    self.target = target
    startTime = VirtualClock.shared.now
    isHeld = false
    Animations.current.noteAnimation(lasting: timing.totalTime)
    for track in tracks { track.layer.noteAnimation(lasting: timing.totalTime) }
    complete(after: timing.totalTime, finished: true)
  }

  func hold(at progress: CGFloat) {
    alarm.take()?.cancel()
    origin = progress
    isHeld = true
  }

  /// Takes its tracks off their layers, and calls nothing.
  func discard() {
    alarm.take()?.cancel()
    for track in tracks { track.layer.tracks.removeAll { $0 === track } }
    tracks = []
    completion = nil
    release = nil
    isHeld = false
    isInteractive = false
  }

  private func complete(after delay: TimeInterval, finished: Bool) {
    alarm.take()?.cancel()
    guard completion != nil, delay < Self.longestTime else { return }
    alarm = VirtualClock.shared.schedule(after: delay) { [self] in
      alarm = nil
      let completion = completion
      if !isInteractive { self.completion = nil }
      if !isInteractive, !staysAtEnd { discard() }
      completion?(finished)
    }
  }
}
