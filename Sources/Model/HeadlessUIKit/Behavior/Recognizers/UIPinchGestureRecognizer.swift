open class UIPinchGestureRecognizer: UIGestureRecognizer {
  private var axis: FingerAxis = FingerAxis()
  private var total: CGFloat = 1
  /// What the threshold, and setting `scale`, took away.
  private var factor: CGFloat = 1
  /// Points between the fingers, and by how many that has changed.
  private var span: CGFloat = 0
  private var stretch: CGFloat = 0
  private var tracker: VelocityTracker = VelocityTracker(shareOfLastStep: Thresholds.pinchShareOfLastStep)

  open var scale: CGFloat {
    get { total * factor }
    set { factor = newValue / total }
  }

  /// Scale a second.
  open var velocity: CGFloat { tracker.velocity.x }

  open override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent) {
    guard !isOver else { return }
    addFingers(touches, event: event)
    if attempt.fingers.count > 1 { tracker.start(at: event.timestamp) }
  }

  open override func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent) {
    guard !isOver else { return }
    followFingers(event)
    advance(beginningIf: takeThreshold())
  }

  open override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent) {
    if removeFingers(touches) { conclude(.ended) }
  }

  open override func touchesCancelled(_ touches: Set<UITouch>, with event: UIEvent) { conclude(.cancelled) }

  open override func _readOutputs(into sink: _OutputSink) {
    guard sink.readsComputed || sink.isFirstLook else { return }
    sink.put("scale", scale, builtIn: total * factor)
    sink.put("velocity", velocity, builtIn: tracker.velocity.x)
  }

  override var isBuiltIn: Bool { true }

  override func fingersDidChange() { axis.rebase(on: attempt.fingers) }

  override func forgetAttempt() {
    axis = FingerAxis()
    total = 1
    factor = 1
    stretch = 0
    tracker = VelocityTracker(shareOfLastStep: Thresholds.pinchShareOfLastStep)
  }

  /// If the span has changed enough to begin, the scale counts from the span at which it had.
  private func takeThreshold() -> Bool {
    guard abs(stretch) >= Thresholds.pinchDistance else { return false }
    let start = span - stretch.reduced(by: Thresholds.pinchDistance)
    factor *= span / max(start, Thresholds.smallestSpan) / total
    return true
  }

  private func followFingers(_ event: UIEvent) {
    guard let (from, to) = axis.step(with: attempt.fingers) else { return }
    let oldSpan = max(from.magnitude, Thresholds.smallestSpan)
    let oldTotal = total
    span = max(to.magnitude, Thresholds.smallestSpan)
    total *= span / oldSpan
    stretch += span - oldSpan
    tracker.record(step: CGPoint(x: total - oldTotal, y: 0), at: event.timestamp)
  }
}
