import UIKit
import UIKit.UIGestureRecognizerSubclass

/// Tracks one finger pulling downwards, as used to dismiss a sheet.
final class PullDownGestureRecognizer: UIGestureRecognizer {
  var activationDistance: CGFloat = 12
  private(set) var translation = CGPoint.zero

  private var finger: UITouch?
  private var start = CGPoint.zero

  override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent) {
    super.touchesBegan(touches, with: event)
    guard finger == nil, touches.count == 1, let touch = touches.first else {
      if state == .possible {
        state = .failed
      } else {
        for touch in touches { ignore(touch, for: event) }
      }
      return
    }
    finger = touch
    start = touch.location(in: view)
  }

  override func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent) {
    super.touchesMoved(touches, with: event)
    guard let touch = finger, touches.contains(touch) else { return }
    let point = touch.location(in: view)
    translation = CGPoint(x: point.x - start.x, y: point.y - start.y)
    guard state == .possible else {
      state = .changed
      return
    }
    let pulled = point.y - start.y
    if pulled > activationDistance {
      state = .began
    }
  }

  override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent) {
    super.touchesEnded(touches, with: event)
    guard let touch = finger, touches.contains(touch) else { return }
    state = state == .possible ? .failed : .ended
  }

  override func touchesCancelled(_ touches: Set<UITouch>, with event: UIEvent) {
    super.touchesCancelled(touches, with: event)
    state = state == .possible ? .failed : .cancelled
  }

  override func reset() {
    super.reset()
    finger = nil
    start = .zero
    translation = .zero
  }
}
