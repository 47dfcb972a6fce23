import TestSupport
import TouchFuzzUIKit
import TouchSearch
import Workers

/// Times each stage of a run by itself, and prints the figures as JSON.
///
/// The argument is `shrinking`, `scaling`, or a number of runs to generate, deliver and check. For a profiler, `seven`,
/// `every` and `sheet` each judge whole runs as a worker does.
@main @MainActor
struct Stages {
  /// Trials are made and played so many at a time, which keeps them in the processor's cache as a real run does.
  private static let chunk: Int = 8
  private static let shrunkFailures: Int = 10
  private static let profiledRuns: Int = 1000

  private let pan: Subject<UIGestureRecognizer> = Subject("pan") {
    $0.add(LightPan(target: nil, action: nil))
  }
  private let twist: Subject<UIGestureRecognizer> = Subject("twist") { $0.add(TwistGestureRecognizer()) }
  private let sheet: Subject<UIViewController> = Subject("sheet") { $0.host(DetentSheetController()) }
  private let firstSeven: [Check] = Array(Check.builtIn.prefix(7))

  static func main() throws {
    ReferenceCounting.assumeOneThread()
    let stages = Stages()
    let figures =
      switch CommandLine.arguments.dropFirst().first {
      case "shrinking": try stages.shrinking()
      case "scaling": try stages.scaling()
      case "seven": try stages.profile(stages.pan, checks: stages.firstSeven)
      case "every": try stages.profile(stages.pan, checks: Check.builtIn)
      case "sheet": try stages.profile(stages.sheet, checks: Check.builtIn)
      case let runs: try stages.rates(runs: runs.flatMap(Int.init) ?? 10_000)
      }
    print(Dictionary(uniqueKeysWithValues: figures).jsonLine, terminator: "")
  }

  private func experiment(_ subject: any Driver, checks: [Check]) -> Experiment {
    Experiment(subject, playing: .hostile(GestureKind.all), on: .iPhone13Pro, seed: 1, checks: checks)
  }

  private func seconds(_ work: () throws -> Void) rethrows -> Double {
    try ContinuousClock().measure(work) / .seconds(1)
  }

  /// In events a second.
  private func rates(runs: Int) throws -> [(String, Double)] {
    var (events, generating, delivering) = (0, 0.0, 0.0)
    let stopwatch = Stopwatch()
    let timed = Check(CheckID("timed"), summary: "") { context in
      stopwatch.total += try seconds { for check in firstSeven { try check.judge(&context) } }
    }
    let experiment = experiment(pan, checks: [timed])
    for start in stride(from: 0, to: runs, by: Self.chunk) {
      var trials: [Trial] = []
      generating += try seconds { trials = try generate(start..<start + Self.chunk, experiment) }
      delivering += seconds { deliver(trials, to: pan) }
      for trial in trials { _ = try experiment.judge(.trial(trial)) }
      events += trials.reduce(0) { $0 + $1.trace.events.count }
    }
    let times = [
      ("generating", generating), ("delivering", delivering), ("checking", stopwatch.total),
    ]
    return times.map { ($0, Double(events) / $1) } + [("events", Double(events))]
  }

  private func profile(_ subject: any Driver, checks: [Check]) throws -> [(String, Double)] {
    let experiment = experiment(subject, checks: checks)
    try experiment.prepare(with: DirectExecutor(experiment))
    return [("events", Double(try judgeRuns(of: experiment)))]
  }

  // Never inlined, so that a profiler shows each stage by name.
  @inline(never) private func judgeRuns(of experiment: Experiment) throws -> Int {
    try (0..<Self.profiledRuns).reduce(0) { $0 + (try experiment.judge(.run($1)).summary.events) }
  }

  @inline(never) private func generate(_ runs: Range<Int>, _ experiment: Experiment) throws -> [Trial] {
    try runs.map { try experiment.draw(.run($0)).trial }
  }

  @inline(never) private func deliver(_ trials: [Trial], to subject: any Driver) {
    for trial in trials { _ = subject.play(trial) }
  }

  /// Candidates a second, and seconds a failure. It uses a worker process, as the command line does.
  private func shrinking() throws -> [(String, Double)] {
    let experiment = experiment(twist, checks: Check.builtIn)
    let pool = WorkerPool(experiment, jobs: 1)
    try experiment.prepare(with: pool)
    var (failures, candidates, time) = (0, 0, 0.0)
    for run in 0... {
      let verdict = try pool.judge(.run(run))
      guard let finding = verdict.findings.first else { continue }
      let failure = Failure(finding, trial: try experiment.draw(.run(run)).trial, verdict: verdict)
      var shrinker = Shrinker(experiment, executor: pool)
      time += try seconds { _ = try shrinker.shrink(failure, origin: .run(run)) }
      (failures, candidates) = (failures + 1, candidates + shrinker.spent)
      if failures == Self.shrunkFailures { break }
    }
    return [("candidates", Double(candidates) / time), ("seconds", time / Double(failures))]
  }

  /// How much longer every check takes on ten times the events: in one gesture, and in ten times the gestures.
  private func scaling() throws -> [(String, Double)] {
    func rub(legs: Int) -> Stroke {
      let corners = (0...legs).map { Point(x: $0.isMultiple(of: 2) ? 100 : 300, y: 400) }
      return Stroke(through: corners, duration: Double(legs) / 2)
    }
    let experiment = experiment(pan, checks: Check.builtIn)
    func cost(_ gesture: any Gesture) throws -> Double {
      let trial = Trial(trace: try Scenario(gesture, Choices(seed: 1, run: 0, stage: experiment.stage)).trace)
      return try (0..<20).map { _ in try seconds { _ = try experiment.judge(.trial(trial)) } }.min() ?? .nan
    }
    func series(_ count: Int) -> Composite {
      Composite(sequence: Array(repeating: rub(legs: 2), count: count))
    }
    return [
      ("longerGesture", try cost(rub(legs: 300)) / cost(rub(legs: 30))),
      ("moreGestures", try cost(series(150)) / cost(series(15))),
    ]
  }
}

@MainActor
private final class Stopwatch {
  var total: Double = 0
}
