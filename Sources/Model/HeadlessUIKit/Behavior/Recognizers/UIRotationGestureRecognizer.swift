open class UIRotationGestureRecognizer: UIGestureRecognizer {
  private var axis: FingerAxis = FingerAxis()
  private var total: CGFloat = 0
  /// Points by which the distance between the fingers has changed.
  private var stretch: CGFloat = 0
  private var tracker: VelocityTracker = VelocityTracker(shareOfLastStep: Thresholds.pinchShareOfLastStep)

  /// Radians. Clockwise is positive, and it goes on past half a turn.
  open var rotation: CGFloat {
    get { total }
    set { total = newValue }
  }

  /// Radians a second.
  open var velocity: CGFloat { tracker.velocity.x }

  open override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent) {
    guard !isOver else { return }
    addFingers(touches, limit: 2, event: event)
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
    sink.put("rotation", rotation, builtIn: total)
    sink.put("velocity", velocity, builtIn: tracker.velocity.x)
  }

  override var isBuiltIn: Bool { true }

  override func fingersDidChange() { axis.rebase(on: attempt.fingers) }

  override func forgetAttempt() {
    axis = FingerAxis()
    total = 0
    stretch = 0
    tracker = VelocityTracker(shareOfLastStep: Thresholds.pinchShareOfLastStep)
  }

  /// If the fingers have turned enough to begin, that angle comes off. A pinch has to turn further.
  private func takeThreshold() -> Bool {
    let threshold = Thresholds.rotationAngle * (1 + min(1, abs(stretch) / Thresholds.spanThatDoublesRotation))
    guard abs(total) >= threshold else { return false }
    total = total.reduced(by: threshold)
    return true
  }

  private func followFingers(_ event: UIEvent) {
    guard let (from, to) = axis.step(with: attempt.fingers) else { return }
    stretch += to.magnitude - from.magnitude
    guard min(from.magnitude, to.magnitude) >= Thresholds.smallestSpan else { return }
    // Fingers that pass through each other have not turned.
    let turn = atan2(from.x * to.y - from.y * to.x, from.x * to.x + from.y * to.y).remainder(dividingBy: .pi)
    total += turn
    tracker.record(step: CGPoint(x: turn, y: 0), at: event.timestamp)
  }
}
