import TouchChecks
import TouchGenerators
import TouchSearch
import TouchTraces
import TouchTranscripts

/// Plays the same gestures at two versions of a subject.
@MainActor
package struct Diff {
  package struct Plan {
    package var device: Device = .iPhone13Pro
    package var gestures: [GestureKind] = GestureKind.all
    package var tolerance: Tolerance = .unnoticeable
    package var checks: [Check] = Check.builtIn
    /// Of undisturbed gestures, and as many again of hostile ones.
    package var runs: Int = 5000

    package init() {}
  }

  /// One edit to a large scene can show in dozens of outputs, and each example takes time to shrink.
  private static let mostOfARank: Int = 4

  private let old: any Driver
  private let new: any Driver
  private let plan: Plan
  private let seed: UInt64
  private let makeExecutor: MakeExecutor
  private var result: DiffResult = DiffResult()

  package init(
    from old: any Driver, to new: any Driver, plan: Plan, seed: UInt64, executor: @escaping MakeExecutor
  ) {
    self.old = old
    self.new = new
    self.plan = plan
    self.seed = seed
    makeExecutor = executor
  }

  package consuming func run(savingTo store: FailureStore?) throws -> DiffResult {
    try compareRuns(of: .aimed(plan.gestures))
    try compareRuns(of: .hostile(plan.gestures))
    try compareFindings()
    if result.tally.runs == 0 { result.shortfall = result.shortfall ?? .everyRunDied }
    result.sortExamples()
    result.saveExamples(to: store)
    return result
  }

  /// A run that may be shrunk to the example of one kind of change.
  private struct Candidate {
    let run: Int
    let prominence: Int
    let variations: Int
    let events: Int

    func isBetter(than other: Candidate) -> Bool {
      (prominence, variations, events) < (other.prominence, other.variations, other.events)
    }
  }

  private mutating func compareRuns(of traceSource: TraceSource) throws {
    let experiment = Experiment(
      new, playing: traceSource, on: plan.device, seed: seed, checks: [],
      purpose: .differences(from: old, within: plan.tolerance))
    let executor = makeExecutor(experiment)
    try experiment.prepare(with: executor)
    try Screening(experiment, executor: executor, runs: plan.runs).run()
    var toll = DeathToll()
    var shortest: [Difference.Kind: Candidate] = [:]
    try executor.search(0..<plan.runs) { run, verdict in
      let summary = verdict.summary
      // A death is a finding, and those are compared by themselves.
      guard summary.fate == .finished else { return toll.add(summary) == .finished }
      if case .hostile = traceSource {
        result.add(summary, to: .hostile)
      } else {
        result.add(summary, to: .plain(summary.gesture))
      }
      guard !verdict.differences.isEmpty else { return true }
      let variations = try experiment.draw(.run(run)).trial.conditions.variations.count
      for difference in verdict.differences {
        let candidate = Candidate(
          run: run, prominence: difference.prominence, variations: variations, events: summary.events)
        if shortest[difference.kind].map(candidate.isBetter) != false {
          shortest[difference.kind] = candidate
        }
      }
      return true
    }
    if toll.stop != .finished { result.notes.append(.fewerCompared(because: toll.stop)) }

    // A hostile example is only wanted of what no plain gesture shows.
    let kinds = shortest.filter { kind, _ in !result.examples.contains { $0.kind == .behavior(kind) } }.sorted
    {
      (DiffResult.Kind.behavior($0.key).rank, $0.value.prominence, $0.key)
        < (DiffResult.Kind.behavior($1.key).rank, $1.value.prominence, $1.key)
    }
    // One edit may move a dozen outputs, which must leave room for the calls.
    let ranks = kinds.map { DiffResult.Kind.behavior($0.key).rank }
    for (index, (kind, found)) in kinds.enumerated()
    where ranks[..<index].count(where: { $0 == ranks[index] }) < Self.mostOfARank {
      if let example = try example(of: kind, in: found, experiment, executor) {
        result.examples.append(example)
      }
    }
  }

  private func example(
    of kind: Difference.Kind, in candidate: Candidate, _ experiment: Experiment, _ executor: any Executor
  ) throws
    -> DiffResult.Example?
  {
    var shrinker = Shrinker(experiment, executor: executor)
    let shows = { (verdict: Verdict) in
      verdict.differences.contains { $0.kind == kind && $0.prominence <= candidate.prominence }
    }
    guard let whole = try shrinker.shrink(.run(candidate.run), while: shows) else { return nil }
    // Choices only shrink to a whole gesture, and a change holds for any trace that shows it.
    let shrunk =
      experiment.traceSource.allowsAnyTrace
      ? whole : try shrinker.shrink(.trial(whole.trial), while: shows) ?? whole
    guard let difference = shrunk.verdict.differences.first(where: { $0.kind == kind }) else { return nil }
    var example = DiffResult.Example(difference, in: shrunk)
    example?.wholeGesture = whole.drawn
    let search = BoundarySearch(difference: difference, executor: executor)
    example?.boundary =
      try search.boundary(near: whole.trial)
      ?? (shrunk.trial == whole.trial ? nil : search.boundary(near: shrunk.trial))
    return example
  }

  private mutating func compareFindings() throws {
    let (ofOld, ofNew) = (try search(old), try search(new))
    let before = try finish(ofOld.campaign, on: ofOld.executor, against: ofNew.executor)
    let now = try finish(ofNew.campaign, on: ofNew.executor, against: ofOld.executor)
    result.reach = now.result.reach
    result.oldReach = before.result.reach
    result.tallyOfSearch = now.result.tally
    result.hasSpoiltRuns = before.result.tally.spoilt + now.result.tally.spoilt > 0
    result.examples += try failures(of: now, thatAreNotIn: before).map { DiffResult.Example(new: $0) }
    // What the new version still shows, on some other trace, is not fixed.
    result.examples += try failures(of: before, thatAreNotIn: now)
      .filter { failure in !ofNew.campaign.findings.contains(where: failure.finding.mayBeSame) }
      .map { DiffResult.Example(fixed: $0) }
    if before.goesTwoWays, now.goesTwoWays {
      result.notes.append(.bothVersionsGoTwoWays)
      result.examples.removeAll { !$0.kind.isOfFinding }
      result.rows = []
    }
    if before.result.shortfall != nil, !result.tally.evidence.contains(.recognition) {
      result.shortfall = now.result.shortfall
    }
    for (search, isOld) in [(before, true), (now, false)] {
      guard let gap = search.result.tally.commonestSpoilingGap else { continue }
      result.notes.append(.runsNotCompared(gap, isInOldVersion: isOld))
    }
    for shortfall in [before.result.shortfall, now.result.shortfall] {
      switch shortfall {
      case .spoilt, .limit: result.shortfall = shortfall
      default: break
      }
    }
  }

  private struct Search {
    let executor: any Executor
    let result: SearchResult

    var goesTwoWays: Bool { result.failures.contains { $0.finding.check == .nondeterministic } }
  }

  private func search(_ version: any Driver) throws -> (campaign: Campaign, executor: any Executor) {
    let experiment = Experiment(
      version, playing: .hostile(plan.gestures), on: plan.device, seed: seed, checks: plan.checks,
      tracking: .statements)
    let executor = makeExecutor(experiment)
    var campaign = Campaign(experiment, executor: executor)
    try campaign.find(.runs(plan.runs))
    return (campaign, executor)
  }

  /// A finding that the other version has on the same trace is no change, and is not worth shrinking.
  private func finish(_ campaign: Campaign, on executor: any Executor, against other: any Executor) throws
    -> Search
  {
    let result = try campaign.finish(wanted: { failure in
      try failure.finding.check == .nondeterministic
        || !other.judge(.trial(failure.trial)).findings.contains(where: failure.finding.isSame)
    })
    guard result.stop != .interrupted else { throw ExecutionError.interrupted }
    return Search(executor: executor, result: result)
  }

  /// One search may miss what the other finds, so a finding only counts if its own trace tells the two apart.
  private func failures(of search: Search, thatAreNotIn other: Search) throws -> [Failure] {
    try search.result.failures.filter { failure in
      let check = failure.finding.check
      if failure.finding.isFlaky || check == .nondeterministic && other.goesTwoWays { return false }
      let verdict = try other.executor.judge(.trial(failure.trial))
      return !verdict.summary.fate.isInconclusive && !verdict.findings.contains { $0.check == check }
    }
  }
}
