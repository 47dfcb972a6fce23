import TouchTraces

/// Plays the traces of a file at one subject.
@MainActor
package struct Replay {
  package enum Expectation: String, CaseIterable, Sendable { case recognized, rejected }

  private let experiment: Experiment
  private let executor: any Executor
  private let expectation: Expectation?

  package init(_ experiment: Experiment, executor: any Executor, expectation: Expectation?) {
    (self.experiment, self.executor, self.expectation) = (experiment, executor, expectation)
  }

  /// With a `store`, each fault is shrunk and saved there.
  package func run(_ traces: [SavedFailure], from file: String, shrinkingInto store: FailureStore?) throws
    -> SubjectReport
  {
    var report = SubjectReport(name: experiment.subject.name)
    var firstUnexpected: (number: Int, trial: Trial, verdict: Verdict)?
    for (index, saved) in traces.enumerated() {
      // A process for each of thousands of traces would be slow, so only one that fails gets its own.
      let input = Input.trial(saved.trial)
      var verdict = try index == 0 ? executor.judgeAfresh(input) : executor.judge(input)
      let isUnexpected =
        expectation.map { verdict.summary.evidence.contains(.recognition) != ($0 == .recognized) } ?? false
      let isNews = verdict.findings.contains { finding in
        !report.failures.contains { $0.finding.isSame(as: finding) }
      }
      if index > 0, isNews || isUnexpected && firstUnexpected == nil {
        verdict = try executor.judgeAfresh(input)
      }
      report.add(verdict.summary)
      for finding in verdict.findings
      where experiment.runs(finding.check)
        && !report.failures.contains(where: { $0.finding.isSame(as: finding) })
      {
        var failure = Failure(
          finding, trial: store == nil ? verdict.fatalTrial ?? saved.trial : saved.trial, verdict: verdict)
        failure.file = file
        if store != nil {
          var shrinker = FailureShrinker(experiment, executor: executor)
          failure = try shrinker.shrink(failure)
        }
        try failure.weighSettings(
          seen: saved.wasError(finding) ? Conditions.everySetting : [], executor: executor)
        if let store { failure.file = try store.save(failure) }
        report.failures.append(failure)
      }
      if traces.count == 1, verdict.findings.isEmpty {
        let nothing = Finding(
          check: "", severity: .warning, message: "", advice: "", function: "", location: nil, event: nil)
        report.played = Failure(nothing, trial: saved.trial, verdict: verdict)
      }
      if let check = saved.check, experiment.runs(check),
        !verdict.findings.contains(where: { $0.check == check })
      {
        report.notes.append("the \(check) finding that this trace was saved for does not show")
      }
      if isUnexpected {
        firstUnexpected = firstUnexpected ?? (index + 1, saved.trial, verdict)
      }
    }
    if let expectation, let (number, trial, verdict) = firstUnexpected {
      let count = expectation == .recognized ? report.runs - report.recognized : report.recognized
      let outcome = expectation == .recognized ? "not recognized" : "recognized"
      let message =
        traces.count == 1
        ? "the trace was \(outcome)"
        : "\(count) of \(traces.count) traces were \(outcome), first of all number \(number)"
      let finding = Finding(
        check: "expect", severity: .error, message: message, advice: "", function: expectation.rawValue,
        location: Finding.Location(file: file, line: traces[number - 1].line), event: nil)
      report.played = nil
      report.failures.append(Failure(finding, trial: trial, verdict: verdict))
    }
    report.checks = experiment.checks.map(\.id)
    report.failures = report.failures.ordered
    return report
  }
}
