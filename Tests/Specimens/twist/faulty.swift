import UIKit
import UIKit.UIGestureRecognizerSubclass

/// Reports how far two fingers have turned around each other, in radians.
class TwistGestureRecognizer: UIGestureRecognizer {
  private(set) var rotation: CGFloat = 0

  private let minimumSpan: CGFloat = 16
  private var fingers: [UITouch] = []
  private var lastAxis: CGVector?

  private func currentAxis() -> CGVector? {
    guard fingers.count == 2 else { return nil }
    let a = fingers[0].location(in: view)
    let b = fingers[1].location(in: view)
    let axis = CGVector(dx: b.x - a.x, dy: b.y - a.y)
    return hypot(axis.dx, axis.dy) >= minimumSpan ? axis : nil
  }

  override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent) {
    super.touchesBegan(touches, with: event)
    if fingers.count + touches.count <= 2 {
      fingers.append(contentsOf: touches)
      lastAxis = currentAxis()
    } else if state == .possible {
      state = .failed
    } else {
      for touch in touches { ignore(touch, for: event) }
    }
  }

  override func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent) {
    super.touchesMoved(touches, with: event)
    guard let axis = currentAxis() else { return }
    defer { lastAxis = axis }
    guard let last = lastAxis else { return }

    let cross = last.dx * axis.dy - last.dy * axis.dx
    let dot = last.dx * axis.dx + last.dy * axis.dy
    let step = atan2(cross, dot).remainder(dividingBy: .pi)
    rotation = (rotation + step).truncatingRemainder(dividingBy: 2 * .pi)

    if state != .possible {
      state = .changed
    } else if abs(rotation) > 0.15 {
      state = .began
    }
  }

  override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent) {
    super.touchesEnded(touches, with: event)
    guard fingers.contains(where: touches.contains) else { return }
    state = state == .possible ? .failed : .ended
  }

  override func touchesCancelled(_ touches: Set<UITouch>, with event: UIEvent) {
    super.touchesCancelled(touches, with: event)
    state = state == .possible ? .failed : .cancelled
  }

  override func reset() {
    super.reset()
    fingers.removeAll()
    lastAxis = nil
    rotation = 0
  }
}
