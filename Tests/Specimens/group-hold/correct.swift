import UIKit
import UIKit.UIGestureRecognizerSubclass

/// Fires when two or more fingers stay put for a moment after the last of them landed.
final class GroupHoldGestureRecognizer: UIGestureRecognizer {
  var holdDuration: TimeInterval = 0.48
  var allowableMovement: CGFloat = 14
  private(set) var fingerCount = 0

  private var landings: [UITouch: CGPoint] = [:]
  private var pending: DispatchWorkItem?

  private func startCountdown() {
    pending?.cancel()
    let work = DispatchWorkItem { [weak self] in
      guard let self = self else { return }
      self.fingerCount = self.landings.count
      self.state = self.fingerCount >= 2 ? .recognized : .failed
    }
    pending = work
    DispatchQueue.main.asyncAfter(deadline: .now() + holdDuration, execute: work)
  }

  override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent) {
    super.touchesBegan(touches, with: event)
    for touch in touches {
      landings[touch] = touch.location(in: view)
    }
    startCountdown()
  }

  override func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent) {
    super.touchesMoved(touches, with: event)
    let strayed = touches.contains { touch in
      guard let landing = landings[touch] else { return false }
      let point = touch.location(in: view)
      return hypot(point.x - landing.x, point.y - landing.y) > allowableMovement
    }
    if strayed {
      state = .failed
    }
  }

  override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent) {
    super.touchesEnded(touches, with: event)
    state = .failed
  }

  override func touchesCancelled(_ touches: Set<UITouch>, with event: UIEvent) {
    super.touchesCancelled(touches, with: event)
    state = .failed
  }

  override func reset() {
    super.reset()
    pending?.cancel()
    pending = nil
    landings.removeAll()
    fingerCount = 0
  }
}
