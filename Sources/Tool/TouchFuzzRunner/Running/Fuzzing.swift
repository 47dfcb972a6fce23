import TouchChecks
import TouchGenerators
import TouchSearch
import TouchTraces
import TouchTranscripts

/// What a search plays, for how long, and what it looks for.
package struct SearchPlan {
  package var traceSource: TraceSource
  package var device: Device
  package var checks: [Check]
  package var length: Campaign.Length
  /// Nil for a search that is not split.
  package var shard: Shard?
  /// The percentage of the touch statements that a pass has to reach.
  package var floor: Int = 0
  /// A property of plain values has no trace to save.
  package var savesFailures: Bool = true

  package init(_ traceSource: TraceSource, on device: Device, checks: [Check], length: Campaign.Length) {
    self.traceSource = traceSource
    self.device = device
    self.checks = checks
    self.length = length
  }
}

extension Runner {
  /// `progress` hears how many runs of a subject are done, and then nil. `settled` hears of a report that has the
  /// findings which are shrunk so far, and no figures for the subject that is under way.
  package func fuzz(
    _ subjectList: SubjectList, _ plan: SearchPlan, progress: (SubjectID, Int?) -> Void = { _, _ in },
    settled: (Report<SearchResult>) -> Void = { _ in }
  ) throws -> Report<SearchResult> {
    let classes = Set(subjectList.entries.filter { $0.type != nil }.map(\.driver.subject))
    var report = try report(on: subjectList, seed: seed, isThorough: true) { driver, store, reportSoFar in
      let experiment = Experiment(
        driver, playing: plan.traceSource, on: plan.device, seed: seed, checks: plan.checks,
        tracking: plan.length.runs == nil ? .features : .statements)
      let campaign = Campaign(
        experiment, executor: executor(for: experiment),
        store: plan.savesFailures ? store : nil,
        corpus: corpusStore(for: driver.subject, plan))
      defer { progress(driver.subject, nil) }
      return try campaign.run(plan.length, shard: plan.shard ?? .whole) {
        progress(driver.subject, $0)
      } settled: { part in
        var soFar = reportSoFar(part)
        soFar.mergeSharedFindings(among: classes)
        settled(soFar)
      }
    }
    report.shard = plan.shard
    if case .hostile = plan.traceSource {
      for index in report.subjects.indices { report.subjects[index].aimsAtAllCode = true }
    }
    report.skipped += subjectList.undeclared.filter { !report.reaches($0.handlerLines) }.map(\.code)
    report.touchReach = TouchReach(of: report)
    report.floor = plan.floor
    report.mergeSharedFindings(among: classes)
    return report
  }

  /// With `saves`, each fault is saved, and with `shrinks` it is shrunk first.
  package func replay(
    _ traces: [SavedFailure], from file: String, at subjectList: SubjectList, checks: [Check],
    expectation: Replay.Expectation?, shrinks: Bool, saves: Bool
  ) throws -> Report<ReplayResult> {
    try report(on: subjectList, seed: nil) { driver, store, _ in
      let experiment = Experiment(
        driver, playing: .recorded, on: traces[0].trial.trace.device, seed: 0, checks: checks)
      let replay = Replay(
        experiment, executor: executor(for: experiment), expectation: expectation,
        shrinks: shrinks, savingTo: saves ? store : nil)
      return try replay.run(traces, from: file)
    }
  }

  private func corpusStore(for subject: SubjectID, _ plan: SearchPlan) -> CorpusStore? {
    guard case .hostile(let gestures) = plan.traceSource else { return nil }
    return CorpusStore(out: out, subject: subject, device: plan.device, gestures: gestures)
  }
}
