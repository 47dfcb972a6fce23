import HostSystem
import TouchFuzzRunner
import TouchGenerators

extension Option {
  fileprivate static let hand: Option = Option(
    "--hand", "NAME", help: "aimed, flick or shaky (default: aimed).")
  fileprivate static let broad: Option = Option(
    "--broad", help: "Play the broad sizes and speeds of a search, not people's.")
}

extension Command {
  static let rates: Command = Command(
    name: "rates", operands: "SUBJECT...",
    summary: "Measure how often each gesture is recognized, and where the misses lie.",
    options: Option.subject + [.gestures, .hand, .broad, .device, .seed, .jobs, .out, .json, .html],
    example: "CircleGestureRecognizer.swift --gestures circle,line",
    run: runRates)
}

@MainActor
private func runRates(_ arguments: Arguments) throws -> ExitStatus {
  let runner = try arguments.runner()
  let device = try arguments.device()
  let gestures = try arguments.gestures()
  let hand = try arguments.choice(.hand, among: Hand.allCases, kind: "hand", name: \.rawValue)
  if hand != nil, arguments.has(.broad) {
    throw CommandError("--broad mixes the hands, so it takes no --hand")
  }
  Interrupts.catchThem()
  let subjectList = try SubjectLoader(paths: arguments.sources(arguments.operands), arguments).subjectList
  return try Console.present(
    runner.rates(
      of: subjectList, for: gestures, by: arguments.has(.broad) ? nil : hand ?? .aimed, on: device),
    arguments)
}
