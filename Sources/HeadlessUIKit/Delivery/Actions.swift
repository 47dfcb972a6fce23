extension TouchDispatcher {
  /// Actions can assign states, and so cause more actions. Any still owed after so many rounds wait a turn.
  private static let roundsInTurn: Int = 16

  /// Decides between the recognizers that have left `.possible`, and sends the actions that are owed.
  func settle() {
    for _ in 0..<Self.roundsInTurn {
      var isSettled = true
      for recognizer in participants {
        if recognizer.attempt.isCandidate, arbitrate(recognizer) { isSettled = false }
        if recognizer.attempt.hasWon, sendOwedActions(of: recognizer) { isSettled = false }
      }
      if isSettled { return }
    }
  }

  /// Resets each recognizer whose attempt is over. The fingers that are still down are not delivered again.
  func resetFinished() {
    guard participants.contains(where: \.isReadyForReset) else { return }
    let finished = participants.filter(\.isReadyForReset)
    participants.removeAll(where: \.isReadyForReset)
    for recognizer in finished {
      recognizer.attempt.alarm?.cancel()
      recognizer.attempt.isResetting = true
      observer.willReset(recognizer)
      Probe.beat()
      if settings.readsPossibleInReset { recognizer.returnToPossible() }
      recognizer.reset()
      observer.didReset()
      recognizer.forgetAttempt()
      recognizer.argumentLog?.values = []
      if !settings.readsPossibleInReset { recognizer.returnToPossible() }
      recognizer.attempt = Attempt()
    }
  }

  /// Returns whether any was sent. Every continuous gesture's first action is in `.began`.
  private func sendOwedActions(of recognizer: UIGestureRecognizer) -> Bool {
    let owed = recognizer.attempt.owedAction
    let owesFinal = recognizer.attempt.owesFinalAction
    guard owed != nil || owesFinal else { return false }
    let final = recognizer.attempt.state
    (recognizer.attempt.owedAction, recognizer.attempt.owesFinalAction) = (nil, false)
    if recognizer.attempt.wasActive, !recognizer.attempt.hasSentBegan {
      recognizer.attempt.hasSentBegan = true
      send(from: recognizer, in: .began)
      if owed == .changed, !recognizer.isOver { send(from: recognizer, in: .changed) }
    } else if let owed, !owesFinal {
      send(from: recognizer, in: owed)
    }
    if owesFinal { send(from: recognizer, in: final) }
    return true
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
    if actual.isTerminal { recognizer.attempt.owesFinalAction = false }
    if actual.isTerminal || recognizer.attempt.state == state { recognizer.attempt.state = actual }
  }
}

extension UIGestureRecognizer {
  /// Through the setter, since a subclass may clean up when it sees its state change.
  fileprivate func returnToPossible() {
    attempt.isModelAssigning = true
    state = .possible
    (attempt.state, attempt.isModelAssigning) = (.possible, false)
  }

  fileprivate var isReadyForReset: Bool { isOver && !attempt.isCandidate && !attempt.owesFinalAction }
}
