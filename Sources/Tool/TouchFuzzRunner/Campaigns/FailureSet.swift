import TouchChecks
import TouchSearch
import TouchTranscripts

/// The failures of one search. It keeps the shortest run that shows each finding, saves a new one at once, and
/// shrinks them all in the end.
@MainActor
struct FailureSet {
  private struct Case {
    var failure: Failure
    /// What drew it. Nil for a failure that was saved before.
    var origin: Input?
    /// The settings that the finding has shown under.
    var seen: [Conditions] = []
    /// Whether it was saved as an error, and so has shown under both values of each setting.
    var isWeighed: Bool = false
    /// What its file says, if it was saved before.
    var savedSeverity: String?
  }

  /// Confirming a suspicion means learning its situation, so one finding gets only so many that come to nothing.
  private static let mostFalseLeads: Int = 8

  private let experiment: Experiment
  private let executor: any Executor
  private let store: FailureStore?
  private var cases: [Case] = []
  /// For each finding, the variations of the runs that only seemed to show it.
  private var falseLeads: [Finding.Identity: Set<[Variation]>] = [:]
  /// The checks of the findings that had more suspicions than that.
  private var unfollowed: Set<CheckID> = []

  init(_ experiment: Experiment, executor: any Executor, store: FailureStore?) {
    self.experiment = experiment
    self.executor = executor
    self.store = store
  }

  var failures: [Failure] { cases.map(\.failure) }

  var hasNondeterminism: Bool { cases.contains { $0.failure.finding.check == .nondeterministic } }

  /// Plays the failures that earlier searches saved.
  mutating func replaySaved() throws -> [Note] {
    // A trace alone does not say what was drawn. The fixed seed draws it again.
    guard let store, experiment.traceSource.allowsAnyTrace else { return [] }
    let (savedFailures, damage) = store.load()
    var notes = damage.map(Note.damagedFailure)
    for (file, saved) in savedFailures {
      guard let check = saved.header?.check, experiment.wants(check) else { continue }
      let verdict = try executor.judgeAfresh(.trial(saved.trial))
      experiment.noteStatements(of: verdict)
      if let reason = verdict.refusal {
        notes.append(.notPlayed(file, reason: reason))
      } else if verdict.findings.isEmpty {
        notes.append(.noLongerFails(file: file))
      }
      for finding in verdict.findings where finding.check == check && failures.index(of: finding) == nil {
        var failure = Failure(finding, trial: saved.trial, verdict: verdict)
        failure.isShrunk = saved.isShrunk
        // `accept` reads a finding's identity from its file, so that has to be whole.
        failure.file = saved.header?.culprit == finding.culprit ? file : store.save(failure) ?? file
        cases.append(
          Case(failure: failure, isWeighed: saved.wasError(finding), savedSeverity: saved.header?.severity))
      }
    }
    return notes
  }

  /// `runs` is how many have been played so far.
  mutating func consider(_ verdict: Verdict, of input: Input, after runs: Int) throws {
    guard !verdict.findings.isEmpty else { return }
    let trial = try experiment.draw(input).trial
    for suspicion in verdict.findings {
      guard var failure = try confirmed(Failure(suspicion, trial: trial, verdict: verdict)) else { continue }
      let finding = failure.finding
      guard let index = cases.firstIndex(where: { $0.failure.finding.isSame(as: finding) }) else {
        failure.foundAfter = runs
        failure.file = store?.save(failure)
        cases.append(Case(failure: failure, origin: input, seen: [trial.conditions]))
        continue
      }
      let known = cases[index]
      if !known.seen.contains(where: { $0.settings == trial.conditions.settings }) {
        cases[index].seen.append(trial.conditions)
      }
      guard isBetter(failure, than: known) else { continue }
      failure.file = known.failure.file
      failure.foundAfter = known.failure.foundAfter
      cases[index].failure = failure
      cases[index].origin = input
      cases[index].isWeighed = false
    }
  }

