import UIKit
import UIKit.UIGestureRecognizerSubclass

/// Fires when one finger rubs left and right a few times.
class TickleGestureRecognizer: UIGestureRecognizer {
  var requiredStrokes = 3
  var strokeLength: CGFloat = 25
  private(set) var strokeCount = 0

  private var finger: UITouch?
  private var heading: CGFloat = 0
  private var turningX: CGFloat = 0

  override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent) {
    super.touchesBegan(touches, with: event)
    guard finger == nil, touches.count == 1, let touch = touches.first else {
      state = .failed
      return
    }
    finger = touch
    turningX = touch.location(in: view).x
  }

  override func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent) {
    super.touchesMoved(touches, with: event)
    guard let x = finger?.location(in: view).x else { return }
    let offset = x - turningX
    if offset * heading > 0 {
      turningX = x
    } else if abs(offset) >= strokeLength {
      heading = offset > 0 ? 1 : -1
      turningX = x
      strokeCount += 1
      if strokeCount >= requiredStrokes {
        state = .ended
      }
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
    finger = nil
    heading = 0
    turningX = 0
  }
}
