import TouchChecks
import TouchGenerators
import TouchTraces
import TouchTranscripts

/// Shrinks whatever a verdict shows: first by the choices that drew the trial, and then by its trace. The result
/// is confirmed in a fresh process.
@MainActor
package struct Shrinker {
  /// The simplest run that was found, played afresh.
  package struct Shrunk {
    package let trial: Trial
    package let verdict: Verdict
    /// What was drawn, if that is still what the trial plays.
    package let drawn: String?
  }

  private static let evaluations: Int = 1500
  /// Where the trace is shrunk next, the choices only have to give a plainer gesture to start from.
  private static let evaluationsOfALeadIn: Int = 30

  package private(set) var spent: Int = 0
  package private(set) var ranOutOfTime: Bool = false
  private let experiment: Experiment
  private let executor: any Executor

  package init(_ experiment: Experiment, executor: any Executor) {
    self.experiment = experiment
    self.executor = executor
  }

  /// `origin` is what drew the failure's trial, if anything did.
  package mutating func shrink(_ failure: Failure, origin: Input? = nil) throws -> Failure {
    let original = origin.flatMap { failure.trial.conditions.isVaried ? nil : $0 } ?? .trial(failure.trial)
    if failure.isFromControl, let fatal = try executor.judgeAfresh(original).fatalTrial {
      var own = failure
      own.trial = fatal.completed
      own.isFromControl = false
      return try shrink(own)
    }
    let isAsPlain = { (finding: Finding) in
      finding.isSame(as: failure.finding) && finding.visibleSize >= failure.finding.visibleSize
    }
    guard let shrunk = try shrink(original, while: { $0.findings.contains(where: isAsPlain) }),
      let finding = shrunk.verdict.findings.first(where: failure.finding.isSame)
    else {
      var flaky = failure
      // The message of `nondeterministic` says as much already.
      if flaky.finding.check != .nondeterministic { flaky.finding.caveats.append(.flaky) }
      return flaky
    }
    var confirmed = Failure(finding, trial: shrunk.trial, verdict: shrunk.verdict)
    confirmed.isShrunk = true
    confirmed.drawn = shrunk.drawn
    return try demonstration(of: confirmed) ?? confirmed
  }

  /// The trial that the check offers to show the fault by, if that does show it.
  private func demonstration(of failure: Failure) throws -> Failure? {
    guard experiment.traceSource.allowsAnyTrace, let trial = failure.finding.demonstration,
      trial.trace.implausibility == nil
    else { return nil }
    let verdict = try executor.judgeAfresh(.trial(trial))
    guard let finding = verdict.findings.first(where: failure.finding.isSame) else { return nil }
    var shown = Failure(finding, trial: trial, verdict: verdict)
    shown.isShrunk = true
    return shown
  }

  /// Nil if a fresh process does not show it at all.
  package mutating func shrink(_ original: Input, while shows: @escaping (Verdict) -> Bool) throws -> Shrunk?
  {
    let drawn = try experiment.draw(original).trial
    // Choices are drawn for one situation, and mean another trace in the next.
    let original = drawn.conditions.isVaried ? .trial(drawn) : original
    let rareConditions = experiment.rareConditions(of: drawn)
    let fails: (Input) throws -> Bool = { [executor, experiment] input in
      if experiment.traceSource.allowsAnyTrace,
        !experiment.rareConditions(of: try experiment.draw(input).trial).isSubset(of: rareConditions)
      {
        return false
      }
      let verdict = try executor.judge(input)
      return !verdict.diedInControl && shows(verdict)
    }
    var best = original
    if drawn.conditions.isVaried {
      var shrinker = SituationShrinker(drawn, among: experiment.offers) { try fails(.trial($0)) }
      try shrinker.run()
      best = .trial(shrinker.best)
    }
    let choices = experiment.choices(for: original)
    if let choices { best = try shrink(choices, fails: fails) }
    if experiment.traceSource.allowsAnyTrace || choices == nil {
      best = try shrink(try experiment.draw(best).trial, fails: fails)
    }
    // Real randomness can make a candidate fail only once, so the original is the fallback.
    for input in [best, original] {
      let verdict = try executor.judgeAfresh(input)
      guard shows(verdict) else { continue }
      let draw = try experiment.draw(input)
      return Shrunk(trial: draw.trial, verdict: verdict, drawn: draw.value.map { String(describing: $0) })
    }
    return nil
  }

  private mutating func shrink(_ choices: Choices, fails: @escaping (Input) throws -> Bool) throws -> Input {
    let evaluations = experiment.traceSource.allowsAnyTrace ? Self.evaluationsOfALeadIn : Self.evaluations
    var shrinker = try ChoiceShrinker(
      choices, budget: ShrinkBudget(evaluations: evaluations),
      draw: { [experiment] in _ = try experiment.draw($0) },
      fails: { try fails(.choices($0)) })
    try shrinker.run()
    account(for: shrinker.budget)
    return .choices(shrinker.values)
  }

  private mutating func shrink(_ trial: Trial, fails: @escaping (Input) throws -> Bool) throws -> Input {
    var shrinker = TraceShrinker(trial, budget: ShrinkBudget(evaluations: Self.evaluations)) {
      try fails(.trial($0))
    }
    try shrinker.run()
    let conditions = shrinker.best.conditions
    let targetMap = experiment.targetMaps(in: conditions.situation).dropFirst(conditions.layout).first
    if !shrinker.events.isEmpty { try shrinker.makeHuman { targetMap?.frame(at: $0) } }
    account(for: shrinker.budget)
    return .trial(shrinker.best)
  }

  private mutating func account(for budget: ShrinkBudget) {
    spent += budget.spent
    if budget.ranOutOfTime { ranOutOfTime = true }
  }
}

extension Trial {
  /// Seconds after its last event at which a control run's fingers are lifted.
  private static let timeToLift: Double = 0.01

  /// A control run, made into one that a device could send: on the pixel grid, and with every finger lifted.
  fileprivate var completed: Trial {
    var trial = with(trace.mappingPositions { $0 })
    let lifts = trial.trace.fingers(after: trace.events.count - 1).map {
      Touch(finger: $0.finger, phase: .ended, position: $0.position)
    }
    if let last = trace.events.last, !lifts.isEmpty {
      trial.trace.events.append(TouchEvent(time: last.time + Self.timeToLift, touches: lifts))
    }
    trial.conditions.settles = true
    trial.conditions.origin = nil
    return trial
  }
}
