extension TouchDispatcher {
  /// Gives a new touch to the recognizers of the view that it hit, and of that view's ancestors.
  func bind(_ touch: UITouch) {
    var candidates: [UIGestureRecognizer] = []
    var next = touch.view
    while let view = next {
      candidates += view.recognizers.reversed()
      next = view.parent
    }
    for recognizer in candidates.permuted(by: conditions.recognizerOrder) where accepts(recognizer, touch) {
      enlist(recognizer)
      recognizer.attempt.touches.append(touch)
      recognizer.attempt.allTouches.append(touch)
    }
    viewDelivery.add(touch)
  }

  private func accepts(_ recognizer: UIGestureRecognizer, _ touch: UITouch) -> Bool {
    Probe.beat()
    return recognizer.isEnabled && !recognizer.isOver
      && recognizer.allows(touch.modelType)
      && !(recognizer.attempt.touches.contains { $0.modelType != touch.modelType }
        && recognizer.requiresExclusiveTouchType)
      && recognizer.shouldReceive(event)
      && recognizer.delegate.map {
        $0.gestureRecognizer(recognizer, shouldReceive: event)
          && $0.gestureRecognizer(recognizer, shouldReceive: touch)
      } ?? true
  }
}

extension Array {
  /// The permutation numbered `index`. At 0 the order is kept.
  fileprivate func permuted(by index: Int) -> [Element] {
    guard index != 0 else { return self }
    var result = self
    var rest = index.magnitude
    for position in indices {
      let choices = UInt(count - position)
      result.swapAt(position, position + Int(rest % choices))
      rest /= choices
    }
    return result
  }
}
