import Isolation
import TouchFuzz

extension Option {
  fileprivate static let runs: Option = Option(
    "--runs", "N", help: "Traces to play at each subject (default: 10000).")
  fileprivate static let time: Option = Option(
    "--time", "SECONDS", help: "Fuzz each subject for this long instead.")
}

extension Command {
  static let fuzz: Command = Command(
    name: "fuzz", operands: "SUBJECT...",
    summary: """
      Play thousands of traces at each recognizer, and shrink every fault.
      SUBJECT is Swift files or folders. They are only read.
      """,
    options: Option.subject + [
      .runs, .time, .seed, .jobs, .only, .skip, .strict, .gestures, .device, .out, .json,
    ],
    example: "TickleGestureRecognizer.swift --seed 7", run: runFuzz)
}

private let defaultRuns: Int = 10_000
/// Seconds: about a year.
private let longestTime: Double = 3e7

@MainActor
private func runFuzz(_ arguments: Arguments) throws -> ExitStatus {
  let (length, jobs, checks) = (try arguments.length(), try arguments.jobs(), try arguments.checks())
  let (device, gestures) = (try arguments.device(), try arguments.gestures())
  var report = Report(seed: try arguments.seed())
  Interrupts.catchThem()
  let loader = try SubjectLoader(paths: try arguments.operands(1...Int.max), arguments)
  report.skipped = loader.skipped

  for loaded in loader.subjects where !Interrupts.wereReceived {
    let name = loaded.subject.name
    let experiment = Experiment(
      subject: loaded.subject, seed: report.seed, device: device, gestures: gestures, checks: checks)
    let campaign = Campaign(
      experiment, executor: WorkerPool(experiment, jobs: jobs),
      store: FailureStore(out: arguments.out, subject: name))
    do {
      report.subjects.append(try campaign.run(length).completed(for: loaded, arguments))
    } catch ExecutionError.unbuildable(let cause) {
      report.skipped.append(SkippedSubject(unbuildable: loaded, cause: cause))
    }
  }
  return try Console.present(report, arguments)
}

extension Arguments {
  fileprivate func length() throws(CommandError) -> Campaign.Length {
    guard let text = self[.time] else { return .runs(try integer(.runs, in: 1...Int.max) ?? defaultRuns) }
    guard !has(.runs) else { throw CommandError("give --runs or --time, not both") }
    guard let seconds = Double(text), seconds > 0, seconds < longestTime else {
      throw CommandError("--time takes a number of seconds above 0, and \"\(text)\" is not one")
    }
    return .seconds(seconds)
  }
}

extension SubjectReport {
  /// With what only the command line knows.
  func completed(for loaded: LoadedSubject, _ arguments: Arguments) -> SubjectReport {
    var report = self
    report.construction = loaded.construction
    report.replayWords = (
      [Platform.invocation, Command.replay.name],
      loaded.arguments + (arguments.has(.strict) ? [Option.strict.name] : [])
    )
    if arguments.has(.strict) { report.applyStrictness() }
    return report
  }
}

extension SkippedSubject {
  @MainActor
  init(unbuildable loaded: LoadedSubject, cause: String) {
    let expression = loaded.construction.map { " as \($0)" } ?? ""
    self.init(
      name: loaded.subject.name,
      reason: "it died while it was built\(expression): \(cause). Construct it with --init.")
  }
}
