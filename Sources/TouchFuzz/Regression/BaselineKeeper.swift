import TouchGenerators
import TouchTraces

/// Records what a subject does with a few telling traces, and later compares it with that record.
@MainActor
package struct BaselineKeeper {
  /// Of undisturbed gestures, and as many again of hostile ones, from which the traces are picked.
  private static let candidates: Int = 3000
  /// Fixed, so that recording twice gives the same files.
  private static let seed: UInt64 = 1

  private let subject: any Playable
  private let checks: [Check]
  private let executor: (Experiment) -> any Executor

  package init(_ subject: any Playable, checks: [String], executor: @escaping (Experiment) -> any Executor) {
    (self.subject, self.executor) = (subject, executor)
    self.checks = Check.builtIn.filter { checks.contains($0.id) }
  }

  private func experiment(on device: Device, gestures: [GestureKind] = GestureKind.all) -> Experiment {
    var experiment = Experiment(
      subject: subject, seed: Self.seed, device: device, gestures: gestures, checks: checks)
    experiment.recordsBehavior = true
    return experiment
  }

  private func behavior(on trial: Trial, by executor: any Executor) throws -> Behavior {
    let verdict = try executor.judge(.trial(trial))
    var behavior = verdict.behavior ?? Behavior()
    behavior.findings = Set(
      verdict.findings.filter { $0.check != Check.nondeterministicID }.map { "\($0.severity) \($0.check)" }
    ).sorted()
    return behavior
  }

  /// The traces of an `earlier` record stay, so that its text only changes where the subject did.
  package func record(_ gestures: [GestureKind], on device: Device, after earlier: [Baseline.Entry]?) throws
    -> [Baseline.Entry]
  {
    let executor = executor(experiment(on: device, gestures: gestures))
    _ = try executor.judgeAfresh(.trial(Trial(trace: Trace(device: device, events: []))))
    var entries = try (earlier ?? []).map {
      Baseline.Entry(trace: $0.trace, behavior: try behavior(on: Trial(trace: $0.trace), by: executor))
    }
    if let earlier,
      zip(earlier, entries).allSatisfy({
        $0.behavior.differences(to: $1.behavior, within: .unnoticeable).isEmpty
      })
    {
      return entries
    }
    for trace in try tellingTraces(gestures, on: device)
    where !entries.contains(where: { $0.trace.events == trace.events }) {
      let trial = Trial(trace: trace)
      let behavior = try behavior(on: trial, by: executor)
      // One that a nudge changes would change with any harmless edit.
      let isSteady = try [1.0, -1].allSatisfy {
        let nudged = try self.behavior(on: trial.nudged($0), by: executor)
        return behavior.differences(to: nudged, within: .unnoticeable).allSatisfy(\.kind.isFinding)
      }
      if isSteady { entries.append(Baseline.Entry(trace: trace, behavior: behavior)) }
    }
    guard !entries.isEmpty else {
      throw ExecutionError.broken("\(subject.name) never does the same twice, so it has no baseline")
    }
    return entries
  }

  /// For each gesture, those at the edges of what is and is not recognized; for each hazard, the shortest run
  /// of each course through the state chart; and the trace of each finding.
  private func tellingTraces(_ gestures: [GestureKind], on device: Device) throws -> [Trace] {
    let plain = Experiment(
      subject: subject, seed: Self.seed, device: device, playing: GestureKind.any(of: gestures))
    let hostile = Experiment(
      subject: subject, seed: Self.seed, device: device, gestures: gestures, checks: [])
    var traces: [Trace] = []
    for experiment in [plain, hostile] {
      var (best, deaths, recognized) = ([String: (score: Double, run: Int)](), DeathToll(), Set<String>())
      try executor(experiment).search(0..<Self.candidates) { run, verdict in
        let (summary, features) = (verdict.summary, verdict.summary.features)
        let isRecognized = summary.evidence.contains(.recognition)
        var scores: [(String, Double)]
        if experiment.staysInGenerator {
          let group = "\(summary.gesture.name) \(isRecognized)"
          if isRecognized { recognized.insert(summary.gesture.name) }
          scores = [(group + " short", Double(summary.events))]
          if recognized.contains(summary.gesture.name) {
            scores += [
              (group + " small", features.size), (group + " large", -features.size),
              (group + " fast", -features.speed),
            ]
          }
          if isRecognized { scores.append((group + " far", -features.distance)) }
        } else {
          let hazards = try experiment.example(for: .run(run)).trial.trace.hazardsShown
          scores = hazards.map { ("\($0) \(summary.transitions) \(isRecognized)", Double(summary.events)) }
        }
        for (key, score) in scores where summary.ending == .finished && score < best[key]?.score ?? .infinity
        { best[key] = (score, run) }
        return deaths.add(summary) == .finished
      }
      traces += try Set(best.values.map(\.run)).sorted().map {
        try experiment.example(for: .run($0)).trial.trace
      }
    }
    let search = Experiment(
      subject: subject, seed: Self.seed, device: device, gestures: gestures, checks: checks)
    let report = try Campaign(search, executor: executor(search), store: nil).run(.runs(Self.candidates))
    guard report.stop != .interrupted else { throw ExecutionError.interrupted }
    return traces + report.failures.map(\.trial.trace)
  }

  /// Each kind of change gets the shortest recorded trace that shows it.
  package func compare(with entries: [Baseline.Entry], within tolerance: Tolerance, store: FailureStore?)
    throws -> SubjectReport
  {
    let executor = executor(experiment(on: entries[0].trace.device))
    var (report, changes) = (SubjectReport(name: subject.name), Changes())
    for entry in entries.sorted(by: { $0.trace.events.count < $1.trace.events.count }) {
      let trial = Trial(trace: entry.trace)
      let (old, new) = (entry.behavior, try behavior(on: trial, by: executor))
      let differences = old.differences(to: new, within: tolerance)
      report.add(
        RunSummary(events: trial.trace.events.count, evidence: new.recognition == nil ? [] : .recognition))
      let sample = Changes.Row.Sample(
        features: Features(of: entry.trace, size: .nan), wasRecognized: old.recognition != nil,
        isRecognized: new.recognition != nil,
        isChanged: !differences.isEmpty,
        delay: differences.isEmpty ? 0 : (new.recognition ?? 0) - (old.recognition ?? 0))
      changes.add(sample, to: entry.trace.label.flatMap { $0.contains(",") ? nil : $0 } ?? Changes.hostile)
      for difference in differences where !changes.examples.contains(where: { $0.kind == difference.kind }) {
        var failure = Failure(
          Finding(difference), trial: trial, verdict: try executor.judgeAfresh(.trial(trial)))
        failure.finding.event = trial.trace.events.lastIndex {
          $0.time - trial.trace.events[0].time <= difference.time + 0.001
        }
        failure.file = try store?.save(failure)
        changes.examples.append((difference.kind, failure))
      }
    }
    report.changes = changes
    return report
  }
}

extension Difference.Kind {
  fileprivate var isFinding: Bool { self == .newFinding(subject) || self == .fixedFinding(subject) }
}

extension Trace {
  /// Seconds with no event that count as a rest.
  private static let rest: Double = 0.5

  /// What is hard about it, in words that only serve to tell traces apart.
  fileprivate var hazardsShown: Set<String> {
    var (shown, validator) = (Set(["any"]), TraceValidator())
    for (index, event) in events.enumerated() {
      let (before, gap) = (validator.down.count, index > 0 ? event.time - events[index - 1].time : .nan)
      _ = validator.accept(event)
      let change = event.fingerChange
      if event.touches[0].phase == .cancelled { shown.insert("cancel") }
      if change > 0, before > 0 { shown.insert("joins \(validator.down.count)") }
      if change < 0 {
        shown.insert(validator.down.isEmpty ? change < -1 ? "lifts together" : "any" : "leaves")
      }
      if gap > Self.rest { shown.insert(before > 0 ? "rest" : "pause") }
      if gap == 0 { shown.insert("equal times") }
    }
    return shown
  }
}
