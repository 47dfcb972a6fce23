import Testing
import TouchFuzzReports
import TouchFuzzRunner

/// Expects a subject to recognize at least a share of some gestures, from 0 to 1.
///
/// It samples until a 99.9% confidence interval lies on one side of the share, or for 51,200 runs, and then
/// goes by the share that it saw.
@MainActor
public func expect<Value>(
  _ subject: Subject<Value>, recognizes gestures: any GestureGenerator, atLeast share: Double,
  on device: Device = .iPhone13Pro, file: String = #filePath, line: Int = #line, function: String = #function
) async {
  await TestRun(subject.name, file: file, line: line, function: function).perform { test in
    guard (0...1).contains(share) else {
      throw TestError("atLeast is a share from 0 to 1, and \(share) is not")
    }
    let expectation = RateExpectation(goal: .against(share), wantsRecognition: true, site: test.site) {
      rate in
      rate.share >= share
        ? nil : rate.complaint(of: subject.name, "at least \(share.percent)", aboutRecognized: false)
    }
    return try test.runner.rate(
      of: SubjectList(subject), for: gestures.anyGesture, on: device, expecting: expectation)
  }
}

/// Expects a subject to recognize none of some gestures. Passing 3,000 runs puts the rate near 0.1% at most.
@MainActor
public func expect<Value>(
  _ subject: Subject<Value>, neverRecognizes gestures: any GestureGenerator, on device: Device = .iPhone13Pro,
  runs: Int = 3000, file: String = #filePath, line: Int = #line, function: String = #function
) async {
  await TestRun(subject.name, file: file, line: line, function: function).perform { test in
    let goal = Survey.Goal.never(runs: try test.environment.runs(or: runs))
    let expectation = RateExpectation(goal: goal, wantsRecognition: false, site: test.site) { rate in
      rate.recognized == 0 ? nil : rate.complaint(of: subject.name, "none", aboutRecognized: true)
    }
    return try test.runner.rate(
      of: SubjectList(subject), for: gestures.anyGesture, on: device, expecting: expectation)
  }
}

extension TestRun {
  fileprivate var site: Site { Site(type: "", function: name, location: Location(location)) }
}

extension Rate {
  fileprivate func complaint(of subject: String, _ expected: String, aboutRecognized: Bool) -> String {
    "\(subject) recognizes \(summary); expected \(expected)"
      + (remark(onRecognized: aboutRecognized).map { "; " + $0 } ?? "")
  }
}
