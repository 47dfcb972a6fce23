open class UILongPressGestureRecognizer: UIGestureRecognizer {
  open var minimumPressDuration: TimeInterval = 0.5
  open var allowableMovement: CGFloat = 10
  open var numberOfTouchesRequired: Int = 1
  /// The taps that come before the press.
  open var numberOfTapsRequired: Int = 0

  private var counter: TapCounter = TapCounter()

  open override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent) {
    guard !isOver else { return }
    addFingers(touches, limit: attempt.state.isActive ? numberOfTouchesRequired : .max, event: event)
    guard attempt.state == .possible else { return }
    if !counter.land(on: self, fingersRequired: numberOfTouchesRequired) { return conclude(.cancelled) }
    if counter.taps >= numberOfTapsRequired, attempt.fingers.count == numberOfTouchesRequired {
      setTimeout(minimumPressDuration, next: .began)
    }
  }

  open override func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent) {
    if attempt.state.isActive {
      state = .changed
    } else if hasStrayed(beyond: allowableMovement) {
      conclude(.cancelled)
    }
  }

  open override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent) {
    guard attempt.state == .possible, counter.taps < numberOfTapsRequired else { return conclude(.ended) }
    if removeFingers(touches), !counter.lift(on: self, fingersRequired: numberOfTouchesRequired) {
      conclude(.cancelled)
    }
  }

  open override func touchesCancelled(_ touches: Set<UITouch>, with event: UIEvent) { conclude(.cancelled) }

  open override func location(in view: UIView?) -> CGPoint { exactLocation(in: view) }

  override var isBuiltIn: Bool { true }

  override func forgetAttempt() { counter = TapCounter() }
}
