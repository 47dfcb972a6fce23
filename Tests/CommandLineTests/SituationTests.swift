import Foundation
import TestSupport
import Testing

/// A view that answers a landing with `body`. It starts on line 2.
private func pad(_ members: String, onLanding body: String) -> String {
  """
  import UIKit
  final class Pad: UIView {
    private(set) var taps = 0
    \(members)
    override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent?) {
      taps += 1
      \(body)
    }
  }

  """
}

private let brokenWhenStrict: String = pad(
  "var isStrict = false", onLanding: "if isStrict { taps += [1][taps] }")

@Suite struct SituationTests {
  @Test func aFindingShowsItsOptionEverywhereAndReplaysFromItsFile() throws {
    let scratch = try Scratch()
    let outcome = try scratch.fuzz(
      source: brokenWhenStrict, "--runs", "500", "--markdown", "a.md", "--html", "a.html")
    let finding = try #require(try outcome.findings.first)
    #expect(try outcome.findings.count == 1 && outcome.report.subjects[0].situations > 1)
    #expect(finding.situation == ["isStrict = true"] && finding.appCalls.isEmpty)
    #expect(try scratch.read("a.md").contains("with  isStrict = true"))
    #expect(try scratch.read("a.html").contains("isStrict = true"))
    let trace = try #require(finding.trace)
    #expect(try scratch.run("replay", trace, "Subject.swift").status == 1)
    let test = try scratch.run("convert", trace, "--format", "swift").output
    #expect(test.contains(#"scene.option("isStrict = true", later: true) { subject.isStrict = true }"#))
    #expect(!test.contains("scene.vary"))

    try scratch.write("Subject.swift", pad("", onLanding: ""))
    let renamed = try scratch.run("replay", trace, "Subject.swift")
    #expect(renamed.status == 2 && renamed.output.contains("it does not offer isStrict = true"), "\(renamed)")
  }

  @Test(.slow) func optionsThatOneConditionTestsAreSetTogether() throws {
    let others = (1...30).map { "var other\($0) = false" }.joined(separator: "; ")
    let source = pad(
      "var snaps = false; var step = 0.0; \(others)", onLanding: "if snaps && step > 0 { taps += [1][taps] }")
    let scratch = try Scratch()
    let findings = try scratch.fuzz(source: source, "--runs", "300").findings
    #expect(findings.count == 1 && findings[0].situation.joined().hasPrefix("snaps = true; step = "))
    #expect(try scratch.fuzz(source: source, "--runs", "300", "--fixed", "Pad.step").findings.isEmpty)
  }

  @Test(
    .slow,
    arguments: [
      ("item.fires && item.haptic != nil", "fires: true, haptic: .success"),
      ("item.fires && !item.closes", "closes: false"),
    ])
  func anItemOfAListGetsItsSwitchesThrown(condition: String, shown: String) throws {
    let item = """
      struct Item {
        let fires: Bool, haptic: UINotificationFeedbackGenerator.FeedbackType?, closes: Bool
        init(
          title: String, fires: Bool = false, haptic: UINotificationFeedbackGenerator.FeedbackType? = nil,
          closes: Bool = true
        ) { (self.fires, self.haptic, self.closes) = (fires, haptic, closes) }
      }
      """
    let source = pad(
      "var items: [Item] = []", onLanding: "for item in items where \(condition) { taps += [1][taps] }")
    let findings = try Scratch().fuzz(source: source + item, "--runs", "1000").findings
    #expect(findings.count == 1 && findings[0].situation.joined().contains(shown), "\(findings)")
  }

  @Test func whatIsFixedIsLeftAlone() throws {
    let scratch = try Scratch()
    let fixed = try scratch.fuzz(
      source: brokenWhenStrict, "--runs", "500", "--fixed", " pad.isStrict, Pad.isStrikt,")
    #expect(
      fixed.status == 0 && fixed.errors.contains("Pad.isStrikt is no option")
        && !fixed.errors.contains("isStrict"))
    try scratch.write(".touchfuzz.json", #"{"fixed": "all"}"#)
    #expect(try scratch.fuzz(source: brokenWhenStrict, "--runs", "500").report.subjects[0].situations == 1)
    let wrong = try scratch.fuzz(source: brokenWhenStrict, "--fixed", "isStrict")
    #expect(wrong.status == 2 && wrong.errors.contains("--fixed takes names such as"))
  }

