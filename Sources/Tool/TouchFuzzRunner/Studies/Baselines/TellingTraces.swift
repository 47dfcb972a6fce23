import TouchChecks
import TouchGenerators
import TouchSearch
import TouchTraces
import TouchTranscripts

/// Picks the few traces that a baseline keeps, from thousands.
@MainActor
struct TellingTraces {
  /// What a trace is kept for. Of the runs with one merit, that with the lowest score is kept.
  private enum Merit: Hashable {
    case plain(GestureLabel, isRecognized: Bool, Extreme)
    case hostile(Hazard, Transitions, isRecognized: Bool)
    case varied(Situation, call: Variation?, Extreme)
  }

  private enum Extreme { case short, small, large, fast, far }

  /// Of undisturbed gestures, and as many again of hostile ones.
  private static let candidates: Int = 3000
  /// Fixed, so that recording twice gives the same files.
  private static let seed: UInt64 = 1
  /// In events. A situation mostly shows in a drag, so a short one is kept before a tap.
  private static let costOfNoDrag: Double = 100

  let driver: any Driver
  let device: Device
  let gestures: [GestureKind]
  let makeExecutor: MakeExecutor

  /// For each gesture, those at the edges of what is and is not recognized; for each hazard, the shortest run
  /// of each history through the state chart; for each situation and app call, a drag; and the trace of each finding.
  func trials(judgedBy checks: [Check]) throws -> [Trial] {
    let search = experiment(.hostile(gestures), checks: checks)
    let result = try Campaign(search, executor: makeExecutor(search)).run(.runs(Self.candidates))
    guard result.stop != .interrupted else { throw ExecutionError.interrupted }
    return try plainTraces() + hostileTraces() + result.failures.map(\.trial.ofAppAlone)
  }

  private func plainTraces() throws -> [Trial] {
    var everRecognized: Set<GestureLabel> = []
    return try best(of: experiment(.plain(GestureKind.any(of: gestures)))) { _, run in
      if run.isRecognized { everRecognized.insert(run.gesture) }
      var scores: [Extreme: Double] = [.short: Double(run.events)]
      if everRecognized.contains(run.gesture) {
        scores[.small] = run.features.size
        scores[.large] = -run.features.size
        scores[.fast] = -run.features.speed
      }
      if run.isRecognized { scores[.far] = -run.features.distance }
      return scores.map { (.plain(run.gesture, isRecognized: run.isRecognized, $0.key), $0.value) }
    }
  }

  private func hostileTraces() throws -> [Trial] {
    let experiment = experiment(.hostile(gestures))
    return try best(of: experiment) { index, run in
      let trial = try experiment.draw(.run(index)).trial
      if trial.conditions.isVaried {
        // Of the app's calls, only those in the default situation, or there would be hundreds.
        guard run.isRecognized, trial.conditions.appCalls.isEmpty || trial.conditions.variations.count == 1
        else { return [] }
        let merit = {
          Merit.varied(trial.conditions.situation, call: trial.conditions.appCalls.first?.call, $0)
        }
        let far =
          trial.conditions.appCalls.isEmpty ? [(merit(.far), Double(run.events) - run.features.distance)] : []
        return [(merit(.short), Double(run.events) + (run.features.heading == nil ? Self.costOfNoDrag : 0))]
          + far
      }
      return trial.trace.hazards.map {
        (.hostile($0, run.transitions, isRecognized: run.isRecognized), Double(run.events))
      }
    }
  }

  private func experiment(_ traceSource: TraceSource, checks: [Check] = []) -> Experiment {
    Experiment(driver, playing: traceSource, on: device, seed: Self.seed, checks: checks)
  }

  private func best(of experiment: Experiment, scores: (Int, RunSummary) throws -> [(Merit, Double)]) throws
    -> [Trial]
  {
    let executor = makeExecutor(experiment)
    try experiment.prepare(with: executor)
    try Screening(experiment, executor: executor, runs: Self.candidates).run()
    var best: [Merit: (score: Double, run: Int)] = [:]
    var toll = DeathToll()
    try executor.search(0..<Self.candidates) { run, verdict in
      guard verdict.summary.fate == .finished else { return toll.add(verdict.summary) == .finished }
      for (merit, score) in try scores(run, verdict.summary) where score < best[merit]?.score ?? .infinity {
        best[merit] = (score, run)
      }
      return true
    }
    return try Set(best.values.map(\.run)).sorted().map { try experiment.draw(.run($0)).trial.ofAppAlone }
  }
}

/// Something that is hard about a trace.
private enum Hazard: Hashable {
  /// Every trace has this one.
  case any
  case cancel
  case joins(fingers: Int)
  case leaves
  case liftsTogether
  case rest
  case pause
  case equalTimes
}

extension Trace {
  /// Seconds with no event that count as a rest.
  private static let rest: Double = 0.5

  fileprivate var hazards: Set<Hazard> {
    var shown: Set<Hazard> = [.any]
    var down = 0
    for (index, event) in events.enumerated() {
      let before = down
      down += event.fingerChange
      if event.touches[0].phase == .cancelled { shown.insert(.cancel) }
      if down > before, before > 0 { shown.insert(.joins(fingers: down)) }
      if down < before, down > 0 { shown.insert(.leaves) }
      if down == 0, before > 1 { shown.insert(.liftsTogether) }
      guard index > 0 else { continue }
      let gap = event.time - events[index - 1].time
      if gap > Self.rest { shown.insert(before > 0 ? .rest : .pause) }
      if gap == 0 { shown.insert(.equalTimes) }
    }
    return shown
  }
}
