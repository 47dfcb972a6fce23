// A built-in control keeps some gestures from the recognizers of its ancestors. One on the control itself is not
// blocked.
extension UIControl {
  final func keepsTap(from recognizer: UIGestureRecognizer) -> Bool {
    guard isEnabled, recognizer.attachedView !== self, let tap = recognizer as? UITapGestureRecognizer else {
      return false
    }
    return tap.numberOfTapsRequired == 1 && tap.numberOfTouchesRequired == 1
  }

  /// Whether it is a one-finger pan or swipe along the control, from the point `x` across it.
  final func keepsDrag(from recognizer: UIGestureRecognizer, startingAt x: CGFloat) -> Bool {
    let touches = recognizer.attempt.allTouches
    guard isEnabled, recognizer.attachedView !== self, touches.count == 1,
      recognizer is UIPanGestureRecognizer || recognizer is UISwipeGestureRecognizer
    else { return false }
    let start = convert(touches[0].landing, from: nil)
    let travel = touches[0].location(in: self).minus(start)
    return abs(start.x - x) <= Thresholds.thumbRadius && abs(travel.x) > abs(travel.y)
  }
}
