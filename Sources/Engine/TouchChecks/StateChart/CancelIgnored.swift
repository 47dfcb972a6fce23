import TouchTranscripts

extension Check {
  /// The system cancels every touch, and the gesture goes on or is recognized.
  public static let cancelIgnored: Check = Check(
    .cancelIgnored, summary: "The system cancels every touch, and the gesture goes on or is recognized.",
    needs: .cancellation, demand: Demand(controls: 0, needsNormalBehavior: true)
  ) { context in
    context.judgeCommitments()
    for (index, entry) in context.transcript.entries.enumerated() {
      guard case .returned(.cancelled, fingers: 0) = entry.kind,
        context.transcript.participants[entry.participant].kind == .recognizer
      else { continue }
      if entry.state == .ended {
        context.reportEnding(inCallbackEndingAt: index)
      } else if !entry.state.isTerminal {
        context.reportSurvival(ofCallbackEndingAt: index)
      }
    }
  }
}

extension CheckContext {
  fileprivate mutating func reportEnding(inCallbackEndingAt index: Int) {
    let entry = transcript.entries[index]
    let callback = transcript.callback(endingAt: index).filter { $0.participant == entry.participant }
    let assignment = callback.first { $0.state == .ended } ?? entry
    if callback[0].state == .possible {
      report(
        .recognizedOnCancel, at: assignment, in: .touches(.cancelled),
        "recognized because its touches were cancelled")
    } else {
      report(
        .endedOnCancel, at: assignment, in: .touches(.cancelled), "a cancelled gesture finishes as .ended")
    }
  }

  fileprivate mutating func reportSurvival(ofCallbackEndingAt index: Int) {
    let entry = transcript.entries[index]
    // A recognizer that sets a timer going, as for an animation, is only late. If it never ends, it is `stuck`.
    let isLate = transcript.schedulesTimer(inCallbackEndingAt: index)
    report(
      isLate ? .cancelLeftToTimer(in: entry.state) : .aliveAfterCancel(in: entry.state), at: entry,
      in: .touches(.cancelled), caveat: transcript.participants[entry.participant].excuse,
      "still .\(entry.state.name) after every touch was cancelled")
  }
}
