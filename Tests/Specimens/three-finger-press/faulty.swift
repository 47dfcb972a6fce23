import UIKit
import UIKit.UIGestureRecognizerSubclass

/// Begins after three fingers have been held down, and lasts until the last one leaves.
final class ThreeFingerPressGestureRecognizer: UIGestureRecognizer {
  var minimumPressDuration: TimeInterval = 0.38
  private(set) var fingerCount = 0

  private var timer: Timer?

  override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent) {
    super.touchesBegan(touches, with: event)
    fingerCount += touches.count
    guard state == .possible else {
      state = .changed
      return
    }
    if fingerCount > 3 {
      state = .failed
    } else if fingerCount == 3 {
      timer = Timer.scheduledTimer(withTimeInterval: minimumPressDuration, repeats: false) { [weak self] _ in
        guard let self = self, self.state == .possible else { return }
        self.state = .began
      }
    }
  }

  override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent) {
    super.touchesEnded(touches, with: event)
    guard state != .possible else {
      state = .failed
      return
    }
    fingerCount -= 1
    state = fingerCount == 0 ? .ended : .changed
  }

  override func touchesCancelled(_ touches: Set<UITouch>, with event: UIEvent) {
    super.touchesCancelled(touches, with: event)
    state = state == .possible ? .failed : .cancelled
  }

  override func reset() {
    super.reset()
    timer?.invalidate()
    timer = nil
    fingerCount = 0
  }
}
