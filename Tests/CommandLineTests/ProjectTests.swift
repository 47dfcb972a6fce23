import Foundation
import TestSupport
import Testing

@Suite struct ProjectTests {
  @Test func aSetupFileServesTheCommandLineAsItServesTheTests() throws {
    let outcome = try Scratch().run(
      "fuzz", checkout + "/Examples/App", checkout + "/Sources/GestureRecognizers", "--setup",
      checkout + "/Examples/Tests/Subjects.swift",
      "--runs", "1000", "--min-reached", "0", "--json")
    #expect(
      try outcome.status == 0 && outcome.report.subjects.prefix(3).map(\.name) == ["canvas", "ink", "circle"])
    #expect(try outcome.report.subjects.prefix(4).allSatisfy { $0.recognized > 0 })
  }

  @Test func anAcceptedFindingPassesUntilItHasGoneAndHidesNoOther() throws {
    let scratch = try Scratch()
    let trap = "\(began) { precondition(touches.count < 4) }"
    let file = try #require(try scratch.fuzz(source: recognizer(trap), "--runs", "300").findings.first?.trace)
    #expect(try scratch.run("accept", file).status == 2)
    #expect(try scratch.run("accept", file, "--reason", "\"four\" is\nrare").status == 0)
    #expect(try scratch.fuzz(source: "\n\n" + recognizer(trap), "--runs", "300").status == 0)
    let another = recognizer(trap + "\n\(moved) { precondition(touches.count < 3) }")
    #expect(try scratch.fuzz(source: another, "--runs", "300").findings.map(\.function) == ["touchesMoved"])
    #expect(
      try scratch.fuzz(source: recognizer(""), "--runs", "300").report.subjects[0].notes.contains {
        $0.contains("has gone")
      })
  }

  @Test func twoTrapsInOneFunctionAreTwoFindingsThatAreAcceptedApart() throws {
    let scratch = try Scratch()
    let traps = "\(began) {\n precondition(numberOfTouches != 3)\n precondition(location(in: nil).y < 600)\n}"
    let findings = try scratch.fuzz(source: recognizer(traps), "--runs", "300").findings
    #expect(
      findings.map(\.trap) == [
        "precondition(numberOfTouches != 3)", "precondition(location(in: nil).y < 600)",
      ])
    try scratch.run("accept", try #require(findings[0].trace), "--reason", "Known")
    let edited = traps.replacing("{\n", with: "{\n _ = touches\n").replacing("!= 3)", with: "!=  3 ) // why")
    let after = try scratch.fuzz(source: "\n" + recognizer(edited), "--runs", "300")
    #expect(try after.status == 1 && after.findings.map(\.trap) == [findings[1].trap])
  }

  @Test func twoClassesThatAreStuckInOneSceneAreTwoFindings() throws {
    let scratch = try Scratch()
    let body =
      "{ override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent) { if false { state = .failed } } }"
    try scratch.write(
      "Setup.swift", "import TouchFuzzUIKit\nlet both = Subject(\"both\") { ($0.add(One()), $0.add(Two())) }")
    let outcome = try scratch.fuzz(
      source: "import UIKit\nclass One: UIGestureRecognizer \(body)\nclass Two: UIGestureRecognizer \(body)",
      "--setup", "Setup.swift", "--only", "stuck", "--runs", "50")
    #expect(
      try outcome.findings.map { "\($0.type).\($0.function)" } == ["One.touchesEnded", "Two.touchesEnded"])
  }

  @Test func aControlsObservedValueIsJudgedAtTheLineThatMadeIt() throws {
    let outcome = try Scratch().run(
      "fuzz", checkout + "/Examples/NaiveTwins/NaiveDial.swift", "--setup",
      checkout + "/Examples/Tests/DialSubject.swift",
      "--runs", "300", "--json")
    #expect(
      try outcome.findings.map { "\($0.severity) \($0.check) \($0.line ?? 0)" } == ["error non-finite 10"])
    #expect(try outcome.report.subjects[0].recognized > 0)
  }

  @Test func ratesGiveATableOfGestures() throws {
    let file = checkout + "/Sources/GestureRecognizers/TickleGestureRecognizer.swift"
    let output = try Scratch().run("rates", file, "--gestures", "tickle,tap", "--seed", "1").output
    #expect(
      output.contains(/tap +0% +0% to 1.8% +200\n/)
        && output.contains(/tickle .* most recognitions are under \d\d pt/))
  }

  @Test func ratesSayWhoseSizesTheyPlay() throws {
    let file = checkout + "/Sources/GestureRecognizers/TickleGestureRecognizer.swift"
    func rates(_ options: String...) throws -> Outcome {
      try Scratch().launch(touchfuzz, ["rates", file, "--gestures", "line,twist"] + options)
    }
    #expect(
      try rates().output.contains(
        /people's sizes and speeds, with the aimed hand.*recordings:\s+twist/.dotMatchesNewlines()))
    #expect(try rates("--hand", "flick").output.contains("the flick hand"))
    #expect(try rates("--broad").output.contains("no rates for people"))
    #expect(try rates("--broad", "--hand", "flick").status == 2)
  }

  @Test func initOverwritesNothing() throws {
    let scratch = try Scratch()
    try scratch.write("App/Probe.swift", recognizer(""))
    #expect(try scratch.run("init", "App").status == 0)
    try scratch.write("TouchFuzzTests/Package.swift", "mine")
    #expect(
      try scratch.run("init", "App").status == 2 && scratch.read("TouchFuzzTests/Package.swift") == "mine")
  }
}
