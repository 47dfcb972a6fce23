import TouchTraces
import TouchTranscripts

extension Check {
  /// An output is NaN or infinite.
  public static let nonFinite: Check = Check(
    .nonFinite, summary: "An output is NaN or infinite.", needs: .output
  ) { context in
    let transcript = context.transcript
    // The value stays bad in later actions, which other functions cause, so only the first is reported.
    for (index, reading) in transcript.readings.enumerated() {
      guard let value = reading.value, !value.isFinite else { continue }
      let output = transcript.outputs[reading.output]
      if output.startedOut(as: value) { continue }
      let observation = "\(output.title) is \(output.text(of: value))"
      if let action = transcript.firstAction(showing: index) {
        return context.report(
          .nonFinite, at: transcript.cause(ofActionAt: action), in: .action,
          caveat: transcript.followsSeveralCallbacks(action) ? .guessedPlace : nil,
          observation + " when the action is sent in .\(transcript.entries[action].state.name)")
      }
      if output.owner == nil { return context.report(.nonFinite, atReading: index, observation) }
    }
  }
}

extension Output {
  /// Whether the output had this very value before any touch, as a limit or a stand-in for "none" does.
  fileprivate func startedOut(as value: Point) -> Bool {
    func isAlike(_ initial: Double, _ now: Double) -> Bool {
      now.isFinite || initial == now || initial.isNaN && now.isNaN
    }
    guard let initial else { return false }
    return isAlike(initial.x, value.x) && isAlike(initial.y, value.y)
  }
}

extension Transcript {
  /// The first action of the output's recognizer at which a reading holds.
  fileprivate func firstAction(showing reading: Int) -> Int? {
    let output = readings[reading].output
    guard let owner = outputs[output].owner else { return nil }
    let action = entries.firstIndex { $0.isAction && $0.participant == owner && $0.readingCount > reading }
    return action.flatMap { self.reading(of: output, at: $0) == reading ? $0 : nil }
  }
}
