import Isolation
import Testing
import TouchFuzzReports

/// Expects a subject to recognize at least a share of some gestures, from 0 to 1.
///
/// It samples until a 99.9% confidence interval lies on one side of the share, or for 51,200 runs, and then
/// goes by the share that it saw.
@MainActor
public func expect<Value>(
  _ subject: Subject<Value>, recognizes gestures: any GestureGenerator, atLeast share: Double,
  on device: Device = .iPhone13Pro, file: String = #filePath, line: Int = #line, function: String = #function
) async {
  await TestRun(subject.name, at: SourceLocation(file: file, line: line), function: function).perform {
    test in
    guard (0...1).contains(share) else {
      throw TestError("atLeast is a share from 0 to 1, and \(share) is not")
    }
    return try test.survey(subject, gestures, on: device, until: .against(share), wantsRecognition: true) {
      rate in
      rate.share >= share ? nil : "expected at least \(share.percent)"
    }
  }
}

/// Expects a subject to recognize none of some gestures. Passing 3,000 runs puts the rate near 0.1% at most.
@MainActor
public func expect<Value>(
  _ subject: Subject<Value>, neverRecognizes gestures: any GestureGenerator, on device: Device = .iPhone13Pro,
  runs: Int = 3000, file: String = #filePath, line: Int = #line, function: String = #function
) async {
  await TestRun(subject.name, at: SourceLocation(file: file, line: line), function: function).perform {
    test in
    try test.survey(
      subject, gestures, on: device, until: .never(runs: try test.runs(or: runs)), wantsRecognition: false
    ) { rate in
      rate.recognized == 0 ? nil : "expected none"
    }
  }
}

extension TestRun {
  /// `complaint` says what was expected, if the rate falls short of it.
  fileprivate func survey(
    _ subject: any Playable, _ gestures: any GestureGenerator, on device: Device, until goal: Survey.Goal,
    wantsRecognition: Bool, complaint: (Rate) -> String?
  ) throws -> SubjectReport {
    var experiment = Experiment(
      subject: subject, seed: try seed, device: device, playing: gestures.anyGesture)
    let finding = Finding(
      check: "rate", severity: .error, message: "", advice: "", function: name,
      location: Finding.Location(location), event: nil)
    experiment.checks.append(
      Check(id: finding.check, summary: "") { playback, findings in
        if playback.isRecognized != wantsRecognition { findings.add(finding) }
      })
    let survey = Survey(experiment, executor: pool(for: experiment), store: store)
    var report = SubjectReport(name: subject.name)
    let label = (try experiment.example(for: .run(0)).drawn as? any Gesture)?.label
    try survey.measure(label ?? "gesture", until: goal, into: &report)
    let rate = report.rates[0]
    guard report.failures.isEmpty, let complaint = complaint(rate),
      let run = rate.samples.firstIndex(where: { $0.isRecognized != wantsRecognition })
    else { return report }

    var failure = try survey.shrink(finding, run: run)
    failure.finding.message =
      "\(subject.name) recognizes \(rate.summary); \(complaint)"
      + (rate.remark(onRecognized: !wantsRecognition).map { "; " + $0 } ?? "")
    report.failures = [failure]
    return report
  }
}
