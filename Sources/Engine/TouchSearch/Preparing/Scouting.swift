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

extension Transcript {
  /// The functions that responded. Two scouts that reach the same ones have found the same opening.
  var responders: [String] {
    Set(Set(responses).compactMap { self[$0] }.map { $0.type + "." + $0.function }).sorted()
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
    var groups: [[String]: [Aim]] = [:]
    var toll = DeathToll(limits: .ofPlainRuns)
    try executor.search((0..<scouts).map { Input.scout($0, layout: layout) }) { input, verdict in
      noteStatements(of: verdict)
      let responders = verdict.responders ?? (verdict.summary.fate == .finished ? nil : [])
      if let responders, case .scout(let scout, _) = input,
        let aim = try Scouting.scenario(scout, in: targetMaps[layout], on: stage).steps[0].aim
      {
        groups[responders, default: []].append(aim)
      }
      return toll.add(verdict.summary) == .finished
    }
    return groups.sorted { $0.key.lexicographicallyPrecedes($1.key) }.map(\.value)
  }
}
