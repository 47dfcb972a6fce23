import Foundation
import Isolation
import Testing
import TouchFuzzReports

struct TestError: Error, CustomStringConvertible {
  let description: String

  init(_ description: String) { self.description = description }
}

/// One call of `fuzz`, `forAll` or `expect`: its settings, its workers, and how its report fails the test.
@MainActor
struct TestRun {
  /// Fixed, so that an unrelated change never turns a test red by luck.
  private static let defaultSeed: Int = 1

  let location: SourceLocation
  let expectations: Expectations
  /// The test's function.
  let name: String
  private let subject: String
  private let known: [KnownFinding]
  private let environment: [String: String] = ProcessInfo.processInfo.environment

  init(_ subject: String, known: [KnownFinding] = [], at location: SourceLocation, function: String) {
    (self.subject, self.known, self.location) = (subject, known, location)
    name = String(function.prefix { $0 != "(" })
    expectations = Expectations(at: location)
  }

  var seed: UInt64 {
    get throws(TestError) { UInt64(try setting("TOUCHFUZZ_SEED", least: 0) ?? Self.defaultSeed) }
  }

  func runs(or count: Int) throws(TestError) -> Int {
    guard count > 0 else { throw TestError("with \(count) runs, nothing would be tested") }
    return try setting("TOUCHFUZZ_RUNS", least: 1) ?? count
  }

  private func setting(_ variable: String, least: Int) throws(TestError) -> Int? {
    guard let text = environment[variable], !text.isEmpty else { return nil }
    guard let value = Int(text), value >= least else {
      throw TestError("\(variable) must be a whole number, \(least) or more, and \"\(text)\" is not")
    }
    return value
  }

  /// `swift test` runs in the package's folder.
  private var package: String { FileManager.default.currentDirectoryPath }

  var store: FailureStore { store(in: "") }

  func store(in subfolder: String) -> FailureStore {
    FailureStore(out: (environment["TOUCHFUZZ_OUT"] ?? package + "/.touchfuzz") + subfolder, subject: subject)
  }

  func pool(for experiment: Experiment) -> WorkerPool {
    WorkerPool(experiment, jobs: ProcessInfo.processInfo.activeProcessorCount, parentHasThreads: true)
  }

  func campaign(_ experiment: Experiment, runs count: Int, hasProperty: Bool, savesFailures: Bool = true)
    throws -> SubjectReport
  {
    let campaign = Campaign(experiment, executor: pool(for: experiment), store: savesFailures ? store : nil)
    var report = try campaign.run(.runs(try runs(or: count)))
    if !savesFailures { report.notes = [] }
    guard hasProperty, report.failures.isEmpty, !report.evidence.contains(.expectation) else { return report }
    let cause = savesFailures ? "; the subject recognized \(report.recognized.grouped) of them" : ""
    throw TestError(
      "the property reached no expectation in \(report.runs.counting("run")), so it tested nothing" + cause)
  }

  /// It holds the main actor throughout, so two tests never play at once.
  func perform(_ test: @escaping @MainActor (TestRun) throws -> SubjectReport) async {
    await expectations.intercepting {
      do {
        try present(try test(self))
      } catch {
        Framework.fail("\(subject): \(error)", at: location)
      }
    }
  }

  private func present(_ report: SubjectReport) throws {
    var report = report
    let own = known.map { KnownFinding.Ledger($0, outer: nil) }
    let ledgers = own + (KnownFinding.current.map { Array(sequence(first: $0, next: \.outer)) } ?? [])
    report.apply(ledgers.map(\.known.acceptance), notesAbsent: false)
    report.apply(try AcceptedFindings(near: package).entries, notesAbsent: true)
    for ledger in ledgers where report.checks.contains(ledger.known.acceptance.check) {
      ledger.wasJudged.store(true, ordering: .relaxed)
      if report.accepted.contains(where: { $0.acceptance == ledger.known.acceptance }) {
        ledger.hasOccurred.store(true, ordering: .relaxed)
      }
    }
    for ledger in own { ledger.close() }

    try report.savePictures()
    print(report.summaryLines(seed: try seed).joined(separator: "\n"))
    for (failure, acceptance) in report.accepted {
      Framework.known(try text(of: failure, in: report), reason: acceptance.reason, at: place(of: failure))
    }
    for failure in report.failures {
      let (text, place) = (try text(of: failure, in: report), place(of: failure))
      if failure.finding.severity == .error {
        Framework.fail(text, at: place)
      } else {
        print("\(place.filePath):\(place.line): warning: \(text)")
      }
    }
  }

  /// The line at fault, if that is in a file of the user's, and otherwise the call in the test.
  private func place(of failure: Failure) -> SourceLocation {
    failure.finding.location.flatMap {
      FileManager.default.fileExists(atPath: $0.file) ? SourceLocation(file: $0.file, line: $0.line) : nil
    } ?? location
  }

  private func text(of failure: Failure, in report: SubjectReport) throws -> String {
    let words = ["swift", "test", "--package-path", package, "--filter", name].map(\.shellQuoted).joined(
      separator: " ")
    let runs = environment["TOUCHFUZZ_RUNS"].map { "TOUCHFUZZ_RUNS=\($0.shellQuoted) " } ?? ""
    let lines =
      [failure.headline] + report.details(of: failure)
      + (failure.file.map { ["  trace: " + $0.printable] } ?? [])
    return (lines + ["  replay: TOUCHFUZZ_SEED=\(try seed) \(runs)\(words)"]).joined(separator: "\n")
  }
}
