extension TouchDispatcher {
  /// Lets a recognizer that has left `.possible` through, or fails it. Returns false if it has to wait.
  func arbitrate(_ candidate: UIGestureRecognizer) -> Bool {
    Probe.beat()
    let others = participants.filter { $0 !== candidate }
    let required = candidate.attempt.requirements ?? others.filter { candidate.waits(for: $0) }
    candidate.attempt.requirements = required
    if required.contains(where: { $0.attempt.hasWon }) { return fail(candidate) }
    let pending = required.filter(\.isContending)
    guard pending.isEmpty else {
      for other in pending where !candidate.attempt.hasWaited { observer.didWait(candidate, for: other) }
      candidate.attempt.hasWaited = true
      return false
    }
    let rivals = others.filter { $0.isContending && $0.sharesViews(with: candidate) }
    if rivals.contains(where: { $0.attempt.hasWon && $0.prevents(candidate) }) {
      return fail(candidate)
    }
    // A delegate may have disabled it.
    guard candidate.attempt.isCandidate else { return true }
    candidate.attempt.hasWon = true
    if candidate.attempt.hasWaited { candidate.didWinAfterWaiting() }
    for other in others where other.isContending && !other.attempt.hasWon {
      if other.waits(for: candidate) || rivals.contains(other) && candidate.prevents(other) { fail(other) }
    }
    if candidate.cancelsTouchesInView { viewDelivery.cancel(candidate.attempt.allTouches, event: event) }
    return true
  }

  @discardableResult
  private func fail(_ recognizer: UIGestureRecognizer) -> Bool {
    recognizer.impose(.failed)
    return true
  }

}

extension UIGestureRecognizer {
  /// It is in an attempt that has not failed or been cancelled.
  var isContending: Bool {
    attempt.isEnlisted && attempt.state != .failed && attempt.state != .cancelled
      && (attempt.state != .possible || !attempt.allTouches.isEmpty)
  }

  fileprivate func waits(for other: UIGestureRecognizer) -> Bool {
    requiredToFail.contains { $0.object === other }
      || shouldRequireFailure(of: other) || other.shouldBeRequiredToFail(by: self)
      || delegate?.gestureRecognizer(self, shouldRequireFailureOf: other) == true
      || other.delegate?.gestureRecognizer(other, shouldBeRequiredToFailBy: self) == true
  }

  fileprivate func prevents(_ other: UIGestureRecognizer) -> Bool {
    canPrevent(other) && other.canBePrevented(by: self)
      && delegate?.gestureRecognizer(self, shouldRecognizeSimultaneouslyWith: other) != true
      && other.delegate?.gestureRecognizer(other, shouldRecognizeSimultaneouslyWith: self) != true
  }

  /// Recognizers on views side by side never compete.
  fileprivate func sharesViews(with other: UIGestureRecognizer) -> Bool {
    guard let mine = attachedView, let theirs = other.attachedView else { return false }
    return mine.isDescendant(of: theirs) || theirs.isDescendant(of: mine)
  }
}
