import UIKit
import UIKit.UIGestureRecognizerSubclass

/// Pans with exactly two fingers, following the point halfway between them.
final class TwoFingerPanGestureRecognizer: UIGestureRecognizer {
  private(set) var translation = CGPoint.zero

  private let slop: CGFloat = 10
  private var fingers: [UITouch] = []
  private var origin = CGPoint.zero

  private var midpoint: CGPoint {
    let a = fingers[0].location(in: view)
    let b = fingers[1].location(in: view)
    return CGPoint(x: (a.x + b.x) / 2, y: (a.y + b.y) / 2)
  }

  override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent) {
    super.touchesBegan(touches, with: event)
    guard fingers.count + touches.count <= 2 else {
      state = state == .possible ? .failed : .cancelled
      return
    }
    fingers.append(contentsOf: touches)
    if fingers.count == 2 {
      origin = midpoint
    }
  }

  override func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent) {
    super.touchesMoved(touches, with: event)
    guard fingers.count == 2 else { return }
    let point = midpoint
    translation = CGPoint(x: point.x - origin.x, y: point.y - origin.y)
    if state != .possible {
      state = .changed
    } else if hypot(translation.x, translation.y) > slop {
      state = .began
    }
  }

  override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent) {
    super.touchesEnded(touches, with: event)
    state = state == .possible ? .failed : .ended
  }

  override func touchesCancelled(_ touches: Set<UITouch>, with event: UIEvent) {
    super.touchesCancelled(touches, with: event)
    state = state == .possible ? .failed : .cancelled
  }

  override func reset() {
    super.reset()
    fingers.removeAll()
    origin = .zero
    translation = .zero
  }
}
