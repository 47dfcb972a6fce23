import HostSystem
import TouchFuzzReports
import TouchFuzzRunner
import TouchGenerators
import TouchTranscripts
import Workers

extension Option {
  fileprivate static let expect: Option = Option(
    "--expect", "recognized|rejected", help: "Make it an error if a trace comes out otherwise.")
  fileprivate static let shrink: Option = Option(
    "--shrink", help: "Cut each fault down to a few events, and save that.")
  static let debug: Option = Option(
    "--debug", help: "Compile for a debugger, and also play the trace in this process.")
}

extension Command {
  static let replay: Command = Command(
    name: "replay", operands: "TRACE SUBJECT...",
    summary: "Play a saved failure, or any file of traces, at a subject.",
    options: Option.subject + [
      .expect, .shrink, .scale, .only, .skip, .strict, .out, .verbose, .debug, .json,
    ],
    example: ".touchfuzz/failures/Tickle/stuck-3fa2c91e.jsonl Tickle.swift", run: runReplay)
}

@MainActor
private func runReplay(_ arguments: Arguments) throws -> ExitStatus {
  let operands = try arguments.operands(1...Int.max)
  guard !operands[0].hasSuffix(".swift") else {
    throw CommandError("the trace comes first; usage: touchfuzz replay \(arguments.command.operands)")
  }
  let expectation = try arguments.choice(
    .expect, among: Replay.Expectation.allCases, kind: "expectation", name: \.rawValue)
  _ = try arguments.checks(own: nil)
  var saved: [SavedFailure] = []
  try arguments.readTraces(from: operands[0]) { saved += try SavedFailure($0, lines: $1).map { [$0] } ?? [] }
  guard !saved.isEmpty else { throw CommandError("\(operands[0]) holds no trace to play") }
  Interrupts.catchThem()
  var subjectList = try SubjectLoader(paths: arguments.sources(operands.dropFirst()), arguments) { request in
    request.isReplay = true
    request.replayedLines = saved[0].trial.conditions.variations.map(\.swift)
    request.replayedClass = saved[0].header?.subject.map { SubjectID(stored: $0).base }
  }.subjectList
  // A class that is built in several ways is several subjects, and a failure belongs to one.
  if let own = subjectList.entries.first(where: { $0.driver.subject.description == saved[0].header?.subject })
  {
    subjectList.entries = [own]
  }
  let report = try arguments.runner().replay(
    saved, from: operands[0], at: subjectList, checks: try arguments.checks(own: subjectList.checks),
    expectation: expectation,
    shrinks: arguments.has(.shrink), saves: arguments.has(.shrink) || arguments.has(.out))
  let status = try Console.present(report, arguments)
  if arguments.has(.debug) { try debug(saved.map(\.trial), at: subjectList, after: report) }
  return status
}

/// The judged run was in workers, where no debugger looks. This one is here.
@MainActor
private func debug(_ trials: [Trial], at subjectList: SubjectList, after report: Report<ReplayResult>) throws
{
  if !Debugging.isAttached {
    let place = report.subjects.flatMap(\.result.failures).compactMap(\.finding.location).first
    let breakpoint = place.map {
      ["-ex", "set breakpoint pending on", "-ex", "break \($0.file.lastComponent):\($0.line)"]
    }
    let words =
      ["gdb"] + (breakpoint ?? []) + ["--args", Programs.executable] + CommandLine.arguments.dropFirst()
    Console.remark(
      "To debug it, start this and type run:\n  " + words.map(\.shellQuoted).joined(separator: " ").printable)
  }
  let drivers = subjectList.entries.map(\.driver).filter { driver in
    guard let tally = report.subjects.first(where: { $0.subject == driver.subject })?.result.tally else {
      return false
    }
    // With no debugger to stop at it, a death would only take the exit status with it.
    return Debugging.isAttached || tally.survivors == tally.runs
  }
  try Debugging.play(trials, at: drivers)
}
