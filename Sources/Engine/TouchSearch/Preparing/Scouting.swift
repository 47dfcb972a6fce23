import TouchGenerators
import TouchTraces
import TouchTranscripts

/// Finds where a subject responds, by trying plain gestures at all that shows. Like the plain runs it has a seed of
/// its own, so that every search and every replay of a subject has the same target map.
enum Scouting {
  /// For each layout.
  static let count: Int = 300
  static let briefCount: Int = 100
  /// From each resting place. One is a rest that so many scouts came to, and only the commonest are kept.
  static let countFromRest: Int = 60
  static let fewestToARest: Int = 3
  static let mostRestingPlaces: Int = 4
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

  func scout(layout: Int, scouts: Int, with executor: any Executor) throws -> Openings {
    try scout((0..<scouts).map { .scout($0, layout: layout) }, in: targetMaps[layout], with: executor)
  }

  /// Gives the usual layout those resting places from which the subject answers. Each is given as a scout that leads there.
  func scoutFrom(_ leadIns: [Int], with executor: any Executor) throws {
    for scout in leadIns {
      let trial = try draw(.scout(scout, layout: 0)).trial
      guard
        let targetMap = TargetMap(
          try executor.judgeAfresh(.scout(scout, layout: 0)).transcript?.targets ?? [])
      else {
        continue
      }
      let place = targetMaps[0].restingPlaces.count
      targetMaps[0].restingPlaces.append(RestingPlace(leadIn: trial.trace, targetMap: targetMap))
      let scouts = (0..<Scouting.countFromRest).map { Input.laterScout($0, place: place) }
      let openings = try self.scout(scouts, in: targetMap, with: executor).groups
      targetMaps[0].restingPlaces[place].targetMap.openings = openings
      if openings.isEmpty { targetMaps[0].restingPlaces.removeLast() }
    }
  }

  private func scout(_ scouts: [Input], in targetMap: TargetMap, with executor: any Executor) throws
    -> Openings
  {
    var openings = Openings()
    var toll = DeathToll(limits: .ofPlainRuns)
    try executor.search(scouts) { input, verdict in
      noteStatements(of: verdict)
      try openings.add(verdict, of: input, in: targetMap, on: stage)
      return toll.add(verdict.summary) == .finished
    }
    return openings
  }
}

/// What a scout that got a response has found.
struct Sighting: Codable, Sendable {
  /// The functions that answered it.
  let responders: [String]
  /// Equal for two scouts that leave the screen alike. Nil if it is left as it was.
  let restingPlace: Int?

  /// Of the last gesture of a run. Nil if that got no response.
  init?(_ transcript: Transcript) {
    let start = transcript.stretches.last?.events.lowerBound ?? 0
    let responders = transcript.responders(from: start)
    // A scroll that brings in rows is an opening of its own, so that cells are reused.
    guard start == 0 ? transcript.isRecognized || transcript.hasNewRows : !responders.isEmpty else {
      return nil
    }
    self.responders = transcript.isRecognized ? responders : []
    var hasher = Hasher()
    var isChanged = false
    for output in transcript.outputs.sorted(by: { $0.normalName < $1.normalName })
    where [.length, .state].contains(output.quantity) && !output.movesByItself {
      guard let rest = transcript.value(of: output)?.rounded(to: 1), rest != output.initial?.rounded(to: 1)
      else { continue }
      // What one row of a list does is as good as another's.
      hasher.combine(output.normalName)
      hasher.combine(rest)
      isChanged = true
    }
    restingPlace = isChanged && !responders.isEmpty ? hasher.finalize() : nil
  }
}

/// Gathers the aims of the scouts that got a response, or killed the subject. Two that reach the same functions have found the same opening.
struct Openings {
  private var aims: [[String]: [Aim]] = [:]
  /// By resting place, the scouts that led there.
  private var leadIns: [Int: [(scout: Int, events: Int)]] = [:]

  var groups: [[Aim]] { aims.sorted { $0.key.lexicographicallyPrecedes($1.key) }.map(\.value) }

  /// For each of the commonest, the shortest scout that leads there.
  var restingPlaces: [Int] {
    leadIns.values.filter { $0.count >= Scouting.fewestToARest }.sorted {
      ($0.count, $1[0].scout) > ($1.count, $0[0].scout)
    }
    .prefix(Scouting.mostRestingPlaces).compactMap { $0.min { $0.events < $1.events }?.scout }
  }

  mutating func add(_ verdict: Verdict, of input: Input, in targetMap: TargetMap, on stage: Stage) throws {
    guard let responders = verdict.sighting?.responders ?? (verdict.summary.fate == .finished ? nil : []),
      let scout = input.scout, let aim = try Scouting.scenario(scout, in: targetMap, on: stage).steps[0].aim
    else { return }
    aims[responders, default: []].append(aim)
    if let place = verdict.sighting?.restingPlace {
      leadIns[place, default: []].append((scout, verdict.summary.events))
    }
  }
}
