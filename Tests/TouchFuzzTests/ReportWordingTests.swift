import Foundation
import TestSupport
import Testing
import TouchFuzzReports
import TouchFuzzRunner
import TouchFuzzUIKit
import TouchSearch

@MainActor @Suite struct ReportWordingTests {
  private static let name: String = "<b>\u{1B}[31m & co"

  private func report(_ puppet: @escaping @MainActor () -> Puppet) throws -> Report<ReplayResult> {
    let subject = Subject(Self.name) { $0.add(puppet()) }
    let experiment = Experiment(
      subject, playing: .recorded, on: .iPhone13Pro, seed: 0, checks: [.stuck, .nonFinite])
    let replay = Replay(
      experiment, executor: DirectExecutor(experiment), expectation: nil, shrinks: false, savingTo: nil)
    var report = Report<ReplayResult>(seed: nil)
    let result = try replay.run([SavedFailure(Trial(trace: Script().tap().trace))], from: "tap.jsonl")
    report.subjects = [SubjectReport(subject.id, result)]
    return report
  }

  @Test func theTerminalShowsTheTraceAndSpellsOutControlCharacters() throws {
    let text = try report { Puppet(ended: { _, _ in }) }.terminalText()
    #expect(
      text.contains(
        "error: stuck: still .possible after every finger lifted\n    0 ms  finger 1 down (100, 100)   possible\n"
      ))
    #expect(!text.contains("\u{1B}"))
  }

  @Test func jsonHasEveryKeyWhetherOrNotItHasAValue() throws {
    let data = Data(try report { Puppet() }.json.utf8)
    let subject = try #require(
      ((try JSONSerialization.jsonObject(with: data) as? [String: Any])?["subjects"] as? [[String: Any]])?
        .first)
    let released: Set<String> = [
      "name", "runs", "events", "recognized", "findings", "stopped", "notes", "construction", "coverage",
      "corpus", "rates",
      "changed", "presence", "gestures", "changes", "accepted",
    ]
    #expect(
      released.isSubset(of: subject.keys) && subject["coverage"] is NSNull
        && subject["name"] as? String == Self.name)
  }

  @Test func markupKeepsANameAsTextAndCountsWhatFailed() throws {
    let report = try report { Puppet(ended: { _, _ in }) }
    #expect(report.junit.contains(#"tests="2" failures="1" errors="0""#))
    #expect(!report.junit.contains("<b>") && !report.html.contains("<b>"))
    #expect(report.exitStatus == .errorFound)
  }
}
