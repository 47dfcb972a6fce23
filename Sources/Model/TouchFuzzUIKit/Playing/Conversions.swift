// Between the model's types and the transcript's.

extension RecognizerState {
  init(_ state: UIGestureRecognizer.State) {
    switch state {
    case .possible: self = .possible
    case .began: self = .began
    case .changed: self = .changed
    case .ended: self = .ended
    case .cancelled: self = .cancelled
    case .failed: self = .failed
    }
  }
}

extension UIGestureRecognizer.State {
  init(_ state: RecognizerState) { self = Self(rawValue: Int(state.rawValue)) ?? .possible }
}

extension Touch.Phase {
  init(_ phase: UITouch.Phase) {
    switch phase {
    case .began: self = .began
    case .ended: self = .ended
    case .cancelled: self = .cancelled
    default: self = .moved
    }
  }
}

extension UITouch.Phase {
  init(_ phase: Touch.Phase) {
    switch phase {
    case .began: self = .began
    case .moved: self = .moved
    case .ended: self = .ended
    case .cancelled: self = .cancelled
    }
  }
}

extension Frame {
  init(_ rectangle: CGRect) {
    self.init(x: rectangle.minX, y: rectangle.minY, width: rectangle.width, height: rectangle.height)
  }
}

extension Point {
  init(_ point: CGPoint) { self.init(x: point.x, y: point.y) }

  var cgPoint: CGPoint { CGPoint(x: x, y: y) }
}