  /// A run in which the app departs from the default was judged by a first impression, and may be misuse. Nil if it is
  /// no finding after all, or adds nothing to one that is known.
  private mutating func confirmed(_ suspect: Failure) throws -> Failure? {
    let conditions = suspect.trial.conditions
    guard conditions.isVaried else { return suspect }
    let (identity, variations) = (suspect.finding.identity, conditions.variations)
    if let known = cases.first(where: { $0.failure.finding.isSame(as: suspect.finding) }) {
      let others = known.failure.trial.conditions.variations
      let isPlainer = rarity(of: suspect.trial) < rarity(of: known.failure.trial)
      guard isPlainer || others == variations && isBetter(suspect, than: known) else { return nil }
    }
    let leads = falseLeads[identity] ?? []
    guard
      leads.count < Self.mostFalseLeads || leads.contains(variations)
        || suspect.transcript.ending.death != nil
    else {
      unfollowed.insert(identity.check)
      return nil
    }
    let verdict = try executor.judge(.trial(suspect.trial))
    guard let finding = verdict.findings.first(where: { $0.identity == identity }) else {
      falseLeads[identity, default: []].insert(variations)
      return nil
    }
    return Failure(finding, trial: suspect.trial, verdict: verdict)
  }

  /// How many rare conditions a trial has, and then how many variations.
  private func rarity(of trial: Trial) -> (Int, Int) {
    (experiment.rareConditions(of: trial).rawValue.nonzeroBitCount, trial.conditions.variations.count)
  }

  /// A trial that is less rare is better. So is one that is plainer to see, or else shorter, unless the other has been
  /// shrunk before.
  private func isBetter(_ failure: Failure, than known: Case) -> Bool {
    let trial = failure.trial
    let (own, other) = (rarity(of: trial), rarity(of: known.failure.trial))
    guard own == other,
      experiment.rareConditions(of: trial) == experiment.rareConditions(of: known.failure.trial)
    else {
      return own < other
    }
    return known.origin != nil
      && (-failure.finding.visibleSize, trial.trace.events.count) < (
        -known.failure.finding.visibleSize, known.failure.trial.trace.events.count
      )
  }

  /// Forgets some findings, and removes the files that this search wrote for them.
  mutating func drop(where isDropped: (Finding) -> Bool) {
    for dropped in cases where isDropped(dropped.failure.finding) && dropped.origin != nil {
      if let file = dropped.failure.file { store?.remove(file) }
    }
    cases.removeAll { isDropped($0.failure.finding) }
  }

  /// Shrinks those that are `wanted`, in the order of the report, and forgets the rest. `settled` hears of the first
  /// ones whenever more of them are as they will stay.
  mutating func shrinkAndConfirm(wanted: (Failure) throws -> Bool, settled: ([Failure]) -> Void) throws
    -> [Note]
  {
    let shown = try failures.distinct.filter(wanted).map(\.finding)
    drop { !shown.has($0) }
    cases = cases.distinct(by: \.failure.finding)
    var notes = unfollowed.subtracting(shown.map(\.check)).sorted().map(Note.suspicionsNotFollowed)
    for (index, original) in cases.enumerated() {
      var failure = original.failure
      if !failure.isShrunk {
        var shrinker = Shrinker(experiment, executor: executor)
        failure = try shrinker.shrink(failure, origin: original.origin)
        failure.foundAfter = original.failure.foundAfter
        if shrinker.ranOutOfTime { notes.append(.shrinkingRanOutOfTime(failure.finding.check)) }
      }
      if experiment.traceSource.allowsAnyTrace, !original.isWeighed {
        try failure.weigh(in: experiment, seen: original.seen, executor: executor)
      }
      try failure.pinpoint(in: experiment, with: executor)
      // `accept` reads the severity from the file too.
      if !original.failure.isShrunk || original.savedSeverity != failure.finding.severity.rawValue {
        // If the shrunk trace cannot be written, the longer one stays.
        failure.file = store?.save(failure) ?? original.failure.file
        if let old = original.failure.file, old != failure.file { store?.remove(old) }
      }
      cases[index].failure = failure
      let waiting = failures[(index + 1)...].map(\.finding)
      settled(
        failures.distinct.prefix { failure in
          !waiting.contains { $0.mayOutshine(failure.finding) }
        })
    }
    return notes
  }
}
