import UIKit
import UIKit.UIGestureRecognizerSubclass

/// Drags with the finger that has been down longest; the next one takes over when it lifts.
class RelayDragGestureRecognizer: UIGestureRecognizer {
  private(set) var translation = CGPoint.zero

  private var queue: [UITouch] = []
  private var lastPoint = CGPoint.zero

  override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent) {
    super.touchesBegan(touches, with: event)
    guard touches.count == 1, let touch = touches.first else {
      if queue.isEmpty {
        state = .failed
      } else {
        for touch in touches { ignore(touch, for: event) }
      }
      return
    }
    if queue.isEmpty {
      lastPoint = touch.location(in: view)
    }
    queue.append(touch)
  }

  override func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent) {
    super.touchesMoved(touches, with: event)
    guard let leader = queue.first, touches.contains(leader) else { return }
    let point = leader.location(in: view)
    translation.x += point.x - lastPoint.x
    translation.y += point.y - lastPoint.y
    lastPoint = point
    if state != .possible {
      state = .changed
    } else if hypot(translation.x, translation.y) > 8 {
      state = .began
    }
  }

  override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent) {
    super.touchesEnded(touches, with: event)
    queue = Array(Set(queue).subtracting(touches))
    if let leader = queue.first {
      lastPoint = leader.location(in: view)
    } else {
      state = state == .possible ? .failed : .ended
    }
  }

  override func touchesCancelled(_ touches: Set<UITouch>, with event: UIEvent) {
    super.touchesCancelled(touches, with: event)
    state = state == .possible ? .failed : .cancelled
  }

  override func reset() {
    super.reset()
    queue.removeAll()
    lastPoint = .zero
    translation = .zero
  }
}
