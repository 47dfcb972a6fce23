import TouchChecks
import TouchSearch

/// Plays undisturbed gestures until their rate of recognition is clear.
@MainActor
package struct Survey {
  package enum Goal {
    /// Until the interval is narrow.
    case precise
    /// Until the interval lies on one side of this rate.
    case against(Double)
    /// Until one is recognized, or so many were not.
    case never(runs: Int)
  }

  /// The sample doubles from one look at the interval to the next.
  private static let firstLook: Int = 200
  private static let lastLook: Int = 51_200
  private static let preciseWidth: Double = 0.05
  /// Each of up to nine looks is taken at 99.9%, so the answer is wrong at most once in a hundred.
  private static let confidenceOfALook: Double = 0.999
  private static let confidence: Double = 0.95

  private let experiment: Experiment
  private let executor: any Executor
  private let store: FailureStore?

  package init(_ experiment: Experiment, executor: any Executor, store: FailureStore?) {
    self.experiment = experiment
    self.executor = executor
    self.store = store
  }

  /// Adds a rate to `result`. A crash or a hang ends the sampling, and is added as a failure.
  package func measure(_ gesture: String, until goal: Goal, into result: inout RatesResult) throws {
    try experiment.prepare(with: executor)
    var rate = Rate(gesture: gesture, confidence: Self.confidence)
    var mostRuns = Int.max
    switch goal {
    case .precise: break
    case .against: rate.confidence = Self.confidenceOfALook
    case .never(let runs): mostRuns = runs
    }
    var death: (finding: Finding, run: Int)?
    repeat {
      let look = min(max(Self.firstLook, 2 * rate.runs), mostRuns)
      try executor.search(rate.runs..<look) { run, verdict in
        result.tally.add(verdict)
        rate.samples.append((verdict.summary.features, verdict.summary.isRecognized))
        if verdict.summary.fate != .finished { death = verdict.findings.first.map { ($0, run) } }
        return death == nil
      }
    } while death == nil && !isClear(rate, goal)
    result.rates.append(rate)

    guard let (finding, run) = death else { return }
    result.notes.append(.rateCutShort(gesture: gesture, by: finding.check))
    if result.failures.index(of: finding) == nil,
      let failure = try simplestFailure(of: finding.check, in: run)
    {
      result.failures.append(failure)
    }
  }

  /// The simplest gesture that breaks a check as `run` does. Nil if that run breaks it no more.
  package func simplestFailure(of check: CheckID, in run: Int) throws -> Failure? {
    let verdict = try executor.judge(.run(run))
    guard let finding = verdict.findings.first(where: { $0.check == check }) else { return nil }
    var shrinker = Shrinker(experiment, executor: executor)
    var failure = try shrinker.shrink(
      Failure(finding, trial: try experiment.draw(.run(run)).trial, verdict: verdict), origin: .run(run))
    failure.file = store?.save(failure)
    return failure
  }

  private func isClear(_ rate: Rate, _ goal: Goal) -> Bool {
    switch goal {
    case .precise: rate.interval.upperBound - rate.interval.lowerBound <= Self.preciseWidth
    case .against(let wanted): !rate.interval.contains(wanted) || rate.runs >= Self.lastLook
    case .never(let runs): rate.recognized > 0 || rate.runs >= runs
    }
  }
}

/// How often one subject recognizes each kind of gesture.
package struct RatesResult: SubjectResult {
  package var rates: [Rate] = []
  package var tally: Tally = Tally()
  package var failures: [Failure] = []
  package var notes: [Note] = []

  package init() {}

  /// No rate is a verdict on any check.
  package var checks: [CheckID] { [] }
}
