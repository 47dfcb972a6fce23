open class UITapGestureRecognizer: UIGestureRecognizer {
  open var numberOfTapsRequired: Int = 1
  open var numberOfTouchesRequired: Int = 1
  open var buttonMaskRequired: UIEvent.ButtonMask = .primary

  private var counter: TapCounter = TapCounter()

  open override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent) {
    guard !isOver else { return }
    addFingers(touches, event: event)
    if !counter.land(on: self, fingersRequired: numberOfTouchesRequired) { return conclude(.cancelled) }
    if counter.taps == 0 { attempt.pinnedLocation = counter.location }
  }

  open override func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent) {
    if hasStrayed(beyond: Thresholds.tapMovement) { conclude(.cancelled) }
  }

  open override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent) {
    guard !isOver else { return }
    if hasStrayed(beyond: Thresholds.tapMovement) { return conclude(.cancelled) }
    guard removeFingers(touches) else { return }
    if !counter.lift(on: self, fingersRequired: numberOfTouchesRequired) {
      conclude(.cancelled)
    } else if counter.taps >= numberOfTapsRequired || attempt.state.isActive {
      state = .ended
    }
  }

  open override func touchesCancelled(_ touches: Set<UITouch>, with event: UIEvent) { conclude(.cancelled) }

  open override func canPrevent(_ preventedGestureRecognizer: UIGestureRecognizer) -> Bool {
    switch preventedGestureRecognizer {
    case let tap as UITapGestureRecognizer: tap.numberOfTapsRequired <= numberOfTapsRequired
    case let press as UILongPressGestureRecognizer: press.numberOfTapsRequired < numberOfTapsRequired
    default: true
    }
  }

  open override func location(in view: UIView?) -> CGPoint { exactLocation(in: view) }

  override var isBuiltIn: Bool { true }

  override func forgetAttempt() { counter = TapCounter() }
}

/// Counts taps that have the right number of fingers and lie close in time and place.
@MainActor
struct TapCounter {
  private(set) var taps: Int = 0
  /// In the window: the middle of the first tap's fingers.
  private(set) var location: CGPoint?
  private var mostFingers: Int = 0

  /// Returns whether the fingers that are down now can be part of the next tap.
  mutating func land(on recognizer: UIGestureRecognizer, fingersRequired: Int) -> Bool {
    let fingers = recognizer.attempt.fingers
    mostFingers = max(mostFingers, fingers.count)
    guard fingers.count <= fingersRequired else { return false }
    recognizer.setTimeout(Thresholds.tapDuration)
    guard taps > 0, let location else {
      location = fingers.centroid
      return true
    }
    return fingers.count < fingersRequired
      || (fingers.centroid ?? location).minus(location).magnitude <= Thresholds.tapSpacing
  }

  /// The last finger has lifted. Returns whether that made a tap.
  mutating func lift(on recognizer: UIGestureRecognizer, fingersRequired: Int) -> Bool {
    guard mostFingers == fingersRequired else { return false }
    taps = taps + 1
    mostFingers = 0
    recognizer.setTimeout(Thresholds.tapGap)
    return true
  }
}
