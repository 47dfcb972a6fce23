import TouchTranscripts

extension Check {
  /// Ten seconds after every finger lifted, a recognizer's state is not terminal.
  public static let stuck: Check = Check(
    .stuck, summary: "Ten seconds after every finger lifted, the state is not terminal.", needs: .touch
  ) { context in
    let transcript = context.transcript
    for (idle, entry) in transcript.entries.enumerated() where entry.isIdle {
      for (index, recognizer) in transcript.participants.enumerated() where recognizer.kind == .recognizer {
        guard let attempt = transcript.openAttempt(of: index, at: idle),
          let phase = transcript.entries[attempt.lastCallback].returnedPhase
        else { continue }
        // That is `cancel-ignored`, unless the recognizer put off its answer.
        if phase == .cancelled, !transcript.schedulesTimer(inCallbackEndingAt: attempt.lastCallback) {
          continue
        }
        context.report(
          .stuck(in: attempt.state, after: phase), at: transcript.entries[attempt.lastCallback],
          in: .touches(phase), caveat: recognizer.excuse,
          variety: attempt.state.isActive ? ".changed" : ".possible",
          "still .\(attempt.state.name) after every finger lifted")
      }
    }
  }
}

extension Transcript {
  /// The attempt that a recognizer is still in at an entry, with the entry at which its last callback returned.
  func openAttempt(of recognizer: Int, at entry: Int) -> (state: RecognizerState, lastCallback: Int)? {
    var state: RecognizerState?
    for index in (0..<entry).reversed() where entries[index].participant == recognizer {
      let latest = state ?? entries[index].state
      state = latest
      switch entries[index].kind {
      case .reset, .ignoredAllTouches: return nil
      case .returned:
        let hasLetGo = callback(endingAt: index).contains {
          $0.kind == .ignoredAllTouches && $0.participant == recognizer
        }
        return latest.isTerminal || hasLetGo ? nil : (latest, index)
      default: continue
      }
    }
    return nil
  }
}
