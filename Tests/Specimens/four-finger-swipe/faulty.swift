import UIKit.UIGestureRecognizerSubclass

/// Fires once when four fingers have all travelled upwards far enough.
class FourFingerSwipeGestureRecognizer: UIGestureRecognizer {
  var requiredDistance: CGFloat = 50
  private(set) var distance: CGFloat = 0

  private struct Track {
    let touch: UITouch
    let startY: CGFloat
  }

  private var slots = [Track?](repeating: nil, count: 4)
  private var cursor = 0

  private var tracks: [Track] {
    return slots.compactMap { $0 }
  }

  override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent) {
    super.touchesBegan(touches, with: event)
    for touch in touches {
      if tracks.count > slots.count {
        state = .failed
        return
      }
      while slots[cursor] != nil {
        cursor = (cursor + 1) % slots.count
      }
      slots[cursor] = Track(touch: touch, startY: touch.location(in: view).y)
    }
  }

  override func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent) {
    super.touchesMoved(touches, with: event)
    guard tracks.count == slots.count else { return }
    let rises = tracks.map { $0.startY - $0.touch.location(in: view).y }
    distance = rises.min() ?? 0
    if distance >= requiredDistance {
      state = .recognized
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
    slots = [Track?](repeating: nil, count: 4)
    cursor = 0
    distance = 0
  }
}
