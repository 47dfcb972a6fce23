import Foundation
import Testing
import TouchFuzzReports

extension SubjectReport {
  var changeText: String {
    let examples = shown.flatMap {
      [firstLine(of: $0)] + details(of: $0) + ($0.file.map { ["  trace: " + $0.printable] } ?? [])
    }
    return (summaryLines(seed: nil) + examples).joined(separator: "\n")
  }
}

/// Plays the same gestures at two subjects, undisturbed and hostile, and prints and returns what differs.
@MainActor
public func compare<Old, New>(
  _ old: Subject<Old>, _ new: Subject<New>, on gestures: any GestureGenerator...,
  device: Device = .iPhone13Pro,
  tolerance: Tolerance = .unnoticeable, runs: Int = 2000, file: String = #filePath, line: Int = #line,
  function: String = #function
) async -> Change {
  let test = TestRun(new.name, at: SourceLocation(file: file, line: line), function: function)
  do {
    var diff = Diff(seed: try test.seed, executor: test.pool)
    (diff.device, diff.gestures, diff.tolerance) = (device, GestureKind.own(gestures), tolerance)
    (diff.runs, diff.store) = (try test.runs(or: runs), test.store(in: "/changes"))
    let report = try diff.run(from: old, to: new)
    try report.savePictures()
    print(report.changeText)
    return Change(report)
  } catch {
    Framework.fail("\(new.name): \(error)", at: test.location)
    return Change(SubjectReport(name: new.name))
  }
}

/// Expects a subject to do what its baseline says, as a snapshot test does.
///
/// The baseline lies in `__Baselines__` beside the test's file. It is recorded if it is missing, or if
/// `TOUCHFUZZ_RECORD` is set; but when `CI` is set, a missing one fails the test.
@MainActor
public func expectBehavior<Value>(
  of subject: Subject<Value>, on gestures: any GestureGenerator..., device: Device = .iPhone13Pro,
  tolerance: Tolerance = .unnoticeable, file: String = #filePath, line: Int = #line,
  function: String = #function
) async {
  let test = TestRun(subject.name, at: SourceLocation(file: file, line: line), function: function)
  let name = [test.name, subject.name] + (device == .iPhone13Pro ? [] : [device.name])
  let folder =
    "\(file.folder)/__Baselines__/\(file.lastComponent.prefix { $0 != "." })/"
    + name.map(\.asFileName).joined(separator: ".")
  let environment = ProcessInfo.processInfo.environment
  do {
    let earlier = Baseline.exists(in: folder) ? try Baseline(folder: folder) : nil
    if let earlier, environment["TOUCHFUZZ_RECORD"] == nil {
      let keeper = BaselineKeeper(subject, checks: earlier.checks, executor: test.pool)
      let report = try keeper.compare(
        with: earlier.subjects[0].entries, within: tolerance, store: test.store(in: "/changes"))
      guard report.changes?.isEmpty == false else { return }
      try report.savePictures()
      return Framework.fail(
        report.changeText + "\nIf this is meant, run the test with TOUCHFUZZ_RECORD=1.", at: test.location)
    }
    guard environment["CI"] == nil || environment["TOUCHFUZZ_RECORD"] != nil else {
      throw TestError(
        "there is no baseline in \(folder), and none is recorded when CI is set; run the test locally and commit it"
      )
    }
    var baseline = Baseline()
    let keeper = BaselineKeeper(subject, checks: baseline.checks, executor: test.pool)
    baseline.subjects = [
      (
        subject.name,
        try keeper.record(GestureKind.own(gestures), on: device, after: earlier?.subjects[0].entries)
      )
    ]
    try baseline.write(to: folder)
    print("\(subject.name): recorded a baseline in \(folder); commit it")
  } catch {
    Framework.fail("\(subject.name): \(error)", at: test.location)
  }
}
