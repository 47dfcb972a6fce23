import TouchChecks
import TouchGenerators
import TouchTraces
import TouchTranscripts

/// What has been found out about one situation. Like the default's, it comes from fixed seeds, so that a replay judges a
/// trial as the search did.
struct Preparation {
  /// Why it is not played, as it goes on from the situation's Swift.
  var refusal: String?
  /// Nil where the default's will do.
  var targetMap: TargetMap?
  var isScouted: Bool = false
  /// From a few plain runs. It is enough to raise a suspicion, and `normal` decides.
  var firstImpression: NormalBehavior?
  var normal: NormalBehavior?
  var isComplete: Bool = false
}

extension Conditions {
  /// The situation that a trial's one app call leaves.
  var situationAfterAppCall: Situation? { appCalls.count == 1 ? situation.adding(appCalls[0].call) : nil }
}

extension Experiment {
  /// The plain runs of a first impression.
  private static let briefPlainRuns: Int = 72

  /// The situations that the subject refused, each with the reason.
  package var refusals: [String] {
    preparations.keys.compactMap(refusal).sorted { ($0.count, $0) < ($1.count, $1) }
  }

  private func refusal(of situation: Situation) -> String? {
    preparations[situation]?.refusal.map { situation.lines.joined(separator: "; ") + " " + $0 }
  }

  /// Learns all that judging a trial in the situation takes. Returns why it cannot be played, if it cannot.
  @discardableResult
  package func prepare(_ situation: Situation, with executor: any Executor) throws -> String? {
    guard !situation.isDefault else { return nil }
    if let missing = situation.variations.first(where: { offer(of: $0) == nil }) { return missing.absence }
    if preparations[situation]?.isComplete != true {
      try look(at: [situation], with: executor)
      try scout([situation], with: executor)
      preparations[situation]?.normal = try learn(
        [situation], from: PlainTrials.count(with: []), with: executor)[situation]
      preparations[situation]?.isComplete = true
    }
    return refusal(of: situation)
  }

  /// Makes ready to draw a stored scenario in its situation. Returns why that cannot be played, if it cannot.
  package func admit(_ situation: Situation, with executor: any Executor) throws -> String? {
    if let reason = try prepare(situation, with: executor) { return reason }
    guard !rota.situations.contains(situation) else { return nil }
    rota.targetMaps[situation] = preparations[situation]?.targetMap
    let normal = preparations[situation]?.normal
    preparations[situation]?.firstImpression = normal
    return nil
  }

  /// Like `prepare`, for a search, whose findings in these situations are all confirmed.
  func prepareBriefly(_ situations: [Situation], with executor: any Executor) throws {
    try scout(situations, with: executor)
    for (situation, normal) in try learn(situations, from: Self.briefPlainRuns, with: executor) {
      preparations[situation]?.firstImpression = normal
    }
  }

  /// Builds each with no finger, and refuses those that cannot stand that. Returns what the others show.
  @discardableResult
  func look(at situations: [Situation], with executor: any Executor) throws -> [Situation: Glimpse] {
    var glimpses: [Situation: Glimpse] = [:]
    var isUsuallyNonFinite = false
    try executor.search(([.default] + situations).map(Input.untouched(nil).within)) { input, verdict in
      let situation = situation(of: input)
      glimpses[situation] = verdict.glimpse
      let isNonFinite = verdict.glimpse?.isNonFinite == true
      if situation.isDefault { isUsuallyNonFinite = isNonFinite }
      guard !situation.isDefault, preparations[situation] == nil else { return true }
      let death = verdict.transcript?.ending.death.map { "\($0.cause.verb) with no finger: \($0)" }
      let nonFinite = isNonFinite && !isUsuallyNonFinite ? "is not finite with no finger" : nil
      preparations[situation] = Preparation(
        refusal: death ?? nonFinite,
        targetMap: targetMaps.isEmpty ? nil : TargetMap(verdict.glimpse?.targets ?? []))
      return true
    }
    return glimpses
  }

  /// Plays the same inputs in each situation that has not been refused, each in a worker of its own.
  func play(
    _ inputs: [Input], in situations: [Situation], with executor: any Executor,
    consume: (Situation, Input, Verdict) throws -> Void
  ) throws {
    var waiting = situations.filter { preparations[$0]?.refusal == nil }[...]
    var slow = DeathToll(limits: .ofSituations)
    try executor.search {
      waiting.popFirst().map { situation in inputs.map { $0.within(situation) } } ?? []
    } consume: { input, verdict in
      try consume(situation(of: input), input, verdict)
      return slow.add(verdict.summary) == .finished
    }
  }

  private func scout(_ situations: [Situation], with executor: any Executor) throws {
    let unscouted = situations.filter {
      preparations[$0]?.targetMap != nil && preparations[$0]?.isScouted == false
    }
    var openings: [Situation: Openings] = [:]
    let scouts = (0..<Scouting.briefCount).map { Input.scout($0, layout: 0) }
    try play(scouts, in: unscouted, with: executor) { situation, input, verdict in
      guard let targetMap = preparations[situation]?.targetMap else { return }
      try openings[situation, default: Openings()].add(verdict, of: input, in: targetMap, on: stage)
      refuse(situation, ifPlainGestureShowsMisuse: verdict)
    }
    for situation in unscouted {
      // A few scouts may miss a small thumb that the default's many have found.
      let found = openings[situation]?.groups ?? []
      preparations[situation]?.targetMap?.openings = found.isEmpty ? targetMaps[0].openings : found
      preparations[situation]?.isScouted = true
    }
  }

  private func learn(_ situations: [Situation], from count: Int, with executor: any Executor) throws
    -> [Situation: NormalBehavior]
  {
    guard needsNormalBehavior else { return [:] }
    var samples: [Situation: [PlainSample]] = [:]
    try play((0..<count).map(Input.plainRun), in: situations, with: executor) { situation, _, verdict in
      samples[situation, default: []] += verdict.sample.map { [$0] } ?? []
      refuse(situation, ifPlainGestureShowsMisuse: verdict)
    }
    return samples.mapValues { NormalBehavior.ofEachLayout(from: $0)[0] }
  }

  /// An assertion that a plain gesture trips only in this situation is the code's way to refuse it.
  private func refuse(_ situation: Situation, ifPlainGestureShowsMisuse verdict: Verdict) {
    guard let death = verdict.transcript?.ending.death, death.isDeliberate,
      !usualDeaths.contains(Culprit(death)),
      preparations[situation]?.refusal == nil
    else { return }
    preparations[situation]?.refusal = "is refused: \(death)"
  }
}

extension Variation {
  /// Why a trial that has it cannot be played at a subject that does not offer it.
  var absence: String { "it does not offer \(swift)" }
}
