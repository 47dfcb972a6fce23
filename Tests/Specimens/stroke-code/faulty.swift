import UIKit
import UIKit.UIGestureRecognizerSubclass

/// Opens a debug menu when one finger draws up, right, down, left, down, right, up, left, up, right without lifting.
class StrokeCodeGestureRecognizer: UIGestureRecognizer {
  private enum Heading { case up, right, down, left }

  private var finger: UITouch?
  private var anchor = CGPoint.zero
  private var heading: Heading?
  private var stage = 0
  private var legs = [CGFloat](repeating: 0, count: 10)

  override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent) {
    guard finger == nil, touches.count == 1, let touch = touches.first else {
      state = .failed
      return
    }
    finger = touch
    anchor = touch.location(in: view)
  }

  override func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent) {
    guard let point = finger?.location(in: view) else { return }
    let dx = point.x - anchor.x
    let dy = point.y - anchor.y
    guard hypot(dx, dy) > 24 else { return }
    anchor = point
    let next: Heading = abs(dx) > abs(dy) ? (dx > 0 ? .right : .left) : (dy > 0 ? .down : .up)
    guard next != heading else { return }
    heading = next
    switch (stage, next) {
    case (0, .up): stage = 1
    case (1, .right): stage = 2
    case (2, .down): stage = 3
    case (3, .left): stage = 4
    case (4, .down): stage = 5
    case (5, .right): stage = 6
    case (6, .up): stage = 7
    case (7, .left): stage = 8
    case (8, .up): stage = 9
    case (9, .right): stage = 10
    default:
      state = .failed
      return
    }
    legs[stage] = hypot(dx, dy)
    if stage == 10 { state = .recognized }
  }

  override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent) { state = .failed }

  override func touchesCancelled(_ touches: Set<UITouch>, with event: UIEvent) { state = .failed }

  override func reset() {
    super.reset()
    finger = nil
    heading = nil
    stage = 0
  }
}
