import HostSystem
import TouchFuzzReports
import TouchFuzzRunner

extension Option {
  fileprivate static let baseline: Option = Option(
    "--baseline", "DIR", help: "The folder to write. It is required.")
}

extension Command {
  static let record: Command = Command(
    name: "record", operands: "SUBJECT...",
    summary: """
      Write a baseline to commit: a few telling traces, and what each subject does with them.
      diff then takes the folder as its OLD.
      """,
    options: Option.subject + [.baseline, .fixed, .gestures, .device, .jobs],
    example: "Sources --baseline Baselines",
    run: runRecord)
}

@MainActor
private func runRecord(_ arguments: Arguments) throws -> ExitStatus {
  guard let folder = arguments[.baseline] else {
    throw CommandError("say where to write the baseline, with --baseline DIR")
  }
  let runner = try arguments.runner()
  let device = try arguments.device()
  let gestures = try arguments.gestures()
  Interrupts.catchThem()
  let subjectList = try SubjectLoader(paths: arguments.sources(arguments.operands), arguments).subjectList
  // Recording one class leaves the record of the others as it is.
  let report = try runner.record(
    subjectList, in: BaselineFolder(folder), playing: gestures, on: device,
    keepsOthers: arguments.has(.className) || arguments.has(.initializer))
  let status = try Console.present(report, arguments)
  if !report.tested.isEmpty, !report.wasInterrupted {
    try Console.result("Wrote \(folder.printable). Commit it.\n")
  }
  return status
}
