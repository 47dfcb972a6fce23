import HostSystem
import SourceAdapter
import TouchFuzzRunner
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
  fileprivate static let changedSince: Option = Option(
    "--since", "GIT-REF", help: "Test only what the changes since this commit reach.")
  static let minReached: Option = Option(
    "--min-reached", "PERCENT",
    help: "Give no pass if less of the touch code is reached (default: \(TouchReach.usualFloor)).")
  static let shard: Option = Option(
    "--shard", "I/N", help: "Play only the Ith of N parts of the runs, counting from 1.")
}

extension Command {
  static let fuzz: Command = Command(
    name: "fuzz", operands: "[SUBJECT...]",
    summary: """
      Play thousands of traces at all the touch code, and shrink every fault.
      SUBJECT is Swift files or folders. They are only read. By default they are the sources in .touchfuzz.json.
      """,
    options: Option.subject + [
      .changedSince, .runs, .time, .seed, .jobs, .shard, .only, .skip, .strict, .minReached, .fixed,
      .gestures,
      .device, .from,
      .scale, .out,
      .verbose, .json,
      .reporter, .markdown, .junit, .html,
    ],
    example: "TickleGestureRecognizer.swift --seed 7", run: runFuzz)
}

private let defaultRuns: Int = 10_000

@MainActor
private func runFuzz(_ arguments: Arguments) throws -> ExitStatus {
  let runner = try arguments.runner()
  let (device, gestures) = try arguments.deviceAndGestures()
  var plan = SearchPlan(
    .hostile(gestures), on: device, checks: try arguments.checks(own: nil), length: try arguments.length())
  plan.shard = try arguments.shard()
  plan.floor = try arguments.floor()
  // Better now than when the first finding has to be saved.
  if let out = arguments[.out] { try makeOutputFolder(out) }
  Interrupts.catchThem()
  try warmUp(plan.checks)
  let paths = arguments.sources(arguments.operands)
  var early = try EarlyFindings(arguments)
  var report = try runner.accountingForShards(
    of: plan, command: arguments.subjectDigest, material: arguments.materialDigest
  ) { [plan] in
    let subjectList = try SubjectLoader(paths: paths, arguments, since: arguments[.changedSince]).subjectList
    var plan = plan
    plan.checks = try arguments.checks(own: subjectList.checks)
    var progress = Progress(of: plan)
    return try runner.fuzz(subjectList, plan) {
      progress.show($0, runs: $1)
    } settled: {
      early.print(from: $0)
    }
  }
  do throws(FileError) {
    let findings = report.subjects.flatMap { subject in
      subject.result.failures.map { (subject.subject, $0.finding) }
    }
    try LastRun(out: runner.out).write(findings)
  } catch {
    if report.writeErrors.isEmpty { report.writeErrors.append(error) }
  }
  if !arguments.has(.className), !arguments.has(.changedSince), !report.wasInterrupted {
    for name in runner.fixed.unmatched {
      Console.remark("touchfuzz: warning: --fixed \(name.printable) is no option or app call of any subject")
    }
  }
  return try Console.present(report, arguments, after: early.printed)
}

extension Arguments {
  /// Of the subject as it was named. It stays the same when the source is edited.
  fileprivate var subjectDigest: String {
    ContentDigest(sources(operands).joined(separator: "\n"), self[.setup] ?? "", self[.className] ?? "").hex
  }

  /// It goes by the files' text and not their paths, which may differ from one machine to the next.
  fileprivate func materialDigest() throws -> String {
    var digest = ContentDigest()
    let paths = try swiftFiles(at: [self[.setup]].compactMap { $0 } + sources(operands))
    for text in try paths.map({ ContentDigest(try SourceFile.text(atPath: $0)).hex }).sorted() {
      digest.add(text)
    }
    for option in [Option.className, .initializer, .only, .skip, .gestures, .device, .from, .scale] {
      digest.add(self[option] ?? "")
    }
    if let fixed = self[.fixed] { digest.add(fixed) }
    return digest.hex
  }
  /// The gestures to draw, or mutations of a file's recordings on the screen that they are from.
  fileprivate func deviceAndGestures() throws -> (Device, [GestureKind]) {
    guard let file = self[.from] else {
      try refuse(.scale, because: "it is for the recording that --from names")
      return (try device(), try gestures())
    }
    guard !has(.gestures) else { throw CommandError("give --gestures or --from, not both") }
    var traces: [Trace] = []
    try readTraces(from: file) { stored, _ in traces.append(stored.trace) }
    var screen = traces[0].device
    screen.width = traces.map(\.device.width).max() ?? 0
    screen.height = traces.map(\.device.height).max() ?? 0
    return (has(.device) ? try device() : screen, GestureKind.mutations(of: traces))
  }

  /// A few gestures are not expected to reach much, so then only a floor that was typed holds.
  fileprivate func floor() throws(CommandError) -> Int {
    let isNarrowed = has(.gestures) || has(.from)
    if isNarrowed, !wasTyped(.minReached) { return 0 }
    return try integer(.minReached, in: 0...100) ?? TouchReach.usualFloor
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
    guard let seconds = Double(text), seconds > 0, seconds < Campaign.Length.longestTime else {
      throw CommandError("--time takes a number of seconds above 0, and \"\(text)\" is not one")
    }
    return .seconds(seconds)
  }
}
