import Isolation
import TouchFuzz
import TouchGenerators
import TouchTraces

extension Option {
  static let from: Option = Option(
    "--from", "FILE", help: "Mutate the recordings in this file instead of drawing gestures.")
  static let junit: Option = Option("--junit", "FILE", help: "Also write the results as JUnit XML.")
  fileprivate static let runs: Option = Option(
    "--runs", "N", help: "Traces to play at each subject (default: 10000).")
  fileprivate static let time: Option = Option(
    "--time", "SECONDS",
    help: "Instead, search each subject for this long, guided by the code that runs reach.")
  fileprivate static let shard: Option = Option(
    "--shard", "I/N", help: "Play only the Ith of N parts of the runs, counting from 1.")
}

extension Command {
  static let fuzz: Command = Command(
    name: "fuzz", operands: "SUBJECT...",
    summary: """
      Play thousands of traces at each recognizer, and shrink every fault.
      SUBJECT is Swift files or folders. They are only read.
      """,
    options: Option.subject + [
      .runs, .time, .seed, .jobs, .shard, .only, .skip, .strict, .gestures, .device, .from, .scale, .out,
      .json,
      .junit, .html,
    ],
    example: "TickleGestureRecognizer.swift --seed 7", run: runFuzz)
}

private let defaultRuns: Int = 10_000
/// Seconds: about a year.
private let longestTime: Double = 3e7

@MainActor
private func runFuzz(_ arguments: Arguments) throws -> ExitStatus {
  let (length, jobs, checks) = (try arguments.length(), try arguments.jobs(), try arguments.checks())
  let (device, gestures) = try arguments.material()
  let shard = try arguments.shard()
  // Shards that each drew a seed would not add up to one search.
  let seed = try arguments.seed(isFixedByDefault: shard != nil)
  // Better now than when the first finding has to be saved.
  if let out = arguments[.out] { try makeDirectory(out) }
  Interrupts.catchThem()
  try warmUp(checks)
  let report = try accountingForShards(shard, seed: seed, runs: length.runs, arguments) {
    try SubjectLoader(paths: arguments.operands, arguments).report(seed: seed) { subject in
      var experiment = Experiment(
        subject: subject, seed: seed, device: device, gestures: gestures, checks: checks)
      experiment.tracking = length.runs == nil ? .features : .statements
      let campaign = Campaign(
        experiment, executor: WorkerPool(experiment, jobs: jobs),
        store: FailureStore(out: arguments.out, subject: subject.name),
        corpus: CorpusStore(out: arguments.out, subject: subject.name, device: device, gestures: gestures))
      var progress = Progress(subject.name, length: length, shard: shard ?? .whole)
      defer { progress.clear() }
      return try campaign.run(length, shard: shard ?? .whole) { progress.show(runs: $0) }
    }
  }
  return try Console.present(report, arguments)
}

extension Arguments {
  /// The gestures to draw, or mutations of a file's recordings on the screen that they are from.
  fileprivate func material() throws -> (Device, [GestureKind]) {
    guard let file = self[.from] else { return (try device(), try gestures()) }
    guard !has(.gestures) else { throw CommandError("give --gestures or --from, not both") }
    var traces: [Trace] = []
    try readTraces(from: file) { stored, _ in traces.append(stored.trace) }
    var screen = traces[0].device
    (screen.width, screen.height) = (
      traces.map(\.device.width).max() ?? 0, traces.map(\.device.height).max() ?? 0
    )
    return (has(.device) ? try device() : screen, GestureKind.mutations(of: traces))
  }

  fileprivate func shard() throws(CommandError) -> Shard? {
    guard let text = self[.shard] else { return nil }
    guard let shard = Shard(text) else {
      throw CommandError(
        "--shard takes I/N, with I from 1 to N and N at most \(Shard.mostShards), and \"\(text)\" is not that"
      )
    }
    return shard
  }

  fileprivate func length() throws(CommandError) -> Campaign.Length {
    guard let text = self[.time] else { return .runs(try integer(.runs, in: 1...Int.max) ?? defaultRuns) }
    guard !has(.runs) else { throw CommandError("give --runs or --time, not both") }
    guard let seconds = Double(text), seconds > 0, seconds < longestTime else {
      throw CommandError("--time takes a number of seconds above 0, and \"\(text)\" is not one")
    }
    return .seconds(seconds)
  }
}