  @Test(
    .slow,
    arguments: [
      ("var isStrict = false { didSet { taps += [1][taps + 1] } }", ""),
      ("var isStrict = false", "precondition(!isStrict)"),
      ("var isStrict = false", #"if isStrict { fatalError("not supported") }"#),
      ("func drop() { taps += [1][taps + 1] }", ""),
      ("func undo() { precondition(taps == 0) }", ""),
    ])
  func misuseIsNoFinding(members: String, body: String) throws {
    let outcome = try Scratch().fuzz(source: pad(members, onLanding: body), "--runs", "2000")
    #expect(try outcome.status == 0 && outcome.findings.isEmpty, "\(outcome)")
  }

  @Test(
    .slow,
    arguments: [
      ("effectiveUserInterfaceLayoutDirection != .leftToRight", "warning"),
      ("effectiveUserInterfaceLayoutDirection == .rightToLeft", "error"),
    ])
  func rightToLeftIsAWarningUnlessTheSourceSpeaksOfIt(test: String, severity: String) throws {
    let source = pad("private(set) var share = 0.0", onLanding: "if \(test) { share = 1 / share }")
    let findings = try Scratch().fuzz(source: source, "--runs", "1000").findings
    #expect(
      findings.map { [$0.check, $0.severity] + $0.situation } == [
        ["non-finite", severity, "Surroundings.rightToLeft"]
      ])
  }

  @Test(.slow) func anOfferThatDoesNotCompileIsLeftOutAlone() throws {
    let members =
      "enum Mode { case on; @available(*, unavailable) case off }; var mode = Mode.on; var isStrict = false"
    let scratch = try Scratch()
    let outcome = try scratch.fuzz(
      source: pad(members, onLanding: "if isStrict { taps += [1][taps] }"), "--runs", "500")
    #expect(try outcome.findings.map(\.situation) == [["isStrict = true"]])
    let setup = try scratch.run("setup", "Subject.swift").output
    #expect(setup.contains("isStrict = true") && !setup.contains(".off"))
    try scratch.write("Setup.swift", setup)
    let declared = try scratch.run(
      "fuzz", "Subject.swift", "--setup", "Setup.swift", "--runs", "500", "--json", "--out", "b")
    #expect(try declared.findings.map(\.situation) == [["isStrict = true"]])
  }

  @Test(.slow) func aChangeUnderOneOptionShowsInADiffAndAgainstABaseline() throws {
    let scratch = try Scratch()
    try scratch.write("Old/Pad.swift", pad("var isDouble = false", onLanding: "if isDouble { taps += 1 }"))
    try scratch.write("New/Pad.swift", pad("var isDouble = false", onLanding: "if isDouble { taps += 2 }"))
    try scratch.run("record", "Old", "--baseline", "Baseline")
    #expect(try scratch.run("diff", "Baseline", "Old").status == 0)
    for old in [["Old", "--runs", "1000"], ["Baseline"]] {
      let outcome = try scratch.launch(touchfuzz, ["diff"] + old + ["New"])
      #expect(outcome.status == 1 && outcome.output.contains("with  isDouble = true"), "\(outcome)")
    }
    #expect(try scratch.run("diff", "Old", "New", "--runs", "1000", "--fixed", "all").status == 0)
  }

  @Test(.slow, arguments: [("Pad.isLoud", 0), ("Pad.init", 0), ("Pad.isRound", 1)])
  func anArgumentIsFixedByItsName(name: String, status: Int32) throws {
    let members = """
      private let isLoud: Bool
      init(isRound: Bool = false, isLoud: Bool = false) { self.isLoud = isLoud; super.init(frame: .zero) }
      required init?(coder: NSCoder) { nil }
      """
    let source = pad(members, onLanding: "if isLoud { taps += [1][taps] }")
    #expect(try Scratch().fuzz(source: source, "--runs", "500", "--fixed", name).status == status)
  }

  @Test(.slow, arguments: ["drawer-stranded", "tray-resized-in-mid-drag", "skip-dead-after-snap-back"])
  func oneFaultIsOneFinding(slug: String) throws {
    let outcome = try Scratch().run(
      "fuzz", "\(checkout)/Tests/Widgets/\(slug)/faulty.swift", "--seed", "1", "--json")
    #expect(try outcome.findings.count == 1, "\(outcome)")
  }

  @Test(.slow) func theJobsDoNotChangeTheResult() throws {
    let widget = checkout + "/Tests/Widgets/shelf-reloaded-under-finger/faulty.swift"
    let reports = try ["1", "3"].map {
      try Scratch().run("fuzz", widget, "--seed", "4", "--jobs", $0, "--json").output
    }
    #expect(reports[0] == reports[1] && reports[0].contains("reload(titles:"))
  }

  @Test(.slow) func aCorpusKeepsItsSituations() throws {
    let scratch = try Scratch()
    let members = "var isDouble = false"
    _ = try scratch.fuzz(source: pad(members, onLanding: "if isDouble {\n taps += 1 }"), "--time", "2")
    let outcome = try scratch.fuzz(
      source: pad(members, onLanding: "if isDouble {\n taps += [1][taps] }"), "--runs", "1")
    #expect(try outcome.findings.map(\.situation) == [["isDouble = true"]], "\(outcome)")
  }
}
