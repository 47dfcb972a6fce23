import Foundation
import HostSystem
import TouchFuzzRunner
import TouchTranscripts

extension Option {
  fileprivate static let since: Option = Option(
    "--since", "GIT-REF", help: "Take the old version from git, in place of OLD.")
  fileprivate static let diffRuns: Option = Option(
    "--runs", "N", help: "Plain gestures, and as many hostile ones (default: 5000).")
}

extension Command {
  static let diff: Command = Command(
    name: "diff", operands: "(OLD | --since GIT-REF) NEW",
    summary: """
      Say what users will notice between two versions of touch code.
      OLD is a file, a folder, or a baseline that record wrote. The status is 1 if anything changed.
      """,
    options: Option.subject + [
      .since, .diffRuns, .seed, .jobs, .fixed, .gestures, .device, .out, .verbose, .json, .reporter,
      .markdown, .html,
    ],
    example: "--since main Sources",
    run: runDiff)
}

@MainActor
private func runDiff(_ arguments: Arguments) throws -> ExitStatus {
  let hasSources = !arguments.configuration.sources.isEmpty
  let operands = arguments.has(.since) ? [] : try arguments.operands((hasSources ? 1 : 2)...2)
  let newPaths =
    arguments.has(.since) ? try arguments.requiredSources() : arguments.sources(operands.dropFirst())
  let runner = try arguments.runner()
  Interrupts.catchThem()
  if !arguments.has(.since), BaselineFolder(operands[0]).exists {
    try arguments.refuse(
      .diffRuns, .seed, .gestures, .device, because: "a baseline has its own traces, and none are drawn")
    var baseline = try BaselineFolder(operands[0]).read()
    if let wanted = arguments[.className] { baseline.sections.removeAll { !$0.subject.isCalled(wanted) } }
    let new = try SubjectLoader(paths: newPaths, arguments) { $0.mayBeEmpty = true }.subjectList
    return try present(runner.diff(from: baseline, to: new, within: .unnoticeable), arguments)
  }

  var plan = Diff.Plan()
  plan.device = try arguments.device()
  plan.gestures = try arguments.gestures()
  plan.runs = try arguments.integer(.diffRuns, in: 1...Int.max) ?? plan.runs
  let checkout = try arguments[.since].map { try GitCheckout(of: newPaths, at: $0) }
  defer { checkout?.remove() }
  let excluded = checkout.map { arguments.configuration.exclude.map($0.counterpart) }
  let old = try SubjectLoader(paths: checkout?.paths ?? [operands[0]], arguments) { request in
    request.mayBeEmpty = true
    request.excluded = excluded ?? request.excluded
  }.subjectList
  let new = try SubjectLoader(paths: newPaths, arguments) { $0.mayBeEmpty = true }.subjectList
  plan.checks = try arguments.checks(own: new.checks)
  var report = try runner.diff(from: old, to: new, plan)
  checkout?.relabel(&report)
  return try present(report, arguments)
}

private func present(_ report: Report<DiffResult>, _ arguments: Arguments) throws -> ExitStatus {
  guard !report.subjects.isEmpty || !report.skipped.isEmpty || !report.unreadable.isEmpty else {
    throw CommandError(
      "neither version has a subject" + (arguments[.className].map { " called \($0)" } ?? ""))
  }
  return try Console.present(report, arguments)
}

extension SubjectID {
  fileprivate func isCalled(_ name: String) -> Bool {
    description == name || base == name || base.hasSuffix("." + name)
  }
}
