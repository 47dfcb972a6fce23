import UIKit

// A small recognizer for each of ten kinds of bug that are reported against public gesture libraries.

/// A sound drag by the centroid of its fingers, for the others to spoil.
class SoundDrag: UIGestureRecognizer {
  var translation: CGPoint = .zero

  override func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent) {
    for touch in touches {
      translation.x +=
        (touch.location(in: nil).x - touch.previousLocation(in: nil).x) / CGFloat(numberOfTouches)
      translation.y +=
        (touch.location(in: nil).y - touch.previousLocation(in: nil).y) / CGFloat(numberOfTouches)
    }
    if state != .possible {
      state = .changed
    } else if isFarEnough(touches) {
      state = .began
    }
  }

  override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent) {
    if touches.count == numberOfTouches { state = state == .possible ? .failed : .ended }
  }

  override func touchesCancelled(_ touches: Set<UITouch>, with event: UIEvent) { state = .cancelled }

  override func reset() { translation = .zero }

  func isFarEnough(_ touches: Set<UITouch>) -> Bool { hypot(translation.x, translation.y) > 10 }
}

/// 1: the drag outlives a cancelled finger.
class DeafToCancel: SoundDrag {
  override func touchesCancelled(_ touches: Set<UITouch>, with event: UIEvent) {}
}

/// 2: the gap between two fingers is taken for a drag.
class LeapingDrag: SoundDrag {
  private var start: CGPoint?

  override func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent) {
    super.touchesMoved(touches, with: event)
    let (point, start) = (location(in: nil), start ?? location(in: nil))
    if state != .possible { translation = CGPoint(x: point.x - start.x, y: point.y - start.y) }
    self.start = start
  }

  override func reset() { (translation, start) = (.zero, nil) }
}

/// 3: the direction of a move that has no length is 0/0.
class DividingDrag: SoundDrag {
  private(set) var slope: CGFloat = 0

  override func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent) {
    super.touchesMoved(touches, with: event)
    slope = touches.reduce(0) { sum, touch in
      let (to, from) = (touch.location(in: nil), touch.previousLocation(in: nil))
      return sum + (to.y - from.y) / hypot(to.x - from.x, to.y - from.y)
    }
  }
}

/// 4: the rotation snaps from 180 to -180 degrees.
class SnappingTwist: UIRotationGestureRecognizer {
  override func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent) {
    super.touchesMoved(touches, with: event)
    rotation = rotation.remainder(dividingBy: 2 * .pi)
  }
}

/// 5: the translation is not cleared, so the next touch begins at once.
class LeakingDrag: SoundDrag {
  override func reset() {}
}

/// 6: the distance is judged by the sample.
class PerSampleDrag: SoundDrag {
  override func isFarEnough(_ touches: Set<UITouch>) -> Bool {
    touches.contains { abs($0.location(in: nil).x - $0.previousLocation(in: nil).x) > 10 }
  }
}

/// 7: the hold fires for a touch that is gone.
class UndyingHold: SoundDrag {
  override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent) {
    DispatchQueue.main.asyncAfter(deadline: .now() + 0.5) {
      if self.state == .possible { self.state = .ended }
    }
  }
}

/// 8: the pinch asks for a second touch when one is left.
class GreedyPinch: UIPinchGestureRecognizer {
  var secondFinger: CGPoint { location(ofTouch: 1, in: view) }
}

/// 9: the velocity is only updated by moves.
class SlidingDrag: SoundDrag {
  private(set) var velocity: CGPoint = .zero

  override func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent) {
    let before = translation
    super.touchesMoved(touches, with: event)
    velocity = CGPoint(x: (translation.x - before.x) * 60, y: (translation.y - before.y) * 60)
  }
}

/// 10: two fingers that lift together are counted as one.
class MiscountingDrag: SoundDrag {
  override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent) {
    if numberOfTouches == 1 { state = state == .possible ? .failed : .ended }
  }
}
