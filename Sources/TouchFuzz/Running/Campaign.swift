import Foundation
import TouchGenerators
import TouchTraces

/// Fuzzes one subject, in phases: saved failures, then new runs, then shrinking.
@MainActor
package struct Campaign {
  package enum Length: Sendable {
    case runs(Int)
    case seconds(Double)
  }

  private let experiment: Experiment
  private let executor: any Executor
  private let store: FailureStore?
  private var report: SubjectReport
  /// For each failure so far, the run that it came from. Nil for one that was saved before.
  private var origins: [Int?] = []

  /// The settings that each fault has shown under.
  private var settings: [Finding.Identity: Set<Conditions>] = [:]

  private var unreportedDeaths: Int = 0

  package init(_ experiment: Experiment, executor: any Executor, store: FailureStore?) {
    (self.experiment, self.executor, self.store) = (experiment, executor, store)
    report = SubjectReport(name: experiment.subject.name)
    report.checks = experiment.checks.map(\.id)
  }

  /// `progress` hears how many runs are done.
  package consuming func run(_ length: Length, progress: (Int) -> Void = { _ in }) throws -> SubjectReport {
    do {
      try inspectSubject()
      try replaySaved()
      try search(length, progress: progress)
      try shrinkAndConfirm()
    } catch ExecutionError.interrupted {
      report.stop = .interrupted
    }
    report.failures = report.failures.ordered
    report.notes += notesOnCoverage
    return report
  }

  /// Building the subject once, before any run, shows a constructor that traps for what it is.
  private mutating func inspectSubject() throws {
    let verdict = try executor.judgeAfresh(
      .trial(experiment.emptyTrial))
    for api in Set(verdict.timeline?.realTimeAPIs ?? []).sorted() {
      report.notes.append(
        "it uses \(api), which escapes virtual time, so what depends on that was not tested")
    }
  }

  private mutating func replaySaved() throws {
    // A trace alone does not say what was drawn. The fixed seed draws it again.
    guard let store, !experiment.staysInGenerator else { return }
    for file in store.files {
      let saved: SavedFailure
      do {
        saved = try SavedFailure(file: file)
      } catch {
        // Another run that shares the folder may just have replaced it.
        if access(file, F_OK) == 0 { report.notes.append("passed over a damaged saved failure: \(error)") }
        continue
      }
      guard let check = saved.check, experiment.runs(check) else { continue }
      let verdict = try executor.judgeAfresh(.trial(saved.trial))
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

  private mutating func search(_ length: Length, progress: (Int) -> Void) throws {
    let (count, deadline): (Int, ContinuousClock.Instant?) =
      switch length {
      case .runs(let count): (count, nil)
      case .seconds(let seconds): (.max, .now + .seconds(seconds))
      }
    var deaths = DeathToll()
    try executor.search(0..<count) { run, verdict in
      report.add(verdict.summary)
      for finding in verdict.findings { try consider(finding, run: run, verdict) }
      progress(report.runs)
      if verdict.summary.ending != .finished, !verdict.findings.contains(where: { experiment.runs($0.check) })
      {
        unreportedDeaths += 1
      }
      if let deadline { return .now < deadline }
      guard report.runs < count else { return false }
      report.stop = deaths.add(verdict.summary)
      return report.stop == .finished
    }
  }

  /// Saves a new finding at once, and keeps the shortest run that shows each.
  private mutating func consider(_ finding: Finding, run: Int, _ verdict: Verdict) throws {
    guard experiment.runs(finding.check) else { return }
    let known = report.failures.firstIndex { $0.finding.isSame(as: finding) }
    var failure = Failure(finding, trial: try experiment.example(for: .run(run)).trial, verdict: verdict)
    settings[finding.identity, default: []].insert(failure.trial.conditions.settings)
    if let known, origins[known] == nil { return }
    if let known {
      guard failure.trial.trace.events.count < report.failures[known].trial.trace.events.count else { return }
      failure.file = report.failures[known].file
      (report.failures[known], origins[known]) = (failure, run)
    } else {
      failure.file = try store?.save(failure)
      report.failures.append(failure)
      origins.append(run)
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
        failure = try shrinker.shrink(original, run: origins[index])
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
    if report.recognized == 0, report.events > 0 {
      notes.append("nothing was ever recognized, so what it does once a gesture has begun was not tested")
    }
    let idle = experiment.checks.filter { $0.needs.map { !report.evidence.isSuperset(of: $0) } ?? false }.map(
      \.id)
    if !idle.isEmpty { notes.append("nothing to observe for " + idle.joined(separator: ", ")) }
    return notes
  }
}
