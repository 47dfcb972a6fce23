import TouchChecks
import TouchSearch
import TouchTraces
import TouchTranscripts

/// Plays the traces of a file at one subject.
@MainActor
package struct Replay {
  package enum Expectation: String, CaseIterable, Sendable { case recognized, rejected }

  private let experiment: Experiment
  private let executor: any Executor
  private let expectation: Expectation?
  /// If there is one, each fault is saved there.
  private let store: FailureStore?
  private let shrinks: Bool
  private var result: ReplayResult

  package init(
    _ experiment: Experiment, executor: any Executor, expectation: Expectation?,
    shrinks: Bool, savingTo store: FailureStore?
  ) {
    self.shrinks = shrinks
    self.experiment = experiment
    self.executor = executor
    self.expectation = expectation
    self.store = store
    result = ReplayResult(checks: experiment.checks.map(\.key))
  }

  package consuming func run(_ traces: [SavedFailure], from file: String) throws -> ReplayResult {
    try experiment.prepare(with: executor)
    var unexpected: [Int] = []
    var unreportedDeath: Death?
    for (index, saved) in traces.enumerated() {
      let verdict = try judge(saved.trial, isAlone: traces.count == 1)
      result.tally.add(verdict)
      for finding in verdict.findings where result.failures.index(of: finding) == nil {
        result.failures.append(try failure(finding, of: saved, in: file, verdict: verdict))
      }
      if let check = saved.header?.check, experiment.wants(check), !verdict.summary.fate.isInconclusive,
        !verdict.findings.contains(where: { $0.check == check })
      {
        result.notes.append(.savedFindingDoesNotShow(check))
      }
      if traces.count == 1 { result.notes += verdict.sparings.map(Note.spared) }
      if traces.count == 1, !verdict.diedInControl, let transcript = verdict.transcript {
        result.played = Pair.Side("", saved.trial, transcript)
      }
      let death = verdict.transcript?.ending.death
      if let death, verdict.findings.isEmpty { unreportedDeath = unreportedDeath ?? death }
      // A trace that kills the subject was neither recognized nor rejected. A finding of the death says that already.
      let isAsExpected =
        death == nil
        ? verdict.summary.isRecognized == (expectation == .recognized) : !verdict.findings.isEmpty
      if expectation != nil, !isAsExpected, !verdict.summary.fate.isInconclusive { unexpected.append(index) }
    }
    if let expectation, !unexpected.isEmpty {
      result.played = nil
      result.failures.append(try failure(of: expectation, by: unexpected, among: traces, in: file))
    }
    result.failures = result.failures.distinct
    result.shortfall = unreportedDeath.map(Shortfall.died) ?? result.tally.shortfallOfTouches
    return result
  }

  /// A process for each of thousands of traces would be slow, so only one with a new finding gets its own.
  private func judge(_ trial: Trial, isAlone: Bool) throws -> Verdict {
    if !isAlone {
      let verdict = try executor.judge(.trial(trial))
      if verdict.findings.allSatisfy({ result.failures.index(of: $0) != nil }) { return verdict }
    }
    return try executor.judgeAfresh(.trial(trial))
  }

  private func failure(_ finding: Finding, of saved: SavedFailure, in file: String, verdict: Verdict) throws
    -> Failure
  {
    var failure = Failure(finding, trial: saved.trial, verdict: verdict)
    if !shrinks {
      failure.trial = verdict.fatalTrial ?? saved.trial
      failure.isShrunk = saved.isShrunk
    } else {
      var shrinker = Shrinker(experiment, executor: executor)
      failure = try shrinker.shrink(failure)
    }
    if !saved.wasError(finding) {
      try failure.weigh(in: experiment, seen: [], executor: executor)
    }
    try failure.pinpoint(in: experiment, with: executor)
    failure.file = store?.save(failure) ?? file
    return failure
  }

  /// `unexpected` holds the indices of the traces that came out the other way.
  private func failure(
    of expectation: Expectation, by unexpected: [Int], among traces: [SavedFailure], in file: String
  ) throws -> Failure {
    let first = traces[unexpected[0]]
    let verdict = try executor.judgeAfresh(.trial(first.trial))
    let death = verdict.transcript?.ending.death
    let outcome = expectation == .rejected && death == nil ? "recognized" : "not \(expectation.rawValue)"
    let cause = death.map { ": the subject \($0.cause.verb): \($0)" } ?? ""
    let message =
      traces.count == 1
      ? "the trace was \(outcome)"
      : "\(unexpected.count) of \(traces.count) traces were \(outcome), first of all number \(unexpected[0] + 1)"
    var finding = Finding(
      .expect, .own(isError: true, advice: ""), message + cause, advice: "",
      culprit: Culprit(type: "", function: expectation.rawValue))
    finding.location = Location(file: file, line: first.line)
    return Failure(finding, trial: first.trial, verdict: verdict)
  }
}

/// What came of playing given traces at one subject.
package struct ReplayResult: SubjectResult {
  package var checks: [CheckID]
  package var tally: Tally = Tally()
  package var failures: [Failure] = []
  package var notes: [Note] = []
  package var shortfall: Shortfall?
  /// What a single trace did.
  package var played: Pair.Side?
}
