import TouchChecks
import TouchGenerators
import TouchSearch
import TouchTraces
import TouchTranscripts

/// Records what a subject does with a few telling traces, and later compares it with that record.
@MainActor
package struct BaselineKeeper {
  /// `refusal` says why the trial's situation could not be played.
  private typealias Played = (record: Baseline.Record, summary: RunSummary, refusal: String?)

  private static let shiftsWithinAPoint: [Point] = [0, 0.34, 0.67].flatMap { x in
    [0, 0.34, 0.67].map { Point(x: x, y: $0) }
  }

  private let driver: any Driver
  private let checks: [Check]
  private let makeExecutor: MakeExecutor

  package init(_ driver: any Driver, checks: [CheckID], executor: @escaping MakeExecutor) {
    self.driver = driver
    self.checks = Check.builtIn.filter { checks.contains($0.key) }
    makeExecutor = executor
  }

  /// The traces of an `earlier` record stay, so that its text only changes where the subject did. More are picked
  /// if it did change, or if `gestures` or `device` is not the default.
  package func record(_ gestures: [GestureKind], on device: Device, after earlier: [Baseline.Record]?) throws
    -> RecordResult
  {
    let executor = try preparedExecutor(on: device)
    var result = RecordResult(modelRevision: driver.profile.revision)
    func keep(_ played: Played) {
      result.records.append(played.record)
      result.tally.add(played.summary)
    }
    for old in earlier ?? [] {
      let played = try play(old.trial, with: executor)
      if played.refusal == nil { keep(played) }
    }
    let isDefault = gestures.map(\.name) == GestureKind.all.map(\.name) && device == .iPhone13Pro
    if let earlier, isDefault, earlier.count == result.records.count,
      zip(earlier, result.records).allSatisfy(isUnchanged)
    {
      return result
    }

    var picked: [Played] = []
    let picker = TellingTraces(driver: driver, device: device, gestures: gestures, makeExecutor: makeExecutor)
    for trial in try picker.trials(judgedBy: checks) {
      let isOfTrial = { (record: Baseline.Record) in
        record.trace.events == trial.trace.events && record.trial.conditions == trial.conditions
      }
      if result.records.contains(where: isOfTrial) || picked.contains(where: { isOfTrial($0.record) }) {
        continue
      }
      let played = try play(trial, with: executor)
      // A trace that a nudge changes would change with any harmless edit.
      let isSteady = try [1.0, -1].allSatisfy { sign in
        played.record.differences(
          to: try play(trial.with(trial.trace.nudged(sign)), with: executor).record, within: .unnoticeable
        )
        .isEmpty
      }
      if isSteady, played.refusal == nil { picked.append(played) }
    }
    let fitting = BaselineBudget(beside: result.records).indicesThatFit(among: picked.map(\.record))
    for index in fitting { keep(picked[index]) }
    if fitting.count < picked.count {
      result.notes.append(.longestTracesLeftOut(picked.count - fitting.count))
    }
    guard !result.records.isEmpty else {
      throw ExecutionError.broken("\(driver.subject) never does the same twice, so it has no baseline")
    }
    return result
  }

  /// Each kind of change gets the shortest recorded trace that shows it.
  package func compare(with section: Baseline.Section, within tolerance: Tolerance, store: FailureStore?)
    throws
    -> DiffResult
  {
    let records = section.records
    let isOfSameModel = section.modelRevision == driver.profile.revision
    let executor = try preparedExecutor(on: records[0].trace.device)
    var result = DiffResult()
    var refusals: Set<String> = []
    for old in records.sorted(by: { $0.trace.events.count < $1.trace.events.count }) {
      var (new, summary, refusal) = try play(old.trial, with: executor)
      if let reason = refusal.take() {
        refusals.insert(reason)
        continue
      }
      if !isOfSameModel { new.outline.history?.forgetCallsIntoMissingCode() }
      if !isOfSameModel, !old.differences(to: new, within: tolerance).isEmpty {
        new.outline =
          try outlineRoundedAnotherWay(matching: old, within: tolerance, with: executor) ?? new.outline
      }
      let changes =
        old.changesInFindings(to: new, isOfSameModel: isOfSameModel).map {
          (kind: $0, message: $0.findingInWords, time: 0.0)
        }
        + old.differences(to: new, within: tolerance).map { (.behavior($0.kind), $0.changeInWords, $0.time) }
      summary.earlier = RunSummary.Earlier(old.outline, new.outline, differs: !changes.isEmpty)
      result.add(summary, to: old.trace.group)

      for change in changes where !result.examples.contains(where: { $0.kind == change.kind }) {
        let trial = old.trial
        let transcript = try executor.judgeAfresh(.trial(trial)).transcript ?? Transcript()
        let lastTime = old.trace.events[0].time + change.time + Outline.timePrecision
        result.examples.append(
          DiffResult.Example(
            kind: change.kind, observation: change.message, trial: trial, transcript: transcript,
            event: old.trace.events.lastIndex { $0.time <= lastTime }))
      }
    }
    result.notes += refusals.sorted().map { .notPlayed("a part of the baseline", reason: $0) }
    if !isOfSameModel, !result.isUnchanged { result.notes.append(.baselineOfEarlierModel) }
    result.shortfall = result.tally.shortfallOfTouches
    result.saveExamples(to: store)
    return result
  }

  /// Another model may round positions in another way, which tips a trace that lies right at a threshold.
  private func outlineRoundedAnotherWay(
    matching old: Baseline.Record, within tolerance: Tolerance, with executor: any Executor
  ) throws -> Outline? {
    for shift in Self.shiftsWithinAPoint {
      let new = try play(
        old.trial.with(old.trace.mappingPositions(snaps: false) { $0 + shift }), with: executor
      ).record
      if old.differences(to: new, within: tolerance).isEmpty { return new.outline }
    }
    return nil
  }

  private func preparedExecutor(on device: Device) throws -> any Executor {
    let experiment = Experiment(
      driver, playing: .recorded, on: device, seed: 0, checks: checks, purpose: .outlines)
    let executor = makeExecutor(experiment)
    try experiment.prepare(with: executor)
    return executor
  }

  private func play(_ trial: Trial, with executor: any Executor) throws -> Played {
    let verdict = try executor.judge(.trial(trial))
    let findings = Set(verdict.findings.filter { $0.check != .nondeterministic }.map(\.label))
    return (
      Baseline.Record(trial: trial, outline: verdict.outline ?? Outline(), findings: findings.sorted()),
      verdict.summary, verdict.refusal
    )
  }

  private func isUnchanged(_ old: Baseline.Record, _ new: Baseline.Record) -> Bool {
    old.findings == new.findings && old.differences(to: new, within: .unnoticeable).isEmpty
  }
}

/// What was recorded of one subject.
package struct RecordResult: SubjectResult {
  package let modelRevision: Int
  package var records: [Baseline.Record] = []
  package var tally: Tally = Tally()
  package var failures: [Failure] = []
  package var notes: [Note] = []

  package var checks: [CheckID] { [] }
}

extension Trace {
  /// A trace of several gestures has them all in its label, and one that was shrunk has none.
  fileprivate var group: DiffResult.Group {
    guard let label, !label.contains(",") else { return .hostile }
    return .plain(GestureLabel(label))
  }
}

extension DiffResult.Kind {
  fileprivate var findingInWords: String {
    if case .newFinding = self { "a new finding: \(about)" } else { "a finding has gone: \(about)" }
  }
}
