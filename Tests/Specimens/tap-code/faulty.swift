import UIKit
import UIKit.UIGestureRecognizerSubclass

/// Opens a debug menu when one finger taps ten times in a fixed order of the view's quarters.
class TapCodeGestureRecognizer: UIGestureRecognizer {
  private enum Quarter { case topLeft, topRight, bottomLeft, bottomRight }

  private var finger: UITouch?
  private var landing = CGPoint.zero
  private var timeout: Timer?
  private var stage = 0
  private var times = [TimeInterval](repeating: 0, count: 10)

  override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent) {
    timeout?.invalidate()
    guard finger == nil, touches.count == 1, let touch = touches.first else {
      state = .failed
      return
    }
    finger = touch
    landing = touch.location(in: view)
  }

  override func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent) {
    guard let point = finger?.location(in: view) else { return }
    if hypot(point.x - landing.x, point.y - landing.y) > 10 { state = .failed }
  }

  override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent) {
    finger = nil
    let bounds = view?.bounds ?? .zero
    let isLeft = landing.x < bounds.midX
    let quarter: Quarter =
      landing.y < bounds.midY ? (isLeft ? .topLeft : .topRight) : (isLeft ? .bottomLeft : .bottomRight)
    switch (stage, quarter) {
    case (0, .topLeft): stage = 1
    case (1, .bottomRight): stage = 2
    case (2, .bottomRight): stage = 3
    case (3, .topRight): stage = 4
    case (4, .bottomLeft): stage = 5
    case (5, .topLeft): stage = 6
    case (6, .topRight): stage = 7
    case (7, .topRight): stage = 8
    case (8, .bottomLeft): stage = 9
    case (9, .bottomRight): stage = 10
    default:
      state = .failed
      return
    }
    times[stage] = event.timestamp
    guard stage < 10 else {
      state = .recognized
      return
    }
    timeout = Timer.scheduledTimer(withTimeInterval: 0.6, repeats: false) { [weak self] _ in
      self?.state = .failed
    }
  }

  override func touchesCancelled(_ touches: Set<UITouch>, with event: UIEvent) { state = .failed }

  override func reset() {
    super.reset()
    timeout?.invalidate()
    finger = nil
    stage = 0
  }
}
