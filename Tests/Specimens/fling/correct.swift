import UIKit
import UIKit.UIGestureRecognizerSubclass

/// A one-finger drag that reports its velocity in points per second.
final class FlingGestureRecognizer: UIGestureRecognizer {
  private(set) var translation = CGPoint.zero
  private(set) var velocity = CGVector.zero

  private let horizon: TimeInterval = 0.0935
  private var finger: UITouch?
  private var start = CGPoint.zero
  private var samples: [(time: TimeInterval, point: CGPoint)] = []

  private func record(_ touch: UITouch) {
    let point = touch.location(in: view)
    samples.append((touch.timestamp, point))
    samples.removeAll { touch.timestamp - $0.time > horizon }
    translation = CGPoint(x: point.x - start.x, y: point.y - start.y)
    guard let oldest = samples.first else { return }
    let elapsed = CGFloat(max(touch.timestamp - oldest.time, horizon / 2))
    velocity = CGVector(
      dx: (point.x - oldest.point.x) / elapsed,
      dy: (point.y - oldest.point.y) / elapsed)
  }

  override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent) {
    super.touchesBegan(touches, with: event)
    guard finger == nil, touches.count == 1, let touch = touches.first else {
      velocity = .zero
      state = state == .possible ? .failed : .cancelled
      return
    }
    finger = touch
    start = touch.location(in: view)
    record(touch)
  }

  override func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent) {
    super.touchesMoved(touches, with: event)
    guard let touch = finger else { return }
    record(touch)
    if state != .possible {
      state = .changed
    } else if hypot(translation.x, translation.y) > 10 {
      state = .began
    }
  }

  override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent) {
    super.touchesEnded(touches, with: event)
    touches.forEach(record)
    state = state == .possible ? .failed : .ended
  }

  override func touchesCancelled(_ touches: Set<UITouch>, with event: UIEvent) {
    super.touchesCancelled(touches, with: event)
    velocity = .zero
    state = state == .possible ? .failed : .cancelled
  }

  override func reset() {
    super.reset()
    finger = nil
    start = .zero
    samples.removeAll()
    translation = .zero
    velocity = .zero
  }
}
