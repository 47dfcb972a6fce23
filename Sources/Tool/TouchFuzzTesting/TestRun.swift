import Foundation
import HostSystem
import Testing
import TouchFuzzReports
import TouchFuzzRunner
import TouchSearch
import Workers

struct TestError: Error, CustomStringConvertible {
  let description: String

  init(_ description: String) { self.description = description }
}

/// One call of `fuzz`, `forAll` or `expect`: its runner, and how the runner's report fails the test.
@MainActor
struct TestRun {
  let location: SourceLocation
  let expectations: Expectations
  let environment: Environment = Environment()
  /// The test's function.
  let name: String
  private let subject: String
  /// Those that were given to this call, and those of the test's and its suites' traits.
  private let ownLedgers: [KnownFinding.Ledger]
  private let ledgers: [KnownFinding.Ledger]

  init(_ subject: String, known: [KnownFinding] = [], file: String, line: Int, function: String) {
    self.subject = subject
    location = SourceLocation(file: file, line: line)
    name = String(function.prefix { $0 != "(" })
    expectations = Expectations(at: location)
    ownLedgers = known.map { KnownFinding.Ledger($0, outer: nil) }
    ledgers = ownLedgers + (KnownFinding.current.map { Array(sequence(first: $0, next: \.outer)) } ?? [])
  }

  var runner: Runner {
    get throws {
      try Statics.includeProgram()
      var runner = Runner(seed: try environment.seed, out: environment.out)
      runner.knownFindings = ledgers.map(\.known.acceptance)
      runner.hasThreads = true
      return runner
    }
  }

  /// It holds the main actor throughout, so two tests never play at once.
  func perform<Result: Presentable>(_ test: @escaping @MainActor (TestRun) throws -> Report<Result>) async {
    await expectations.intercepting { failingOnError { try present(try test(self)) } }
  }

  @discardableResult
  func failingOnError<Value>(_ body: () throws -> Value) -> Value? {
    do {
      return try body()
    } catch {
      Framework.fail("\(subject): \(error)", at: location)
      return nil
    }
  }

  /// The report's one subject. Its pictures are saved on the way.
  func subject<Result: Presentable>(of report: Report<Result>) throws -> SubjectReport<Result> {
    guard let subject = report.subjects.first else { throw TestError(report.skipped.map(\.reason).joined()) }
    // A picture that cannot be written is no loss, and its trace's error says why.
    for (path, svg) in report.pictures { try? writeWhole(svg, to: path) }
    for problem in report.problems { Framework.fail(problem, at: location) }
    if let shortfall = subject.shortfall, subject.accepted.isEmpty {
      Framework.fail("\(subject.subject) was not tested: \(shortfall.text)", at: location)
    }
    return subject
  }

  private func present(_ report: Report<some Presentable>) throws {
    let subject = try subject(of: report)
    for ledger in ledgers where subject.result.checks.contains(ledger.known.acceptance.check) {
      ledger.note(
        hasOccurred: subject.accepted.contains { ledger.known.acceptance.matches($0.failure.finding) })
    }
    for ledger in ownLedgers { ledger.close() }

    print(subject.summaryLines(seed: report.seed).joined(separator: "\n"))
    for (failure, acceptance) in subject.accepted {
      Framework.known(try text(of: failure, in: subject), reason: acceptance.reason, at: place(of: failure))
    }
    for failure in subject.result.failures {
      let text = try text(of: failure, in: subject)
      let place = place(of: failure)
      if failure.finding.severity == .error {
        Framework.fail(text, at: place)
      } else if Exhibit(failure).isSlight {
        print("\(place.filePath):\(place.line): warning: \(Exhibit(failure).headline)")
      } else {
        print("\(place.filePath):\(place.line): warning: \(text)")
      }
    }
  }

  /// The line at fault, if that is in a file of the user's, and otherwise the call in the test.
  private func place(of failure: Failure) -> SourceLocation {
    guard let place = failure.finding.location, fileExists(place.file) else { return location }
    return SourceLocation(file: place.file, line: place.line)
  }

  private func text(of failure: Failure, in subject: SubjectReport<some Presentable>) throws -> String {
    let exhibit = Exhibit(failure)
    let command = ["swift", "test", "--package-path", environment.package, "--filter", name].map(
      \.shellQuoted)
    var lines = [exhibit.headline] + subject.details(of: exhibit, isWhole: !exhibit.transcript.prints.isEmpty)
    if let file = failure.file { lines.append("  trace: " + file.printable) }
    lines.append("  replay: " + (try environment.assignments + command).joined(separator: " "))
    return lines.joined(separator: "\n")
  }
}
