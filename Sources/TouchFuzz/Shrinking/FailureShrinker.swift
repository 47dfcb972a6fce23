import TouchGenerators
import TouchTraces

/// Shrinks a failure, by its choices and then by its trace, and confirms the result in a fresh process.
@MainActor
package struct FailureShrinker {
  private static let evaluations: Int = 1500
  /// Where the trace is shrunk next, the choices only have to give a plainer gesture to start from.
  private static let evaluationsOfALeadIn: Int = 30

  package private(set) var spent: Int = 0
  package private(set) var ranOutOfTime: Bool = false
  private let experiment: Experiment
  private let executor: any Executor

  package init(_ experiment: Experiment, executor: any Executor) {
    (self.experiment, self.executor) = (experiment, executor)
  }

  /// `origin` is what drew the failure's trial, if anything did.
  package mutating func shrink(_ failure: Failure, origin: Input? = nil) throws -> Failure {
    let (experiment, executor) = (experiment, executor)
    func fails(_ input: Input) throws -> Bool {
      let verdict = try executor.judge(input)
      return !verdict.diedInRelatedRun && verdict.findings.contains { $0.isSame(as: failure.finding) }
    }
    let original = origin ?? .trial(failure.trial)
    if failure.isFromRelatedRun, let fatal = try executor.judgeAfresh(original).fatalTrial {
      return try shrink(Failure(failure.finding, trial: fatal.completed))
    }
    var best = original
    if let choices = experiment.choices(for: original) {
      let budget = ShrinkBudget(
        evaluations: experiment.staysInGenerator ? Self.evaluations : Self.evaluationsOfALeadIn)
      var shrinker = try ChoiceShrinker(
        choices, budget: budget, draw: { _ = try experiment.draw($0) },
        fails: { try fails(.choices($0)) })
      try shrinker.run()
      (best, ranOutOfTime, spent) = (
        .choices(shrinker.values), shrinker.budget.ranOutOfTime, shrinker.budget.spent
      )
    }
    if !experiment.staysInGenerator || origin == nil {
      let budget = ShrinkBudget(evaluations: Self.evaluations)
      var shrinker = TraceShrinker(try experiment.example(for: best).trial, budget: budget) {
        try fails(.trial($0))
      }
      try shrinker.run()
      (best, ranOutOfTime) = (.trial(shrinker.best), ranOutOfTime || shrinker.budget.ranOutOfTime)
      spent += shrinker.budget.spent
    }
    // Static state can make a candidate fail that would not by itself, so the original is the fallback.
    return try confirmed(failure, by: best) ?? confirmed(failure, by: original) ?? flaky(failure)
  }

  private func confirmed(_ failure: Failure, by input: Input) throws -> Failure? {
    let verdict = try executor.judgeAfresh(input)
    guard let finding = verdict.findings.first(where: { $0.isSame(as: failure.finding) }) else { return nil }
    let example = try experiment.example(for: input)
    var confirmed = Failure(finding, trial: example.trial, verdict: verdict)
    confirmed.isShrunk = true
    confirmed.drawn = experiment.staysInGenerator ? example.drawn.map { String(describing: $0) } : nil
    return confirmed
  }

  private func flaky(_ failure: Failure) -> Failure {
    var failure = failure
    // Its message says as much already.
    guard failure.finding.check != Check.nondeterministicID else { return failure }
    failure.isFlaky = true
    // A test's own expectation did fail, whatever the cause.
    if failure.finding.check != Check.propertyID { failure.finding.severity = .warning }
    failure.finding.message += " (flaky)"
    failure.finding.advice =
      "This did not happen again in a fresh process. Look for static state, or real randomness."
    return failure
  }
}

extension Trial {
  /// A control run, made into one that a device could send: on the pixel grid, and with every finger lifted.
  fileprivate var completed: Trial {
    var trial = Trial(trace: trace.mappingPositions { $0 }, conditions: conditions)
    let lifts = trial.trace.fingers(after: trace.events.count - 1).map {
      Touch(finger: $0.finger, phase: .ended, position: $0.position)
    }
    if let last = trace.events.last, !lifts.isEmpty {
      trial.trace.events.append(TouchEvent(time: last.time + 0.01, touches: lifts))
    }
    (trial.conditions.settles, trial.conditions.origin) = (true, nil)
    return trial
  }
}
