import UIKit
import UIKit.UIGestureRecognizerSubclass

/// A pan that has to start near the left edge of its view, for interactive dismissal.
final class EdgeSwipeGestureRecognizer: UIPanGestureRecognizer {
  var edgeWidth: CGFloat = 44
  private(set) var progress: CGFloat = 0

  private var hasStarted = false

  override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent) {
    super.touchesBegan(touches, with: event)
    guard !hasStarted else { return }
    hasStarted = true
    if touches.contains(where: { $0.location(in: view).x > edgeWidth }) {
      state = .failed
    }
  }

  override func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent) {
    super.touchesMoved(touches, with: event)
    guard let width = view?.bounds.width, width > 0 else { return }
    progress = min(max(translation(in: view).x / width, 0), 1)
  }

  override func touchesCancelled(_ touches: Set<UITouch>, with event: UIEvent) {
    progress = 0
    super.touchesEnded(touches, with: event)
  }

  override func reset() {
    super.reset()
    hasStarted = false
    progress = 0
  }
}
