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

  @Test(
    .enabled(
      if: ProcessInfo.processInfo.environment["TOUCHFUZZ_SLOW_TESTS"] != nil,
      "it builds TouchFuzz again; set TOUCHFUZZ_SLOW_TESTS"))
  func aLibraryGoesRedOnATrapAndGreenOnItsTwin() throws {
    let scratch = try Scratch()
    let specimen = checkout + "/Tests/Specimens/two-finger-pan"
    try scratch.write(
      "library/Sources/Panning/Screen.swift", "import UIKit\nclass Screen: UIViewController {}\n")
    let prepared = try scratch.shell(
      """
      set -e
      git init -q -b trunk fuzzer
      tar -C "$checkout" -c Package.swift Sources Generators Examples Tests | tar -C fuzzer -x
      git -C fuzzer add -A && git -C fuzzer -c user.name=Test -c user.email=test@example.com commit -qm Copy
      cp "$specimen/faulty.swift" library/Sources/Panning/Pan.swift
      cd library && $touchfuzz init Sources --package "file://$PWD/../fuzzer"
      """, environment: ["checkout": checkout, "specimen": specimen])
    try #require(prepared.status == 0, "\(prepared.errors)")
    #expect(try scratch.read("library/TouchFuzzTests/Package.swift").contains("branch: \"trunk\""))

    let test = "cd library && swift test --package-path TouchFuzzTests"
    let red = try scratch.shell(test)
    #expect(
      red.status != 0 && red.output.contains(/Pan.swift:\d+/)
        && red.output.contains("crash: Index out of range"), "\(red)")
    let green = try scratch.shell(
      "cp \"$specimen/correct.swift\" library/Sources/Panning/Pan.swift && " + test,
      environment: ["specimen": specimen])
    #expect(green.status == 0 && green.output.contains("no errors in 10,000 runs"), "\(green)")
  }
}
