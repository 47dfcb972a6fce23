import TouchGenerators
import TouchTraces
import TouchTranscripts

/// Finds where a subject responds, by trying plain gestures at all that shows. Like the plain runs it has a seed of
/// its own, so that every search and every replay of a subject has the same target map.
enum Scouting {
  /// For each layout.
  static let count: Int = 300
  static let briefCount: Int = 100
  private static let seed: UInt64 = 1

  static func scenario(_ scout: Int, in targetMap: TargetMap, on stage: Stage) throws -> Scenario {
    try Scenario(scouting: targetMap, Choices(seed: seed, run: scout, stage: stage))
  }
}

extension TargetMap {
  /// Nil if there is nothing to aim at.
  init?(_ targets: [Target]) {
    guard !targets.isEmpty else { return nil }
    self.init(listeners: targets.filter(\.listens).map(\.frame), frames: targets.map(\.frame))
  }
}

extension Experiment {
  /// Returns a target map for each layout, or none if it does not matter where a finger lands.
  func chart(with executor: any Executor, built: Transcript) throws -> [TargetMap] {
    guard let usual = TargetMap(built.targets) else { return [] }
    let others = try (1..<Conditions.layoutCount).map { layout in
      var trial = Trial.empty(on: stage.device)
      trial.conditions.layout = layout
      return TargetMap(try executor.judgeAfresh(.trial(trial)).transcript?.targets ?? []) ?? usual
    }
    return [usual] + others
  }

  /// The aims that got a response, or killed the subject, in groups.
  func openings(inLayout layout: Int, scouts: Int, with executor: any Executor) throws -> [[Aim]] {
    var openings = Openings()
    var toll = DeathToll(limits: .ofPlainRuns)
    try executor.search((0..<scouts).map { Input.scout($0, layout: layout) }) { input, verdict in
      noteStatements(of: verdict)
      try openings.add(verdict, of: input, in: targetMaps[layout], on: stage)
      return toll.add(verdict.summary) == .finished
    }
    return openings.groups
  }
}

/// Gathers the aims of scouts. Two that reach the same functions have found the same opening.
struct Openings {
  private var aims: [[String]: [Aim]] = [:]

  var groups: [[Aim]] { aims.sorted { $0.key.lexicographicallyPrecedes($1.key) }.map(\.value) }

  mutating func add(_ verdict: Verdict, of input: Input, in targetMap: TargetMap, on stage: Stage) throws {
    guard let responders = verdict.responders ?? (verdict.summary.fate == .finished ? nil : []),
      case .scout(let scout, _) = input.bare,
      let aim = try Scouting.scenario(scout, in: targetMap, on: stage).steps[0].aim
    else { return }
    aims[responders, default: []].append(aim)
  }
}
