import TouchTraces

/// Two related runs that should have agreed, and did not.
@MainActor
struct Disagreement {
  typealias Side = (title: String, trial: Trial, transcript: Transcript)

  var severity: Severity
  var message: String
  var advice: String
  var sides: [Side]
  /// The action that only one of them sent, or that differs.
  var entry: Transcript.Entry?
  /// By default the recognizer's name, since no one function is to blame.
  var function: String?
}

extension Check {
  /// A check over related runs. Each derives its other runs from the trace, so shrinking the one trace shrinks
  /// the pair and keeps them related.
  ///
  /// A search judges one run in `period` by it, since it costs several.
  init(
    relation id: String, summary: String, period: Int, needs: Evidence? = nil,
    judge: @escaping @MainActor (Playback, inout Evidence) -> Disagreement?
  ) {
    self.init(id: id, summary: summary, needs: needs) { playback, findings in
      // A run that already shows a fault would only show it again.
      guard !playback.trace.events.isEmpty, !findings.all.contains(where: \.spoilsComparison),
        let found = judge(playback, &findings.evidence)
      else { return }
      let unrepeated = id == Self.nondeterministicID ? nil : playback.disagreementWithItself
      findings.add(playback.finding(unrepeated == nil ? id : Self.nondeterministicID, unrepeated ?? found))
    }
    (self.period, isRelation) = (period, true)
  }

  static let nondeterministicID: String = "nondeterministic"

  public static let nondeterministic: Check = Check(
    relation: nondeterministicID, summary: "One trace goes two ways, so no relation can be judged.",
    period: 16
  ) { playback, _ in playback.disagreementWithItself }
}

extension Finding {
  fileprivate var spoilsComparison: Bool { severity == .error || check == Check.nondeterministicID }
}

extension Playback {
  fileprivate var disagreementWithItself: Disagreement? {
    let again = play(trial)
    guard let parting = Parting(transcript, again, closeness: { _ in .exact }) else { return nil }
    let (first, second) = parting.outcomes(transcript, again)
    return Disagreement(
      severity: .warning, message: "one trace goes two ways: first \(first), and then \(second)",
      advice:
        "No relation was judged. Look for static state, real randomness, or the order of a set of objects.",
      sides: [("first", trial, transcript), ("again", trial, again)], entry: parting.cause(transcript, again))
  }

  fileprivate func finding(_ check: String, _ found: Disagreement) -> Finding {
    let recognizers = found.sides.map(\.transcript.recognizers).max { $0.count < $1.count } ?? []
    let recognizer = found.entry.map { recognizers[$0.recognizer] } ?? recognizers.first
    let owner = recognizers.count > 1 ? recognizer.map { $0.name + ": " } : nil
    var finding = Finding(
      check: check, severity: found.severity, message: (owner ?? "") + found.message, advice: found.advice,
      function: found.function ?? recognizer?.name ?? subject.name,
      location: (found.entry?.mark ?? recognizer?.declaration).map(Finding.Location.init), event: nil)
    if describes {
      let sides = found.sides.map {
        Pair.Side($0.title, $0.trial, Timeline($0.transcript, of: $0.trial.trace))
      }
      finding.pair = Pair(sides: sides, time: found.entry?.time ?? 0)
    }
    return finding
  }

  /// A related run under this run's conditions.
  func side(_ title: String, _ trace: Trace) -> Disagreement.Side {
    let related = Trial(trace: trace, conditions: trial.conditions)
    return (title, related, play(related))
  }
}

extension [Disagreement.Side] {
  /// The first recognition by a recognizer that did not recognize on the other side, and the side that it is on.
  var loneRecognition: (side: Int, entry: Transcript.Entry)? {
    for side in 0...1 {
      let (transcript, others) = (self[side].transcript, self[1 - side].transcript.winners)
      if let index = transcript.recognitions.first(where: {
        others & 1 << UInt64(transcript.entries[$0].recognizer % 64) == 0
      }) {
        return (side, transcript.cause(ofActionAt: index))
      }
    }
    return nil
  }
}
