import TouchTraces

extension Check {
  public static let starvation: Check = Check(
    id: "starvation", summary: "A recognizer waits for another to fail, and that one never does."
  ) { playback, findings in
    let transcript = playback.transcript
    for (idle, waits) in transcript.lastingWaits {
      for wait in waits where !waits.contains(where: { $0.waiter == wait.awaited }) {
        let own = transcript.entries[..<idle].filter { $0.recognizer == wait.awaited }
        guard own.last?.state == .possible, let last = own.last(where: { $0.kind.returnedPhase != nil })
        else { continue }
        findings.add(
          transcript.recognizers[wait.awaited].realTimeAPI == nil ? .error : .warning, at: last,
          callback: last.kind.returnedPhase?.callback ?? "touchesEnded", in: transcript,
          "it never fails, so \(transcript.recognizers[wait.waiter].name) waits for ever",
          advice:
            "The gesture that waits is lost, and so are later ones. Set state = .failed as soon as this one is impossible."
        )
      }
    }
  }

  public static let failureCycle: Check = Check(
    id: "failure-cycle", summary: "Recognizers wait for each other to fail."
  ) { playback, findings in
    let transcript = playback.transcript
    for (idle, waits) in transcript.lastingWaits {
      func cycle(from path: [Int]) -> [Int]? {
        waits.lazy.filter { $0.waiter == path.last }.compactMap {
          $0.awaited == path[0]
            ? path + [path[0]] : path.contains($0.awaited) ? nil : cycle(from: path + [$0.awaited])
        }.first
      }
      guard let members = waits.map(\.waiter).sorted().lazy.compactMap({ cycle(from: [$0]) }).first else {
        continue
      }
      let names = members.map { transcript.recognizers[$0].name }
      findings.add(
        Finding(
          check: "failure-cycle", severity: .error, message: names.joined(separator: " waits for "),
          advice: "None of them ever fires again. Take away one of the failure requirements.",
          function: names[0],
          location: transcript.recognizers[members[0]].declaration.map(Finding.Location.init),
          event: transcript.entries[idle].event))
    }
  }
}

extension Transcript.Entry.Kind {
  fileprivate var returnedPhase: Touch.Phase? {
    if case .returned(let phase, _) = self { phase } else { nil }
  }
}

extension Transcript {
  /// At each idle entry, the recognizers that would still send an action but for one that has not failed.
  fileprivate var lastingWaits: [(idle: Int, waits: [(waiter: Int, awaited: Int)])] {
    guard recognizers.count > 1 else { return [] }
    var (found, waits) = ([(Int, [(waiter: Int, awaited: Int)])](), [(waiter: Int, awaited: Int)]())
    for (index, entry) in entries.enumerated() {
      switch entry.kind {
      case .waited(let other): waits.append((entry.recognizer, Int(other)))
      case .reset: waits.removeAll { $0.waiter == entry.recognizer || $0.awaited == entry.recognizer }
      case .action: waits.removeAll { $0.waiter == entry.recognizer }
      case .idle where !waits.isEmpty: found.append((index, waits))
      default: break
      }
    }
    return found
  }
}
