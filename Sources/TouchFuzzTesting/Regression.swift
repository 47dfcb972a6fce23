import Foundation
import Testing
import TouchFuzzReports

/// What users would notice between two versions of a subject. Its description says it all in words.
public struct Change: Sendable, CustomStringConvertible {
  /// Some of the undisturbed gestures that were played.
  public struct Gestures: Sendable, CustomStringConvertible {
    public let count: Int
    public let description: String

    public var isEmpty: Bool { count == 0 }
  }

  /// Over the undisturbed gestures that both versions recognize. It is negative if recognition comes earlier.
  public struct Latency: Sendable {
    public let median: Duration
    public let p95: Duration
  }

  /// Whether nothing at all changed, under hostile gestures too.
  public let isEmpty: Bool
  public let noLongerRecognized: Gestures
  public let newlyRecognized: Gestures
  public let addedLatency: Latency
  /// The outputs that moved beyond the tolerance, by name.
  public let movedOutputs: [String]
  /// Each as its severity and its check, such as "error stuck".
  public let newFindings: [String]
  public let fixedFindings: [String]
  public let description: String

  fileprivate init(_ report: SubjectReport) {
    let changes = report.changes ?? Changes()
    let rows = changes.rows.filter { $0.gesture != Changes.hostile }
    func gestures(areLost: Bool) -> Gestures {
      let groups = rows.map { ($0, areLost ? $0.lost : $0.gained) }.filter { $1 > 0 }
      let words = groups.map { row, count in
        count.counting(row.gesture + " gesture")
          + (row.cluster(ofLost: areLost).map { ", \($0.quantifier) \($0.range)" } ?? "")
      }
      return Gestures(
        count: groups.reduce(0) { $0 + $1.1 },
        description: words.isEmpty ? "none" : words.joined(separator: "; "))
    }
    func subjects(of kind: (String) -> Difference.Kind) -> [String] {
      changes.examples.map(\.kind).filter { $0 == kind($0.subject) }.map(\.subject)
    }
    let delays = rows.flatMap(\.delays).sorted()
    (isEmpty, noLongerRecognized, newlyRecognized) = (
      changes.isEmpty, gestures(areLost: true), gestures(areLost: false)
    )
    addedLatency = Latency(median: .seconds(delays.quantile(0.5)), p95: .seconds(delays.quantile(0.95)))
    (movedOutputs, newFindings, fixedFindings) = (
      subjects { .output($0) }, subjects { .newFinding($0) }, subjects { .fixedFinding($0) }
    )
    description = report.changeText
  }
}

extension SubjectReport {
  fileprivate var changeText: String {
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
