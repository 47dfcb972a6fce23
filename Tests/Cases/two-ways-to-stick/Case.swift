import UIKit

// Two faults at one lift: a tap stays .possible, and a long drag stays .changed.
final class LeanRecognizer: UIGestureRecognizer {
  private var start = CGPoint.zero

  override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent) {
    if state == .possible, let touch = touches.first { start = touch.location(in: nil) }
  }
  override func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent) {
    if state == .possible, let touch = touches.first, abs(touch.location(in: nil).x - start.x) > 20 {
      state = .began
    }
  }
  override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent) {
    if state == .began { state = .ended }
  }
  override func touchesCancelled(_ touches: Set<UITouch>, with event: UIEvent) { state = .cancelled }
}
