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
    (self.experiment, self.executor, self.store) = (experiment, executor, store)
  }

  /// Adds a rate to `report`. A crash or a hang ends the sampling, and is added as a failure.
  package func measure(_ gesture: String, until goal: Goal, into report: inout SubjectReport) throws {
    _ = try executor.judgeAfresh(.trial(experiment.emptyTrial))
    var rate = Rate(gesture: gesture, confidence: Self.confidence)
    var look = Self.firstLook
    switch goal {
    case .precise: break
    case .against: rate.confidence = Self.confidenceOfALook
    case .never(let runs): look = min(look, runs)
    }
    var death: (finding: Finding, run: Int)?
    while death == nil, rate.runs == 0 || !isClear(rate, goal) {
      try executor.search(rate.runs..<look) { run, verdict in
        report.add(verdict.summary)
        rate.samples.append(
          (verdict.summary.features, verdict.summary.evidence.contains(.recognition)))
        if verdict.summary.ending != .finished { death = verdict.findings.first.map { ($0, run) } }
        return death == nil
      }
      if case .never(let runs) = goal { look = min(2 * look, runs) } else { look *= 2 }
    }
    report.rates.append(rate)
    guard let (finding, run) = death else { return }
    report.notes.append("the rate of \(gesture) is from the runs before the \(finding.check)")
    if !report.failures.contains(where: { $0.finding.isSame(as: finding) }) {
      report.failures.append(try shrink(finding, run: run))
    }
  }

  /// The simplest gesture that has the finding, which `run` has.
  package func shrink(_ finding: Finding, run: Int) throws -> Failure {
    var shrinker = FailureShrinker(experiment, executor: executor)
    let failure = Failure(finding, trial: try experiment.example(for: .run(run)).trial)
    var shrunk = try shrinker.shrink(failure, origin: .run(run))
    shrunk.file = try store?.save(shrunk)
    return shrunk
  }

  private func isClear(_ rate: Rate, _ goal: Goal) -> Bool {
    switch goal {
    case .precise: rate.interval.upperBound - rate.interval.lowerBound <= Self.preciseWidth
    case .against(let wanted): !rate.interval.contains(wanted) || rate.runs >= Self.lastLook
    case .never(let runs): rate.recognized > 0 || rate.runs >= runs
    }
  }
}
