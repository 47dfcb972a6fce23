import UIKit
import UIKit.UIGestureRecognizerSubclass

/// A pan that starts early for sideways drags and leaves vertical ones to a scroll view.
class HorizontalPanGestureRecognizer: UIPanGestureRecognizer {
  enum Side {
    case left, right
  }

  var decisionDistance: CGFloat = 6
  private(set) var initialSide: Side?

  private var drift = CGVector.zero

  override func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent) {
    super.touchesMoved(touches, with: event)
    guard initialSide == nil, state == .possible || state == .began else { return }

    let count = CGFloat(max(numberOfTouches, 1))
    let stepsX = touches.map { $0.location(in: view).x - $0.previousLocation(in: view).x }
    let stepsY = touches.map { $0.location(in: view).y - $0.previousLocation(in: view).y }
    drift.dx += stepsX.sorted().reduce(0, +) / count
    drift.dy += stepsY.sorted().reduce(0, +) / count
    guard state == .began || hypot(drift.dx, drift.dy) > decisionDistance else { return }

    if abs(drift.dy) > abs(drift.dx) * 1.1 {
      state = state == .possible ? .failed : .cancelled
      return
    }
    initialSide = drift.dx < 0 ? .left : .right
    if state != .began {
      state = .began
    }
  }

  override func reset() {
    super.reset()
    initialSide = nil
    drift = .zero
  }
}
