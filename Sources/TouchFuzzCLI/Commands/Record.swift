import Isolation
import TouchFuzz
import TouchFuzzReports

extension Option {
  fileprivate static let baseline: Option = Option(
    "--baseline", "DIR", help: "The folder to write. It is required.")
}

extension Command {
  static let record: Command = Command(
    name: "record", operands: "SUBJECT...",
    summary: """
      Write a baseline to commit: a few telling traces, and what each recognizer does with them.
      diff then takes the folder as its OLD.
      """,
    options: Option.subject + [.baseline, .gestures, .device, .jobs], example: "Sources --baseline Baselines",
    run: runRecord)
}

@MainActor
private func runRecord(_ arguments: Arguments) throws -> ExitStatus {
  guard let folder = arguments[.baseline] else {
    throw CommandError("say where to write the baseline, with --baseline DIR")
  }
  let (gestures, device, jobs) = (try arguments.gestures(), try arguments.device(), try arguments.jobs())
  var baseline = Baseline.exists(in: folder) ? try Baseline(folder: folder) : Baseline()
  let earlier = baseline
  Interrupts.catchThem()
  let loader = try SubjectLoader(paths: arguments.operands, arguments)
  // Recording one class leaves the record of the others as it is.
  if !arguments.has(.className) && !arguments.has(.initializer) { baseline = Baseline() }
  let report = try loader.report(seed: 0) { subject in
    let keeper = BaselineKeeper(subject, checks: baseline.checks) { WorkerPool($0, jobs: jobs) }
    let entries = try keeper.record(gestures, on: device, after: earlier.entries(of: subject.name))
    let place = baseline.subjects.firstIndex { $0.name == subject.name }
    if let place {
      baseline.subjects[place].entries = entries
    } else {
      baseline.subjects.append((subject.name, entries))
    }
    var report = SubjectReport(name: subject.name)
    report.runs = entries.count
    return report
  }
  guard !report.subjects.isEmpty else { return try Console.present(report, arguments) }
  try baseline.write(to: folder)
  let lines =
    report.subjects.map { "\($0.name.printable): \($0.runs.counting("trace"))" }
    + report.skipped.map { "\($0.name.printable): skipped: \($0.reason)" }
  try Console.result((lines + ["Wrote \(folder.printable). Commit it."]).joined(separator: "\n") + "\n")
  return .success
}
