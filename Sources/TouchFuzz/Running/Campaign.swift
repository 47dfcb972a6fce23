import TouchGenerators
import TouchTraces

/// Fuzzes one subject, in phases: saved failures, then new runs, then shrinking.
@MainActor
package struct Campaign {
  package enum Length: Sendable {
    case runs(Int)
    /// A timed search is a guided one.
    case seconds(Double)

    package var runs: Int? { if case .runs(let count) = self { count } else { nil } }
  }

  private let experiment: Experiment
  private let executor: any Executor
  private let store: FailureStore?
  private let corpus: CorpusStore?
  private var report: SubjectReport
  /// For each failure so far, what drew it. Nil for one that was saved before.
  private var origins: [Input?] = []

  /// The settings that each fault has shown under.
  private var settings: [Finding.Identity: Set<Conditions>] = [:]

  private var unreportedDeaths: Int = 0

  package init(
    _ experiment: Experiment, executor: any Executor, store: FailureStore?, corpus: CorpusStore? = nil
  ) {
    (self.experiment, self.executor, self.store, self.corpus) = (experiment, executor, store, corpus)
    report = SubjectReport(name: experiment.subject.name)
    report.checks = experiment.checks.map(\.id)
  }

  /// `progress` hears how many runs are done.
  package consuming func run(_ length: Length, shard: Shard = .whole, progress: (Int) -> Void = { _ in })
    throws -> SubjectReport
  {
    do {
      try inspectSubject()
      try replaySaved()
      switch length {
      case .runs(let count):
        if shard == .whole { try replayCorpus() }
        try search(shard.part(of: count), progress: progress)
      case .seconds(let seconds):
        try search(
          GuidedSearch(experiment, store: corpus, shard: shard), seconds: seconds, progress: progress)
      }
      try shrinkAndConfirm()
    } catch ExecutionError.interrupted {
      report.stop = .interrupted
    }
    report.failures = report.failures.ordered
    report.notes += notesOnCoverage
    if experiment.tracking != .nothing { report.statements = experiment.frontier.statements }
    return report
  }

  /// Building the subject once, before any run, shows a constructor that traps for what it is.
  private mutating func inspectSubject() throws {
    let verdict = try executor.judgeAfresh(
      .trial(experiment.emptyTrial))
    noteStatements(of: verdict)
    for api in Set(verdict.timeline?.realTimeAPIs ?? []).sorted() {
      report.notes.append(
        "it uses \(api), which escapes virtual time, so what depends on that was not tested")
    }
  }

  private mutating func replaySaved() throws {
    // A trace alone does not say what was drawn. The fixed seed draws it again.
    guard let store, !experiment.staysInGenerator else { return }
    let (failures, damage) = store.load()
    report.notes += damage.map { "passed over a damaged saved failure: \($0)" }
    for (file, saved) in failures {
      guard let check = saved.check, experiment.runs(check) else { continue }
      let verdict = try executor.judgeAfresh(.trial(saved.trial))
      noteStatements(of: verdict)
      let found = verdict.findings.filter { $0.check == check }
      if verdict.findings.isEmpty { report.notes.append("\(file) no longer fails") }
      for finding in found where !report.failures.contains(where: { $0.finding.isSame(as: finding) }) {
        var failure = Failure(finding, trial: saved.trial, verdict: verdict)
        (failure.file, failure.isShrunk) = (file, saved.isShrunk)
        if saved.wasError(finding) { settings[finding.identity] = Conditions.everySetting }
        report.failures.append(failure)
        origins.append(nil)
      }
    }
  }

  /// What a guided search reached stays tested. These count as no runs, so that a seed's figures stay its own.
  private mutating func replayCorpus() throws {
    guard let (entries, notes) = corpus?.load() else { return }
    report.notes += notes
    guard !entries.isEmpty else { return }
    report.notes.append(
      "the corpus was played too: \(entries.count) saved scenario\(entries.count == 1 ? "" : "s")")
    var inputs = entries.map { Input.choices($0.values) }
    func next() -> [Input] { exchange(&inputs, with: []) }
    try executor.search(next: next) { input, verdict in
      report.evidence.formUnion(verdict.summary.evidence)
      try examine(verdict, of: input)
      return true
    }
  }

  private mutating func search(_ runs: Range<Int>, progress: (Int) -> Void) throws {
    var deaths = DeathToll()
    try executor.search(runs) { run, verdict in
      try add(verdict, of: .run(run))
      progress(report.runs)
      guard report.runs < runs.count else { return false }
      report.stop = deaths.add(verdict.summary)
      return report.stop == .finished
    }
  }

  private mutating func search(_ guide: GuidedSearch, seconds: Double, progress: (Int) -> Void) throws {
    let deadline = ContinuousClock.now + .seconds(seconds)
    report.notes += guide.notes
    let outcome = Result {
      try executor.search(next: guide.nextBatch) { input, verdict in
        try add(verdict, of: input)
        try guide.learn(from: input, verdict)
        progress(report.runs)
        return .now < deadline
      }
    }
    // What was learnt is kept even if the search was interrupted.
    do {
      report.corpus = (resumed: guide.resumed, kept: try guide.save())
    } catch let error as FileError {
      report.notes.append("the corpus was not saved: \(error)")
    }
    try outcome.get()
  }

  private mutating func add(_ verdict: Verdict, of input: Input) throws {
    report.add(verdict.summary)
    try examine(verdict, of: input)
  }

  private mutating func examine(_ verdict: Verdict, of input: Input) throws {
    noteStatements(of: verdict)
    for finding in verdict.findings { try consider(finding, from: input, verdict) }
    if verdict.summary.ending != .finished, !verdict.findings.contains(where: { experiment.runs($0.check) }) {
      unreportedDeaths += 1
    }
  }

  private func noteStatements(of verdict: Verdict) {
    if let footprint = verdict.footprint { experiment.frontier.advance(by: footprint.statements, size: 0) }
  }

  /// Saves a new finding at once, and keeps the shortest run that shows each.
  private mutating func consider(_ finding: Finding, from input: Input, _ verdict: Verdict) throws {
    guard experiment.runs(finding.check) else { return }
    let known = report.failures.firstIndex { $0.finding.isSame(as: finding) }
    var failure = Failure(finding, trial: try experiment.example(for: input).trial, verdict: verdict)
    settings[finding.identity, default: []].insert(failure.trial.conditions.settings)
    if let known, origins[known] == nil { return }
    if let known {
      guard failure.trial.trace.events.count < report.failures[known].trial.trace.events.count else { return }
      (failure.file, failure.foundAfter) = (report.failures[known].file, report.failures[known].foundAfter)
      (report.failures[known], origins[known]) = (failure, input)
    } else {
      failure.foundAfter = report.runs
      failure.file = try store?.save(failure)
      report.failures.append(failure)
      origins.append(input)
    }
  }

  private mutating func shrinkAndConfirm() throws {
    var shown = report.failures.ordered.map(\.finding)
    if shown.contains(where: { $0.check == Check.nondeterministicID }) {
      let relations = experiment.checks.filter { $0.isRelation && $0.id != Check.nondeterministicID }.map(
        \.id)
      shown.removeAll { relations.contains($0.check) }
      report.checks.removeAll(where: relations.contains)
    }
    for index in report.failures.indices.reversed()
    where !shown.contains(where: report.failures[index].finding.isSame) {
      let dropped = report.failures.remove(at: index)
      if origins.remove(at: index) != nil, let file = dropped.file { store?.remove(file) }
    }
    for (index, original) in report.failures.enumerated() {
      var failure = original
      if !failure.isShrunk {
        var shrinker = FailureShrinker(experiment, executor: executor)
        failure = try shrinker.shrink(original, origin: origins[index])
        failure.foundAfter = original.foundAfter
        if shrinker.ranOutOfTime {
          report.notes.append(
            "shrinking \(failure.finding.check) ran out of time, so its trace may not be the shortest")
        }
      }
      if !experiment.staysInGenerator {
        try failure.weighSettings(seen: settings[failure.finding.identity] ?? [], executor: executor)
      }
      if !original.isShrunk {
        failure.file = try store?.save(failure)
        if let old = original.file, old != failure.file { store?.remove(old) }
      }
      report.failures[index] = failure
    }
  }

  private var notesOnCoverage: [String] {
    var notes: [String] = []
    if report.stop == .tooManyCrashes || report.stop == .tooManyHangs {
      let deaths =
        report.stop == .tooManyHangs ? "\(DeathToll.hangLimit) hangs" : "\(DeathToll.crashLimit) crashes"
      notes.append("stopped early, after \(deaths); mend those and run again")
    }
    if unreportedDeaths > 0 {
      notes.append(
        "it crashed or hung in \(unreportedDeaths) runs, which are no findings since that check is off")
    }
    guard report.runs > 0 else { return notes }
    if !report.evidence.contains(.recognition), report.events > 0 {
      notes.append("nothing was ever recognized, so what it does once a gesture has begun was not tested")
    }
    let idle = experiment.checks.filter { $0.needs.map { !report.evidence.isSuperset(of: $0) } ?? false }.map(
      \.id)
    if !idle.isEmpty { notes.append("nothing to observe for " + idle.joined(separator: ", ")) }
    return notes
  }
}
