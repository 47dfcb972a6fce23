import TouchTranscripts

extension Check {
  /// A recognizer waits for another to fail, and that one never does.
  public static let starvation: Check = Check(
    .starvation, summary: "A recognizer waits for another to fail, and that one never does.", needs: .company
  ) { context in
    let transcript = context.transcript
    for (idle, waits) in transcript.lastingWaits {
      for wait in waits {
        let isInChain = waits.contains { $0.waiter == wait.awaited }
        guard !isInChain, let attempt = transcript.openAttempt(of: wait.awaited, at: idle),
          attempt.state == .possible
        else { continue }
        let callback = transcript.entries[attempt.lastCallback]
        context.report(
          .starvation, at: callback, in: .touches(callback.returnedPhase ?? .ended),
          caveat: transcript.participants[wait.awaited].realTimeAPI.map(Caveat.realTime),
          "it never fails, so \(transcript.participants[wait.waiter].name) waits for ever")
      }
    }
  }

  /// Recognizers wait for each other to fail.
  public static let failureCycle: Check = Check(
    .failureCycle, summary: "Recognizers wait for each other to fail.", needs: .company
  ) { context in
    let transcript = context.transcript
    for (idle, waits) in transcript.lastingWaits {
      let starts = waits.map(\.waiter).sorted()
      guard let cycle = starts.lazy.compactMap({ waits.cycle(continuing: [$0]) }).first else { continue }
      let members = cycle.map { transcript.participants[$0] }
      var finding = context.finding(
        .failureCycle, members.map(\.name).joined(separator: " waits for "),
        culprit: Culprit(type: members[0].type, function: members[0].name))
      finding.location = transcript[members[0].declaration]?.location
      finding.event = transcript.entries[idle].event
      if members.contains(where: \.settlesByItself) {
        finding.caveats = [.onlyIf(clause: "the system lets a scroll view's own recognizer wait for ever")]
      }
      context.add(finding)
    }
  }
}

/// A recognizer that would send an action, but for another that has not failed.
private struct Wait {
  let waiter: Int
  let awaited: Int
}

extension [Wait] {
  /// The recognizers of a cycle that starts with `path`, with the first of them again at the end.
  fileprivate func cycle(continuing path: [Int]) -> [Int]? {
    for wait in self where wait.waiter == path.last {
      if wait.awaited == path[0] { return path + [path[0]] }
      if !path.contains(wait.awaited), let cycle = cycle(continuing: path + [wait.awaited]) { return cycle }
    }
    return nil
  }
}

extension Transcript {
  /// The waits that are still open at each idle entry.
  fileprivate var lastingWaits: [(idle: Int, waits: [Wait])] {
    guard recognizerCount > 1 else { return [] }
    var found: [(idle: Int, waits: [Wait])] = []
    var waits: [Wait] = []
    for (index, entry) in entries.enumerated() {
      switch entry.kind {
      case .waited(let other): waits.append(Wait(waiter: entry.participant, awaited: Int(other)))
      case .reset: waits.removeAll { $0.waiter == entry.participant || $0.awaited == entry.participant }
      case .action where !waits.isEmpty: waits.removeAll { $0.waiter == entry.participant }
      case .idle where !waits.isEmpty: found.append((index, waits))
      default: break
      }
    }
    return found
  }
}
