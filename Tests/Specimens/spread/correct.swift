import UIKit

/// Scales with the average distance of two or more fingers from their centre.
class SpreadGestureRecognizer: UIGestureRecognizer {
  private(set) var scale: CGFloat = 1

  private var fingers = Set<UITouch>()
  private var lastRadius: CGFloat = 0

  private func currentRadius() -> CGFloat {
    let points = fingers.map { $0.location(in: view) }
    let count = CGFloat(points.count)
    let centerX = points.map { $0.x }.sorted().reduce(0, +) / count
    let centerY = points.map { $0.y }.sorted().reduce(0, +) / count
    let distances = points.map { hypot($0.x - centerX, $0.y - centerY) }
    let radius = distances.sorted().reduce(0, +) / count
    return max(radius, 8)
  }

  override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent) {
    super.touchesBegan(touches, with: event)
    fingers.formUnion(touches)
    lastRadius = currentRadius()
  }

  override func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent) {
    super.touchesMoved(touches, with: event)
    guard fingers.count >= 2 else { return }
    let radius = currentRadius()
    scale *= radius / lastRadius
    lastRadius = radius
    if state != .possible {
      state = .changed
    } else if abs(scale - 1) > 0.12 {
      state = .began
    }
  }

  override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent) {
    super.touchesEnded(touches, with: event)
    fingers.subtract(touches)
    if fingers.count >= 2 {
      lastRadius = currentRadius()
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
    fingers.removeAll()
    lastRadius = 0
    scale = 1
  }
}
