import Foundation
import HostSystem
import Testing
import TouchFuzzReports
import TouchFuzzRunner

/// Plays the same gestures at two subjects, undisturbed and hostile, and prints and returns what differs.
@MainActor
public func compare<Old, New>(
  _ old: Subject<Old>, _ new: Subject<New>, on gestures: any GestureGenerator...,
  device: Device = .iPhone13Pro,
  tolerance: Tolerance = .unnoticeable, runs: Int = 2000, file: String = #filePath, line: Int = #line,
  function: String = #function
) async -> Change {
  let test = TestRun(new.name, file: file, line: line, function: function)
  let report = test.failingOnError {
    var plan = Diff.Plan()
    plan.device = device
    plan.gestures = GestureKind.own(gestures)
    plan.tolerance = tolerance
    plan.runs = try test.environment.runs(or: runs)
    let report = try test.subject(
      of: test.runner.diff(from: SubjectList(old.named(as: new)), to: SubjectList(new), plan))
    print(report.changeText)
    return report
  }
  return Change(report ?? SubjectReport(new.id, DiffResult()))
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
  let test = TestRun(subject.name, file: file, line: line, function: function)
  let name = [test.name, subject.name] + (device == .iPhone13Pro ? [] : [device.name])
  let folder = BaselineFolder(
    "\(file.folder)/__Baselines__/\(file.lastComponent.prefix { $0 != "." })/"
      + name.map(\.asFileName).joined(separator: "."))
  test.failingOnError {
    if folder.exists, !test.environment.records {
      let report = try test.subject(
        of: test.runner.diff(from: folder.read(), to: SubjectList(subject), within: tolerance))
      if report.result.isUnchanged { return }
      return Framework.fail(
        report.changeText + "\nIf this is meant, run the test with TOUCHFUZZ_RECORD=1.", at: test.location)
    }
    guard test.environment.records || !test.environment.isCI else {
      throw TestError(
        "there is no baseline in \(folder.path), and none is recorded when CI is set; run the test locally and commit it"
      )
    }
    let report = try test.runner.record(
      SubjectList(subject), in: folder, playing: GestureKind.own(gestures), on: device, keepsOthers: false)
    _ = try test.subject(of: report)
    print("\(subject.name): recorded a baseline in \(folder.path); commit it")
  }
}

extension SubjectReport<DiffResult> {
  var changeText: String {
    var lines = summaryLines()
    for exhibit in result.exhibits {
      lines.append(firstLine(of: exhibit))
      lines += details(of: exhibit)
      if let file = exhibit.file { lines.append("  trace: " + file.printable) }
    }
    return lines.joined(separator: "\n")
  }
}
