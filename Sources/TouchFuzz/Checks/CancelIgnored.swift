extension Check {
  public static let cancelIgnored: Check = Check(
    id: "cancel-ignored",
    summary: "The system cancels every touch, and the gesture goes on or is recognized.",
    needs: .cancellation
  ) { playback, findings in
    let transcript = playback.transcript
    for (index, entry) in transcript.entries.enumerated() {
      guard case .returned(.cancelled, fingers: 0) = entry.kind else { continue }
      let recognizer = transcript.recognizers[entry.recognizer]
      let callback = transcript.callback(endingAt: index).filter { $0.recognizer == entry.recognizer }
      func add(_ severity: Severity, at entry: Transcript.Entry, _ message: String, advice: String) {
        findings.add(
          severity, at: entry, callback: "touchesCancelled", in: transcript, message, advice: advice)
      }
      if entry.state == .ended {
        let assignment = callback.first { $0.state == .ended } ?? entry
        if callback[0].state == .possible {
          add(
            .error, at: assignment, "recognized because its touches were cancelled",
            advice: "A phone call or an alert fires the action. Set state = .failed in touchesCancelled.")
        } else {
          add(
            .warning, at: assignment, "a cancelled gesture finishes as .ended",
            advice:
              "Targets commit what the user never finished. Set state = .cancelled, unless this is meant.")
        }
      } else if !entry.state.isTerminal {
        // One that sets a timer going, as for an animation, is only late. If it never ends, it is `stuck`.
        let isLate = transcript.schedulesTimer(inCallbackEndingAt: index)
        add(
          recognizer.isExcused || isLate ? .warning : .error, at: entry,
          "still .\(entry.state.name) after every touch was cancelled",
          advice: recognizer.excuse
            ?? (isLate
              ? "It leaves its answer to a timer, and a new touch may come first."
              : "The gesture outlives its fingers. Set state = .\(entry.state.isActive ? "cancelled" : "failed") in touchesCancelled.")
        )
      }
    }
  }
}
