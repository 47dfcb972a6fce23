import HostSystem
import TouchChecks
import TouchGenerators
import TouchSearch
import TouchTraces
import TouchTranscripts

/// Fuzzes one subject, in phases: plain runs, saved failures, new runs, and then shrinking.
@MainActor
package struct Campaign {
  package enum Length: Sendable {
    case runs(Int)
    /// A timed search is a guided one.
    case seconds(Double)

    /// Seconds: about a year.
    package static let longestTime: Double = 3e7

    package var runs: Int? { if case .runs(let count) = self { count } else { nil } }
  }

  private let experiment: Experiment
  private let executor: any Executor
  private let corpus: CorpusStore?
  private var failureSet: FailureSet
  private var result: SearchResult

  package init(
    _ experiment: Experiment, executor: any Executor, store: FailureStore? = nil, corpus: CorpusStore? = nil
  ) {
    self.experiment = experiment
    self.executor = executor
    self.corpus = corpus
    failureSet = FailureSet(experiment, executor: executor, store: store)
    result = SearchResult(checks: experiment.checks.map(\.key))
  }

  /// `progress` hears how many runs are done, and `settled` of the failures that are shrunk so far.
  package consuming func run(
    _ length: Length, shard: Shard = .whole, progress: (Int) -> Void = { _ in },
    settled: (SearchResult) -> Void = { _ in }
  ) throws -> SearchResult {
    try find(length, shard: shard, progress: progress)
    return try finish(settled: settled)
  }

  /// Every phase but the last.
  mutating func find(_ length: Length, shard: Shard = .whole, progress: (Int) -> Void = { _ in }) throws {
    do {
      let built = try experiment.prepare(with: executor)
      result.notes += Set(built.participants.compactMap(\.realTimeAPI)).sorted().map(Note.usesRealTime)
      if experiment.stage.pencilShare > 0 { result.notes.append(.playedPencil) }
      try Screening(experiment, executor: executor, runs: length.runs).run()
      result.situations = experiment.rota.situations.count
      if !experiment.refusals.isEmpty { result.notes.append(.situationsRefused(experiment.refusals)) }
      if experiment.untriedSituations > 0 {
        result.notes.append(.situationsNotTried(experiment.untriedSituations))
      }
      result.notes += try failureSet.replaySaved()
      switch length {
      case .runs(let count):
        if shard == .whole { try replayCorpus() }
        try search(shard.part(of: count), progress: progress)
      case .seconds(let seconds):
        try search(
          GuidedSearch(experiment, executor: executor, store: corpus, shard: shard), seconds: seconds,
          progress: progress)
      }
      if failureSet.hasNondeterminism { dropRelations() }
    } catch ExecutionError.interrupted {
      result.stop = .interrupted
    }
  }

  /// All that it has found so far.
  var findings: [Finding] { failureSet.failures.map(\.finding) }

  /// Shrinks the failures that are `wanted`, and leaves the others out.
  consuming func finish(
    wanted: (Failure) throws -> Bool = { _ in true }, settled: (SearchResult) -> Void = { _ in }
  ) throws -> SearchResult {
    do {
      if result.stop != .interrupted {
        let checks = result.checks
        result.notes += try failureSet.shrinkAndConfirm(wanted: wanted) {
          settled(SearchResult(checks: checks, failures: $0))
        }
      }
    } catch ExecutionError.interrupted {
      result.stop = .interrupted
    }
    result.failures = failureSet.failures.distinct
    result.notes += notesOnWhatWasTested
    result.shortfall = result.tally.shortfall(of: experiment.checks)
    if result.stop == .tooManyCutShort {
      result.shortfall = result.tally.commonestExcess.map(Shortfall.limit)
    } else if result.stop == .tooSlow {
      result.shortfall = .limit(
        excess: "its runs take over \(RunLimits.secondsOnAverage) s of processor time each")
    }
    if experiment.tracking != .nothing { result.reach = experiment.frontier.reach }
    return result
  }

  /// What a guided search reached stays tested. These count as no runs, so that a seed's figures stay its own.
  private mutating func replayCorpus() throws {
    guard let (entries, notes) = try corpus?.load(for: experiment, with: executor) else { return }
    result.notes += notes
    guard !entries.isEmpty else { return }
    result.notes.append(.corpusPlayed(scenarios: entries.count))
    try executor.search(entries.map(\.scenario.input)) { input, verdict in
      result.tally.evidence.formUnion(verdict.summary.evidence)
      try examine(verdict, of: input)
      return true
    }
  }

  private mutating func search(_ runs: Range<Int>, progress: (Int) -> Void) throws {
    var toll = DeathToll()
    try executor.search(runs) { run, verdict in
      result.tally.add(verdict)
      try examine(verdict, of: .run(run))
      progress(result.tally.runs)
      guard result.tally.runs < runs.count else { return false }
      result.stop = toll.add(verdict.summary)
      return result.stop == .finished
    }
  }

  private mutating func search(_ guide: GuidedSearch, seconds: Double, progress: (Int) -> Void) throws {
    let deadline = ContinuousClock.now + .seconds(seconds)
    result.notes += guide.notes
    let outcome = Result {
      try executor.search(next: guide.nextBatch) { input, verdict in
        result.tally.add(verdict)
        try examine(verdict, of: input)
        try guide.learn(from: input, verdict)
        progress(result.tally.runs)
        return .now < deadline
      }
    }
    // What was learnt is kept even if the search was interrupted.
    do {
      result.corpus = SearchResult.CorpusSize(resumed: guide.resumed, kept: try guide.save())
    } catch let error as FileError {
      result.notes.append(.corpusNotSaved(error))
    }
    try outcome.get()
  }

  private mutating func examine(_ verdict: Verdict, of input: Input) throws {
    experiment.noteStatements(of: verdict)
    try failureSet.consider(verdict, of: input, after: result.tally.runs)
    if [.crashed, .hung].contains(verdict.summary.fate), verdict.findings.isEmpty {
      result.unreportedDeaths += 1
    }
  }

  /// No relation can be judged of a subject that does not repeat itself.
  private mutating func dropRelations() {
    let relations = experiment.checks.filter { $0.nature == .relation && $0.key != .nondeterministic }.map(
      \.key)
    failureSet.drop { relations.contains($0.check) }
    result.checks.removeAll(where: relations.contains)
  }

  private var notesOnWhatWasTested: [Note] {
    var notes: [Note] = []
    if [.tooManyCrashes, .tooManyHangs, .tooManySpoilt, .tooManyCutShort, .tooSlow].contains(result.stop) {
      notes.append(.stoppedEarly(result.stop))
    }
    if result.unreportedDeaths > 0 { notes.append(.unreportedDeaths(runs: result.unreportedDeaths)) }
    guard result.tally.events > 0 else { return notes }
    let idle = experiment.checks.filter { !result.tally.evidence.isSuperset(of: $0.needs) }.map(\.key)
    if !idle.isEmpty { notes.append(.nothingToObserve(idle)) }
    return notes
  }
}

/// What came of fuzzing one subject.
package struct SearchResult: SubjectResult {
  package struct CorpusSize: Encodable, Sendable {
    /// How many scenarios a guided search started from, and how many it left.
    package let resumed: Int
    package let kept: Int
  }

  package var checks: [CheckID]
  package var tally: Tally = Tally()
  package var failures: [Failure] = []
  package var notes: [Note] = []
  package var stop: StopReason = .finished
  package var reach: Reach?
  package var shortfall: Shortfall?
  package var corpus: CorpusSize?
  /// How many the runs were shared among, with the default.
  package var situations: Int = 1
  /// Runs in which the subject died with the check for that switched off.
  var unreportedDeaths: Int = 0
}
