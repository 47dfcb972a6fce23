open class UIPanGestureRecognizer: UIGestureRecognizer {
  open var minimumNumberOfTouches: Int = 1
  open var maximumNumberOfTouches: Int = .max
  open var allowedScrollTypesMask: UIScrollTypeMask = []

  /// The translation in the window. Fingers that come and go do not change it.
  private var travel: CGPoint = .zero
  private var lastCentroid: CGPoint?
  private var tracker: VelocityTracker = VelocityTracker(shareOfLastStep: Thresholds.panShareOfLastStep)

  open func translation(in view: UIView?) -> CGPoint { vector(travel, in: view) }

  open func velocity(in view: UIView?) -> CGPoint { vector(tracker.velocity, in: view) }

  open func setTranslation(_ translation: CGPoint, in view: UIView?) {
    travel = view.map { $0.convertToWindow(translation).minus($0.convertToWindow(.zero)) } ?? translation
  }

  open override func location(in view: UIView?) -> CGPoint { exactLocation(in: view) }

  open override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent) {
    guard !isOver else { return }
    let isCrowded = attempt.fingers.count + touches.count > maximumNumberOfTouches
    if isCrowded, attempt.state == .possible, failsWhenCrowded { return conclude(.cancelled) }
    followFingers(event)
    tracker.start(at: event.timestamp)
    addFingers(touches, limit: maximumNumberOfTouches, event: event)
  }

  open override func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent) {
    guard !isOver else { return }
    followFingers(event, isMove: true)
    guard attempt.fingers.count >= minimumNumberOfTouches else { return }
    advance(beginningIf: takeThreshold())
  }

  /// The step to where a finger lifts is no part of the pan.
  open override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent) {
    if removeFingers(touches) { conclude(.ended) }
  }

  open override func touchesCancelled(_ touches: Set<UITouch>, with event: UIEvent) {
    removeFingers(touches)
    conclude(.cancelled)
  }

  open override func _readOutputs(into sink: _OutputSink) {
    guard sink.readsComputed else { return }
    sink.put("translation(in:)", translation(in: nil), builtIn: travel)
    sink.put("velocity(in:)", velocity(in: nil), builtIn: tracker.velocity)
  }

  /// Whether a finger too many fails it while it is `.possible`, and is not just ignored.
  var failsWhenCrowded: Bool { true }

  /// Whether so much travel is enough to begin.
  func reachesThreshold(_ travel: CGPoint) -> Bool {
    max(abs(travel.x), abs(travel.y)) >= Thresholds.panDistance
  }

  override var isBuiltIn: Bool { true }

  /// Lifting fingers are dropped before the pan ends, though a subclass that skips `super` still counts its own.
  override var countedTouches: [UITouch] {
    let hasSeenFingers = lastCentroid != nil || attempt.lastLocation != .zero
    return hasSeenFingers && isOver ? attempt.fingers.filter(\.isDown) : super.countedTouches
  }

  override func fingersDidChange() { lastCentroid = attempt.fingers.centroid }

  override func didWinAfterWaiting() { travel = .zero }

  override func forgetAttempt() {
    travel = .zero
    lastCentroid = nil
    tracker = VelocityTracker(shareOfLastStep: Thresholds.panShareOfLastStep)
  }

  /// If the fingers have gone far enough to begin, that distance comes off each axis.
  private func takeThreshold() -> Bool {
    guard reachesThreshold(travel) else { return false }
    travel = CGPoint(
      x: travel.x.reduced(by: Thresholds.panDistance), y: travel.y.reduced(by: Thresholds.panDistance))
    return true
  }

  private func followFingers(_ event: UIEvent, isMove: Bool = false) {
    guard let last = lastCentroid, let centroid = attempt.fingers.centroid else { return }
    let step = centroid.minus(last)
    lastCentroid = centroid
    if attempt.fingers.count >= minimumNumberOfTouches { travel = travel.plus(step) }
    // An event's landings come before its moves, and have then taken the step already.
    let isTakenAlready = isMove && step == .zero && event.hasLanding
    if (isMove || step != .zero) && !isTakenAlready { tracker.record(step: step, at: event.timestamp) }
  }

  private func vector(_ vector: CGPoint, in view: UIView?) -> CGPoint {
    view?.convertVectorFromWindow(vector) ?? vector
  }
}

public struct UIScrollTypeMask: OptionSet, Sendable {
  public let rawValue: Int

  public init(rawValue: Int) { self.rawValue = rawValue }

  public static let discrete: UIScrollTypeMask = UIScrollTypeMask(rawValue: 1)
  public static let continuous: UIScrollTypeMask = UIScrollTypeMask(rawValue: 2)
  public static let all: UIScrollTypeMask = [.discrete, .continuous]
}
