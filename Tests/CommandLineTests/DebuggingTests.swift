import Foundation
import TestSupport
import Testing

@Suite(.slow) struct DebuggingTests {
  let repository: DrawerRepository
  var scratch: Scratch { repository.scratch }

  init() throws { repository = try DrawerRepository() }

  @Test func aReplayShowsPrintsBetweenTheEventsAndKeepsThemOutOfItsJSON() throws {
    let failure = try repository.failure()
    try repository.edit(
      "xAtGrab = drawer.frame.minX", to: #"xAtGrab = drawer.frame.minX; print("grabbed at", xAtGrab)"#)
    let text = try scratch.run("replay", failure).output
    #expect(
      text.contains(/(?s)dragged began.*grabbed at -260.*drawer.x -260 >.*dragged cancelled/), "\(text)")
    let json = try scratch.run("replay", failure, "--json")
    #expect(try json.findings.map(\.check) == ["stranded"] && json.output.contains("grabbed at -260"))
  }

  @Test(.enabled(if: FileManager.default.fileExists(atPath: "/usr/bin/gdb"), "it needs gdb"))
  func thePrintedCommandStopsInTheUsersFile() throws {
    let outcome = try scratch.run("replay", try repository.failure(), "--debug")
    let arguments = try #require(outcome.errors.firstMatch(of: /\n  gdb (.*?) --args (.*)/), "\(outcome)")
    let session = try scratch.shell("gdb -batch \(arguments.1) -ex run --args \(arguments.2)")
    #expect(session.output.contains(/Breakpoint 1.*DrawerController.swift:25/), "\(session)")
  }

  @Test(arguments: [(1, 1), (1000, 0)])
  func aCheckInASetupFileRuns(mostEvents: Int, status: Int) throws {
    try repository.fix()
    try scratch.write(
      "Setup.swift",
      """
      import TouchFuzzUIKit
      let brief = Check("brief") { $0.trace.events.count > \(mostEvents) ? "too long" : nil }
      """)
    let outcome = try scratch.run("fuzz", "--setup", "Setup.swift", "--gestures", "line")
    #expect(
      outcome.status == status && outcome.output.contains("brief: too long") == (status == 1), "\(outcome)")
  }
}
