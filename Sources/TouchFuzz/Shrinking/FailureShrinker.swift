import TouchGenerators
import TouchTraces

/// Counts what shrinking may still try. The count makes it repeatable; the clock is only a backstop.
package struct ShrinkBudget {
  package private(set) var spent: Int = 0
  package private(set) var ranOutOfTime: Bool = false
  private let evaluations: Int
  private let deadline: ContinuousClock.Instant

  package init(evaluations: Int, time: Duration = .seconds(30)) {
    self.evaluations = evaluations
    deadline = .now + time
  }

  var isExhausted: Bool { spent >= evaluations || ranOutOfTime }

  /// Returns false if nothing is left.
  mutating func spend() -> Bool {
    if spent < evaluations, .now > deadline { ranOutOfTime = true }
    guard !isExhausted else { return false }
    spent += 1
    return true
  }
}

/// Shrinks a failure, by its choices and then by its trace, and confirms the result in a fresh process.
@MainActor
package struct FailureShrinker {
  /// The choices only have to give a plain gesture. Cutting that down is the trace's part.
  private static let choiceEvaluations: Int = 60
  private static let traceEvaluations: Int = 1500

  package private(set) var ranOutOfTime: Bool = false
  private let experiment: Experiment
  private let executor: any Executor

  package init(_ experiment: Experiment, executor: any Executor) {
    (self.experiment, self.executor) = (experiment, executor)
  }

  /// `choices` are those that draw the failure's trial, if it was drawn.
  package mutating func shrink(_ failure: Failure, choices: Choices?) throws -> Failure {
    let (experiment, executor) = (experiment, executor)
    func fails(_ input: Input) throws -> Bool {
      try executor.judge(input).findings.contains { $0.isSame(as: failure.finding) }
    }
    var trial = failure.trial
    if let choices {
      var shrinker = try ChoiceShrinker(
        choices, budget: ShrinkBudget(evaluations: Self.choiceEvaluations),
        draw: { _ = try experiment.draw($0) },
        fails: { try fails(.choices($0)) })
      try shrinker.run()
      trial = try experiment.trial(for: .choices(shrinker.values))
      ranOutOfTime = shrinker.budget.ranOutOfTime
    }
    var shrinker = TraceShrinker(trial, budget: ShrinkBudget(evaluations: Self.traceEvaluations)) {
      try fails(.trial($0))
    }
    try shrinker.run()
    ranOutOfTime = ranOutOfTime || shrinker.budget.ranOutOfTime
    // Static state can make a candidate fail that would not by itself, so the original is the fallback.
    return try confirmed(failure, with: shrinker.best) ?? confirmed(failure, with: failure.trial)
      ?? flaky(failure)
  }

  private func confirmed(_ failure: Failure, with trial: Trial) throws -> Failure? {
    let verdict = try executor.judgeAfresh(.trial(trial))
    guard let finding = verdict.findings.first(where: { $0.isSame(as: failure.finding) }) else { return nil }
    var confirmed = Failure(finding, trial: trial, verdict: verdict)
    confirmed.isShrunk = true
    return confirmed
  }

  private func flaky(_ failure: Failure) -> Failure {
    var failure = failure
    failure.isFlaky = true
    failure.finding.severity = .warning
    failure.finding.message += " (flaky)"
    failure.finding.advice =
      "This did not happen again in a fresh process. Look for static state, or real randomness."
    return failure
  }
}
