extension Check {
  public static let nonFinite: Check = Check(
    id: "non-finite", summary: "An output is NaN or infinite when an action is sent.",
    needs: .output
  ) { playback, findings in
    let transcript = playback.transcript
    guard transcript.readings.contains(where: { !$0.isFinite }) else { return }
    for (index, entry) in transcript.entries.enumerated() {
      guard case .action(let range) = entry.kind else { continue }
      for reading in transcript.readings(in: range)
      where !reading.isFinite && !transcript.startedOut(as: reading) {
        let output = transcript.outputs[reading.output]
        findings.add(
          .error, at: transcript.cause(ofActionAt: index), callback: "action", in: transcript,
          "\(output.name) is \(output.text(of: reading.value)) when the action is sent in .\(entry.state.name)",
          advice:
            "A view given this value vanishes or throws. Guard the division: a distance or a time step can be zero."
        )
        // The value stays bad in later actions, which other functions cause.
        return
      }
    }
  }
}

extension Transcript {
  /// Whether the output had this very value before any touch, as a limit or a stand-in for "none" does.
  fileprivate func startedOut(as reading: Reading) -> Bool {
    func isAlike(_ a: Double, _ b: Double) -> Bool { b.isFinite || a == b || a.isNaN && b.isNaN }
    return initialReadings.contains {
      $0.output == reading.output && isAlike($0.value.x, reading.value.x)
        && isAlike($0.value.y, reading.value.y)
    }
  }

  /// The action's entry, marked with the last statement of its recognizer that led to it.
  func cause(ofActionAt index: Int) -> Entry {
    var action = entries[index]
    let turn = entries[..<index].reversed().prefix { $0.event == action.event && $0.time == action.time }
    let marked = turn.filter { $0.recognizer == action.recognizer && $0.mark != nil }
    let assignment = marked.first {
      if case .assigned = $0.kind { true } else { false }
    }
    action.mark = (assignment ?? marked.first)?.mark ?? action.mark
    return action
  }
}
