extension TouchDispatcher {
  /// Actions can assign states, and so cause more actions. Any still owed after so many rounds wait a turn.
  private static let roundsInTurn: Int = 16

  /// Decides between the recognizers that have left `.possible`, and sends the actions that are owed.
  func settle() {
    guard hasNews || hasWaiters else { return }
    for _ in 0..<Self.roundsInTurn {
      hasNews = false
      hasWaiters = false
      for recognizer in participants {
        if recognizer.attempt.isCandidate {
          if arbitrate(recognizer) { hasNews = true } else { hasWaiters = true }
        }
        if recognizer.attempt.hasWon { sendOwedActions(of: recognizer) }
        if recognizer.isOver { mayHaveFinished = true }
      }
      guard hasNews else { return }
    }
  }

  /// Resets each recognizer whose attempt is over. The fingers that are still down are not delivered again.
  func resetFinished() {
    guard mayHaveFinished || hasNews else { return }
    let finished = participants.filter { !$0.isLive && !isTiedToALiveOne($0) }
    participants.removeAll(where: finished.contains)
    mayHaveFinished = participants.contains(where: \.isOver)
    for recognizer in finished { reset(recognizer) }
  }

  /// Resets the recognizers that are still `.possible` and have touches in this phase, in place of telling them.
  func resetUndecided(insteadOfDelivering phase: UITouch.Phase) {
    let undecided = participants.filter {
      $0.attempt.state == .possible && $0.attempt.touches.slots(in: phase) != 0
    }
    participants.removeAll(where: undecided.contains)
    for recognizer in undecided { reset(recognizer) }
    hasNews = true
  }

  private func reset(_ recognizer: UIGestureRecognizer) {
    recognizer.attempt.alarm?.cancel()
    recognizer.attempt.isResetting = true
    observer.willReset(recognizer)
    Probe.beat()
    if conditions.readsPossibleInReset { recognizer.attempt.state = .possible }
    recognizer.reset()
    observer.didReset()
    recognizer.forgetAttempt()

    recognizer.attempt = Attempt()
  }

  private func isTiedToALiveOne(_ recognizer: UIGestureRecognizer) -> Bool {
    participants.contains { other in
      other !== recognizer && other.isLive && !other.attempt.allTouches.isEmpty
        && (other.isKnownToWait(for: recognizer) || recognizer.isKnownToWait(for: other))
    }
  }

  /// Every continuous gesture's first action is in `.began`.
  private func sendOwedActions(of recognizer: UIGestureRecognizer) {
    if recognizer.attempt.wasActive, !recognizer.attempt.hasSentBegan {
      recognizer.attempt.hasSentBegan = true
      send(from: recognizer, in: .began)
    }
    if recognizer.attempt.owesChanged {
      recognizer.attempt.owesChanged = false
      if !recognizer.isOver { send(from: recognizer, in: .changed) }
    }
    if recognizer.attempt.owesFinalAction {
      send(from: recognizer, in: recognizer.attempt.state)
      recognizer.attempt.owesFinalAction = false
    }
  }

  private func send(from recognizer: UIGestureRecognizer, in state: UIGestureRecognizer.State) {
    let actual = recognizer.attempt.state
    recognizer.attempt.state = state
    Probe.beat()
    observer.willSendAction(recognizer)
    for target in recognizer.targets {
      Probe.beat()
      if let object = target.object { target.action.send(to: object, from: recognizer) }
    }
    observer.didSendAction(recognizer)
    // A handler may have ended the gesture, by disabling the recognizer.
    if actual.isTerminal || recognizer.attempt.state == state { recognizer.attempt.state = actual }
  }
}

extension UIGestureRecognizer {
  /// Its attempt is undecided or under way, or has an action still to send.
  fileprivate var isLive: Bool { !isOver || attempt.isCandidate || attempt.owesFinalAction }

  /// Without asking any delegate.
  fileprivate func isKnownToWait(for other: UIGestureRecognizer) -> Bool {
    requiredToFail.contains { $0.object === other } || attempt.requirements?.contains(other) == true
  }
}
