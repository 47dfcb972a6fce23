import TouchGenerators
import TouchTraces

/// Plays the same gestures at two versions of a subject.
@MainActor
package struct Diff {
  package var seed: UInt64
  package var device: Device = .iPhone13Pro
  package var gestures: [GestureKind] = GestureKind.all
  package var tolerance: Tolerance = .unnoticeable
  /// Of undisturbed gestures, and as many again of hostile ones.
  package var runs: Int = 5000
  package var store: FailureStore?
  private let executor: (Experiment) -> any Executor

  package init(seed: UInt64, executor: @escaping (Experiment) -> any Executor) {
    (self.seed, self.executor) = (seed, executor)
  }

  package func run(from old: any Playable, to new: any Playable) throws -> SubjectReport {
    var report = SubjectReport(name: new.name)
    var changes = Changes()
    for var experiment in [
      Experiment(subject: new, seed: seed, device: device, playing: GestureKind.any(of: gestures)),
      Experiment(subject: new, seed: seed, device: device, gestures: gestures, checks: []),
    ] {
      experiment.checks = [comparison(with: old)]
      try compare(experiment, into: &changes, &report)
    }
    let campaigns = try [old, new].map { subject in
      let experiment = Experiment(
        subject: subject, seed: seed, device: device, gestures: gestures, checks: Check.builtIn)
      let executor = executor(experiment)
      return (
        executor: executor, report: try Campaign(experiment, executor: executor, store: nil).run(.runs(runs))
      )
    }
    guard !campaigns.contains(where: { $0.report.stop == .interrupted }) else {
      throw ExecutionError.interrupted
    }
    // One search may miss what the other finds, so a finding only counts if its own trace tells the two apart.
    for (side, kind) in [(1, Difference.Kind.newFinding), (0, Difference.Kind.fixedFinding)] {
      for failure in campaigns[side].report.failures where !failure.isFlaky {
        let (check, other) = (failure.finding.check, campaigns[1 - side])
        guard
          try !other.executor.judge(.trial(failure.trial)).findings.contains(where: { $0.check == check }),
          check != Check.nondeterministicID
            || !other.report.failures.contains(where: { $0.finding.check == check })
        else { continue }
        changes.examples.append((kind("\(failure.finding.severity) \(check)"), failure))
      }
    }
    if campaigns.allSatisfy({ $0.report.failures.contains { $0.finding.check == Check.nondeterministicID } })
    {
      report.notes.append("both versions go two ways on one trace, so only their findings were compared")
      changes.examples.removeAll { Difference.Kind($0.failure.finding) != nil }
      changes.rows = []
    }
    guard report.runs > 0 || !changes.isEmpty else {
      throw ExecutionError.broken("\(new.name) dies on every gesture, so nothing was compared")
    }
    if campaigns.allSatisfy({ $0.report.recognized == 0 }) {
      report.notes.append("neither version ever recognized a gesture")
    }
    changes.examples.sort { $0.kind < $1.kind }
    for index in changes.examples.indices {
      changes.examples[index].failure.file = try store?.save(changes.examples[index].failure)
    }
    report.changes = changes
    return report
  }

  private func compare(_ experiment: Experiment, into changes: inout Changes, _ report: inout SubjectReport)
    throws
  {
    let executor = executor(experiment)
    _ = try executor.judgeAfresh(.trial(experiment.emptyTrial))
    var (deaths, shortest) = (DeathToll(), [Difference.Kind: (finding: Finding, run: Int, events: Int)]())
    try executor.search(0..<runs) { run, verdict in
      let summary = verdict.summary
      // A death is a finding, and those are compared by themselves.
      guard summary.ending == .finished else { return deaths.add(summary) == .finished }
      report.add(summary)
      let sample = Changes.Row.Sample(
        features: summary.features, wasRecognized: summary.evidence.contains(.earlierRecognition),
        isRecognized: summary.evidence.contains(.recognition), isChanged: summary.evidence.contains(.change),
        delay: summary.delay)
      changes.add(sample, to: experiment.staysInGenerator ? summary.gesture.name : Changes.hostile)
      for finding in verdict.findings {
        guard let kind = Difference.Kind(finding), summary.events < shortest[kind]?.events ?? .max else {
          continue
        }
        shortest[kind] = (finding, run, summary.events)
      }
      return true
    }
    if deaths.stop != .finished {
      report.notes.append(
        "a version \(deaths.stop == .tooManyHangs ? "hangs" : "crashes") so often that fewer gestures were compared"
      )
    }
    for (kind, found) in shortest.sorted(by: { $0.key < $1.key }) {
      var shrinker = FailureShrinker(experiment, executor: executor)
      var failure = try shrinker.shrink(
        Failure(found.finding, trial: try experiment.example(for: .run(found.run)).trial),
        origin: .run(found.run))
      guard !failure.isFlaky else { continue }
      if let known = changes.examples.firstIndex(where: { $0.kind == kind }) {
        // A hostile trace shrinks further. The plain gesture still says more of what people do.
        let plain = changes.examples[known].failure
        guard failure.trial.trace.events.count < plain.trial.trace.events.count else { continue }
        failure.finding.advice =
          plain.drawn.map { "The simplest whole gesture that shows it is a \($0)." } ?? ""
        changes.examples[known].failure = failure
      } else {
        changes.examples.append((kind, failure))
      }
    }
  }

  private func comparison(with old: any Playable) -> Check {
    let tolerance = tolerance
    return Check(id: "change", summary: "") { playback, findings in
      @MainActor func behavior(_ subject: any Playable, _ trial: Trial) -> Behavior {
        Behavior(subject.play(trial), of: trial.trace, isBrief: false)
      }
      let trial = playback.trial
      let earlier = old.play(trial)
      let (before, after) = (
        Behavior(earlier, of: trial.trace, isBrief: false),
        Behavior(playback.transcript, of: trial.trace, isBrief: false)
      )
      if before.recognition != nil { findings.evidence.insert(.earlierRecognition) }
      var differences = before == after ? [] : before.differences(to: after, within: tolerance)
      for sign in [1.0, -1] where !differences.isEmpty {
        let nudged = trial.nudged(sign)
        let kinds = behavior(old, nudged).differences(
          to: behavior(playback.subject, nudged), within: tolerance
        ).map(\.kind)
        differences.removeAll { !kinds.contains($0.kind) }
      }
      guard !differences.isEmpty else { return }
      findings.evidence.insert(.change)
      if let old = before.recognition, let new = after.recognition { findings.delay = new - old }
      for difference in differences {
        var finding = Finding(difference)
        if playback.describes {
          let sides = [("before", earlier), ("now", playback.transcript)].map {
            Pair.Side($0, trial, Timeline($1, of: trial.trace))
          }
          finding.pair = Pair(sides: sides, time: difference.time + (trial.trace.events.first?.time ?? 0))
        }
        findings.add(finding)
      }
    }
  }
}
