import TestSupport
import Testing

@Suite struct FloorTests {
  let scratch: Scratch

  /// Two of its `2 + locked + 1` touch statements can be reached.
  private static func vault(locked: Int, named name: String = "Vault") -> String {
    let rest = String(repeating: "taps += 2\n", count: locked)
    return view(
      "var taps = 0\n\(Touches.began) {\ntaps += 1\nif taps < 0 {\n\(rest)taps = 0\n}\n}", named: name)
  }

  init() throws {
    scratch = try Scratch()
    try scratch.write("Vault.swift", Self.vault(locked: 7))
    try scratch.write("Pad.swift", view("var taps = 0\n\(Touches.began) { taps += 1 }"))
  }

  @Test func belowTheFloorIsNoPassInAnyReport() throws {
    let outcome = try scratch.run(
      "fuzz", "Vault.swift", "--runs", "20", "--reporter", "github", "--markdown", "m.md", "--junit", "j.xml")
    let complaint = "only 20% of the touch code was reached (2 of 10 statements), and a pass takes 50%"
    #expect(outcome.status == 2 && outcome.errors.contains(complaint), "\(outcome)")
    #expect(outcome.output.contains("no errors; 0 of 1 tested, 20% of touch code reached; 1 partly tested"))
    #expect(
      outcome.output.contains("::error::only 20%25") && outcome.output.contains("title=Vault was partly"))
    #expect(
      try scratch.read("m.md").contains(complaint) && scratch.read("m.md").contains("| partly tested |"))
    #expect(try scratch.read("j.xml").contains("<error message=\"" + complaint))
    #expect(try scratch.read("j.xml").contains("<skipped message=\"partly tested: 2 of 10"))
    let report = try scratch.run("fuzz", "Vault.swift", "--runs", "20", "--json").report
    #expect(!report.complete && report.touchReached == 2 && report.touchStatements == 10)
    #expect(report.subjects[0].tested && report.subjects[0].partlyTested)
  }

  @Test func theFloorCanBeMovedAndIsOffForAFewGestures() throws {
    func status(_ words: String...) throws -> Int32 {
      try scratch.launch(touchfuzz, ["fuzz", "Vault.swift", "--runs", "20"] + words).status
    }
    #expect(try status("--min-reached", "20") == 0 && status("--min-reached", "21") == 2)
    #expect(try status("--gestures", "tap") == 0 && status("--gestures", "tap", "--min-reached", "21") == 2)
    #expect(try status("--min-reached", "0", "--strict") == 2)
    try scratch.write(".touchfuzz.json", #"{"minReached": 15}"#)
    #expect(try status() == 0)
    try scratch.run("init", "Vault.swift")
    #expect(
      try scratch.read("TouchFuzzTests/Tests/RecognizerTests/RecognizerTests.swift").contains(
        "minReached: 15)"))
    try scratch.write(".touchfuzz.json", #"{"minReached": 101}"#)
    #expect(try scratch.run("fuzz", "Vault.swift").errors.contains(".touchfuzz.json:1: \"minReached\" takes"))
  }

  @Test func whatTheSubjectsOfASetupFileDoNotReachCounts() throws {
    try scratch.write(
      "Setup.swift", "import TouchFuzzUIKit\nlet pad = Subject(\"pad\") { $0.host(Card(frame: $0.slot)) }")
    try scratch.write("Pad.swift", view("var taps = 0\n\(Touches.began) { taps += 1 }", named: "Card"))
    let fuzz = ["fuzz", "Pad.swift", "Vault.swift", "--setup", "Setup.swift", "--runs", "20", "--json"]
    let all = try scratch.launch(touchfuzz, fuzz)
    #expect(all.status == 2, "\(all)")
    #expect(try all.report.skipped.map(\.name) == ["Vault"])
    #expect(try scratch.launch(touchfuzz, fuzz + ["--class", "pad"]).status == 0)
  }

  @Test func aProtocolsMethodThatFollowsAGestureCounts() throws {
    try scratch.write(
      "Opening.swift",
      """
      import UIKit
      protocol Opening {}
      extension Opening {
        func follow(_ pan: UIPanGestureRecognizer, with drawer: UIView) {
          if pan.state == .changed { drawer.center.y += pan.translation(in: nil).y }
          pan.setTranslation(.zero, in: nil)
        }
      }
      """)
    let outcome = try scratch.run("fuzz", "Pad.swift", "Opening.swift", "--runs", "20", "--json")
    #expect(outcome.status == 2, "\(outcome)")
    #expect(try outcome.report.skipped.map(\.name) == ["Opening.follow"])
  }

  @Test func untestedSwiftTypesCountUnlessOneClassIsAskedFor() throws {
    try scratch.write(
      "Other.swift", Self.vault(locked: 0, named: "Other").replacing(": UIView", with: ": Foreign"))
    try scratch.write(
      "Card.swift",
      "import SwiftUI\nstruct Card: View { var body: some View { x.gesture(DragGesture().onChanged { a = $0; b() }) } }"
    )
    try scratch.write("Old.m", "@implementation Old\n- (void)touchesBegan:(NSSet *)t { }\n@end")
    let fuzz = ["fuzz", ".", "--runs", "20", "--json"]
    try scratch.shell("rm Vault.swift")
    let all = try scratch.launch(touchfuzz, fuzz)
    #expect(try all.status == 2 && all.report.touchReached == 1 && all.report.touchStatements == 7, "\(all)")
    #expect(try scratch.launch(touchfuzz, fuzz + ["--class", "Pad"]).status == 0)
  }

  @Test func whatRanInASubjectThatWasNotTestedIsNotReached() throws {
    try scratch.write(
      "Card.swift",
      view("var x = 0\n\(Touches.began) { x += 1; x += 2; x += 3; Router.open(self) }", named: "Card"))
    let outcome = try scratch.run("fuzz", "Card.swift", "Pad.swift", "--runs", "20", "--json")
    #expect(try outcome.status == 2 && outcome.report.touchReached == 1, "\(outcome)")
  }

  @Test func spoiltRunsMakeASubjectPartlyTestedAndTheirGapIsNamed() throws {
    try scratch.write(
      "Card.swift",
      view("var x = 0\n\(Touches.began) { x += 1 }\n\(Touches.ended) { Router.open(self) }", named: "Card"))
    let fuzz = ["fuzz", "Card.swift", "--runs", "60", "--reporter", "github", "--markdown", "m.md"]
    let outcome = try scratch.launch(touchfuzz, fuzz)
    #expect(outcome.status == 0 && outcome.output.contains("::warning file=Card.swift,line=5,"), "\(outcome)")
    #expect(try scratch.read("m.md").contains("of its runs were spoilt; Router is missing"))
    #expect(try scratch.launch(touchfuzz, fuzz + ["--strict"]).status == 2)
  }

  @Test func whatIsWhollyTestedPassesStrictly() throws {
    let outcome = try scratch.run(
      "fuzz", "Pad.swift", "--runs", "20", "--strict", "--min-reached", "100", "--json")
    #expect(try outcome.status == 0 && outcome.report.complete && !outcome.report.subjects[0].partlyTested)
  }
}
