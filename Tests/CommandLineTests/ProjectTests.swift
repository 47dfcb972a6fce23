import Foundation
import TestSupport
import Testing

@Suite struct ProjectTests {
  @Test func aSetupFileServesTheCommandLineAsItServesTheTests() throws {
    let outcome = try Scratch().run(
      "fuzz", checkout + "/Examples/App", checkout + "/Sources/GestureRecognizers", "--setup",
      checkout + "/Examples/Tests/Subjects.swift",
      "--runs", "1000", "--json")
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

  @Test func ratesGiveATableOfGestures() throws {
    let file = checkout + "/Sources/GestureRecognizers/TickleGestureRecognizer.swift"
    let output = try Scratch().run("rates", file, "--gestures", "tickle,tap", "--seed", "1").output
    #expect(
      output.contains(/tap +0% +0% to 1.8% +200\n/)
        && output.contains(/tickle .* all recognitions are under \d\d pt/))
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
