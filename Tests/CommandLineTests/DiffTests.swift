import Foundation
import TestSupport
import Testing

private func drag(slop: Int = 10, gain: String = "1", sum: String = "a.x + b.x + c", name: String = "start")
  -> String
{
  recognizer(
    """
    private(set) var translation: CGFloat = 0
    private var \(name) = CGPoint.zero
    \(began) { if numberOfTouches > 1 { state = .cancelled } else { \(name) = touches.first!.location(in: nil) } }
    \(moved) {
      let (a, b, c) = (touches.first!.location(in: nil), CGPoint(x: 0.1 - \(name).x, y: 0), -0.1)
      translation = (\(sum)) * \(gain)
      if state != .possible { state = .changed } else if abs(\(sum)) >= \(slop) { state = .began }
    }
    override func reset() { translation = 0 }
    """, onLift: "state == .possible ? .failed : .ended")
}

@Suite struct DiffTests {
  let scratch: Scratch

  init() throws {
    scratch = try Scratch()
    try scratch.write("Old.swift", drag())
  }

  private func diff(_ source: String, from old: String = "Old.swift") throws -> Outcome {
    try scratch.write("New.swift", source)
    return try scratch.launch(
      touchfuzz, ["diff", old, "New.swift"] + (old == "base" ? [] : ["--runs", "1000"]))
  }

  @Test func aWiderSlopIsToldInAPersonsTermsAndItsExampleReplays() throws {
    try scratch.write("New.swift", drag(slop: 40))
    let outcome = try scratch.run("diff", "Old.swift", "New.swift", "--runs", "1000", "--verbose")
    #expect(outcome.output.contains("now needs 40 pt of travel, not 10"), "\(outcome)")
    #expect(
      outcome.status == 1 && outcome.output.contains(/line +recognized [\d.]+% -> [\d.]+%/), "\(outcome)")
    #expect(outcome.output.contains(/ms later \(median\)/) && outcome.output.contains(/unchanged: tap/))
    let command = try #require(outcome.output.firstMatch(of: /replay: (.*no-longer-recognized.*)/)?.1)
    #expect(try scratch.shell(String(command)).status == 1)
    #expect(try scratch.shell(command.replacing("New.swift", with: "Old.swift") + "").status == 0)
  }

  @Test(.slow) func aBaselineTellsWhatADiffTellsAndAHarmlessEditIsNoChange() throws {
    #expect(try scratch.run("record", "Old.swift", "--baseline", "base").status == 0)
    let recorded = try scratch.read("base/behavior.txt")
    for old in ["Old.swift", "base"] {
      #expect(try diff(drag(sum: "c + a.x + b.x", name: "origin"), from: old).status == 0)
      #expect(try diff(drag(gain: "1.2"), from: old).output.contains("change: output: translation was"))
    }
    try scratch.write("base/notes.txt", "mine")
    #expect(try scratch.run("record", "Old.swift", "--baseline", "base").status == 0)
    #expect(try scratch.read("base/behavior.txt") == recorded && scratch.list("base").count == 3)

    try scratch.write("base/behavior.txt", recorded.replacing("format 2", with: "format 3"))
    #expect(try diff(drag(), from: "base").errors.contains("behavior.txt:1: the baseline is in format 3"))
    #expect(try scratch.run("record", "Old.swift", "--baseline", "base").status == 2)
  }

  @Test func sinceTakesTheOldVersionFromGitAndLeavesTheTreeAlone() throws {
    try scratch.write(
      "Sources/A.swift",
      recognizer("\(began) { precondition(touches.count < 3) }") + recognizer("", named: "Gone"))
    try scratch.shell(
      "git init -q && git add Sources && git -c user.name=T -c user.email=t@example.com commit -qm One")
    try scratch.write("Sources/A.swift", recognizer("") + recognizer("", named: "Come"))
    let before = try scratch.shell("git status --porcelain").output
    let outcome = try scratch.run(
      "diff", "--since", "HEAD", "Sources", "--runs", "200", "--out", try Scratch().path)
    #expect(
      outcome.status == 1 && outcome.output.contains("HEAD:Sources/A.swift:3: fixed: crash"), "\(outcome)")
    #expect(
      outcome.output.contains(/Come +new/) && outcome.output.contains(/Gone +gone/))
    #expect(try scratch.shell("git status --porcelain").output == before)
    #expect(try scratch.run("diff", "--since", "nowhere", "Sources").errors.contains("no commit"))
  }
}
