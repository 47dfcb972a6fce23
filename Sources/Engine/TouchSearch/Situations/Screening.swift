import TouchChecks
import TouchGenerators
import TouchTraces
import TouchTranscripts

/// Picks the situations of a search. Learning what is normal in one costs hundreds of gestures, so each offer first gets a
/// few probes, and those that reach more or behave otherwise get the runs.
@MainActor
package struct Screening {
  /// What the probes showed of one situation.
  private struct Showing {
    var situation: Situation
    var digests: [Int] = []
    /// Those that did not run as it was built.
    var statements: Set<Int> = []
    var responses: Int = 0
    var deaths: Int = 0
    var spoilt: Int = 0
    /// In a diff, whether the two versions part in it.
    var differs: Bool = false
  }

  private static let probeCount: Int = 20
  /// A search has one situation of its own for so many runs, and a short search a few more.
  private static let runsOfASituation: Int = 300
  private static let mostSituations: Int = 32
  private static let mostInAShortSearch: Int = 10
  private static let fewestRuns: Int = 100
  /// Of all the runs, against each other: for a situation that reaches new code, one that only behaves otherwise, and one
  /// that shows no difference or has little to give. The last is the most that one gets of spare runs.
  private static let shares = (new: 0.06, other: 0.025, slight: 0.006, most: 0.12)
  /// What the default keeps at the least, if it responds and if it does not.
  private static let shareOfDefault = (live: 0.45, deaf: 0.1)
  /// A situation may spoil this share of the probes more than the default does.
  private static let shareSpoilt: Double = 0.1
  /// In a situation other than the default, since each has to be tried alone first.
  private static let mostAppCalls: Int = 8

  private let experiment: Experiment
  private let executor: any Executor
  private let stream: RandomStream
  private let room: Int

  /// `runs` is nil for a search that goes by time.
  package init(_ experiment: Experiment, executor: any Executor, runs: Int?) {
    self.experiment = experiment
    self.executor = executor
    stream = RandomStream(seed: experiment.seed, index: .max)
    let runs = runs ?? .max
    room = min(
      Self.mostSituations,
      max(runs / Self.runsOfASituation, min(Self.mostInAShortSearch, runs / Self.fewestRuns)))
  }

  /// Gives the experiment its rota.
  package func run() throws {
    guard experiment.traceSource.variesTheApp, !experiment.offers.isEmpty, room > 0 else { return }
    let singles = experiment.offers.filter { $0.timing != .later }.map { Situation([$0.variation]) }
    var showings = try probe([.default] + shuffled(singles))
    guard let usual = showings.first, usual.situation.isDefault else { return }
    showings.removeFirst()
    showings += try probe(combinations(of: showings, beside: usual))
    for showing in showings
    where Double(showing.spoilt - usual.spoilt) > Self.shareSpoilt * Double(Self.probeCount) {
      experiment.preparations[showing.situation]?.refusal = "spoils too many runs"
    }
    showings.removeAll { experiment.preparations[$0.situation]?.refusal != nil }

    var shares = telling(among: showings, beside: usual)
    let learnt = shares.map(\.situation)
    try experiment.prepareBriefly(learnt, with: executor)
    // These are judged as the default is, which costs nothing to learn.
    let alike = showings.filter { $0.digests == usual.digests && $0.situation.variations.count == 1 }.map(
      \.situation)
    for situation in alike.filter({ !learnt.contains($0) }).prefix(room / 2) {
      shares.append((situation, Self.shares.slight))
    }
    shares.removeAll { experiment.preparations[$0.situation]?.refusal != nil }

    spendSpareRuns(on: &shares)
    let isDeaf = usual.responses + usual.deaths == 0
    let most = 1 - (isDeaf ? Self.shareOfDefault.deaf : Self.shareOfDefault.live)
    let total = shares.reduce(0) { $0 + $1.share }
    let scale = total > most || isDeaf && shares.contains { $0.share > Self.shares.slight } ? most / total : 1
    var rota = Rota(shares.map { ($0.situation, $0.share * scale) })
    rota.appCalls = try appCalls(
      in: [.default] + shares.filter { $0.share > Self.shares.slight }.map(\.situation))
    for situation in learnt { rota.targetMaps[situation] = experiment.preparations[situation]?.targetMap }
    experiment.rota = rota
  }

  /// With few options there are runs to spare, and a rare fault needs them.
  private func spendSpareRuns(on shares: inout [(situation: Situation, share: Double)]) {
    let own = shares.indices.filter { index in
      shares[index].share > Self.shares.slight
        && shares[index].situation.variations.allSatisfy {
          experiment.offer(of: $0)?.isOfSurroundings == false
        }
    }
    let spare = 1 - Self.shareOfDefault.live - shares.reduce(0) { $0 + $1.share }
    for index in own where spare > 0 {
      shares[index].share = min(Self.shares.most, shares[index].share + spare / Double(own.count))
    }
  }

  /// Leaves out those that the subject refuses.
  private func probe(_ situations: [Situation]) throws -> [Showing] {
    let atRest = try experiment.look(at: situations.filter { !$0.isDefault }, with: executor)
    var showings: [Situation: Showing] = [:]
    try experiment.play((0..<Self.probeCount).map(Input.probe), in: situations, with: executor) {
      situation, _, verdict in
      var showing = showings[situation] ?? Showing(situation: situation)
      showing.digests.append(verdict.glimpse?.digest ?? 0)
      showing.statements.formUnion(verdict.glimpse?.statements.map(Int.init) ?? [])
      if verdict.summary.isRecognized { showing.responses += 1 }
      if verdict.summary.earlier.differs { showing.differs = true }
      if verdict.summary.fate.isInconclusive {
        showing.spoilt += 1
      } else if verdict.summary.fate != .finished {
        showing.deaths += 1
      }
      showings[situation] = showing
    }
    experiment.untriedSituations += situations.count {
      showings[$0] == nil && experiment.preparations[$0]?.refusal == nil
    }
    return situations.compactMap { situation in
      var showing = showings[situation]
      showing?.statements.subtract(atRest[situation]?.statements.map(Int.init) ?? [])
      return showing
    }
  }

  /// Two or three changes at once. One of them has an effect alone, and another may only have one then.
  private func combinations(of singles: [Showing], beside usual: Showing) -> [Situation] {
    let live = singles.filter { $0.digests != usual.digests && $0.responses > 0 && $0.deaths <= usual.deaths }
    let widening = live.filter { !$0.statements.isSubset(of: usual.statements) }
    guard !live.isEmpty else { return [] }
    var found: [Situation] = []
    for index in 0..<min(room, singles.count) {
      let first = pick(from: widening.isEmpty || index.isMultiple(of: 3) ? live : widening)
      let others =
        [pick(from: index.isMultiple(of: 2) ? live : singles)] + (index % 4 == 3 ? [pick(from: live)] : [])
      let offers = ([first] + others).compactMap { experiment.offer(of: $0.situation.variations[0]) }
      let situation = Situation(offers.map(\.variation))
      // A mix of surroundings says little of the subject.
      guard Set(offers.map(\.member)).count == offers.count, offers.count(where: \.isOfSurroundings) < 2,
        !found.contains(situation)
      else { continue }
      found.append(situation)
    }
    return found
  }

  /// First those that reach the most new code, and then those that behave as no other does, a member at a time.
  private func telling(among showings: [Showing], beside usual: Showing) -> [(
    situation: Situation, share: Double
  )] {
    var chosen: [(showing: Showing, share: Double)] = []
    var reached = usual.statements.union(experiment.reach.statements)
    var rest = showings
    func take(_ index: Int, share: Double) {
      let showing = rest.remove(at: index)
      reached.formUnion(showing.statements)
      // Each death costs a new worker.
      let hasLittleToGive =
        showing.responses == 0 && !isTellingSurroundings(showing, beside: usual)
        || 2 * (showing.deaths - usual.deaths) > showing.responses
      chosen.append((showing, hasLittleToGive ? Self.shares.slight : share))
    }
    func gain(_ showing: Showing) -> Int {
      let isAlarming = showing.deaths > usual.deaths || showing.differs && !usual.differs
      let isNews = isAlarming && !chosen.contains { $0.showing.digests == showing.digests }
      return showing.statements.subtracting(reached).count + (isNews ? 1 : 0)
    }
    while chosen.count < self.room, let best = rest.indices.max(by: { gain(rest[$0]) < gain(rest[$1]) }),
      gain(rest[best]) > 0
    {
      take(best, share: Self.shares.new)
    }
    // Some checks only judge in such surroundings, so these need no room.
    let roomLeft = self.room - chosen.count
    while let next = rest.firstIndex(where: { isTellingSurroundings($0, beside: usual) }) {
      take(next, share: Self.shares.other)
    }
    let room = chosen.count + roomLeft
    while chosen.count < room {
      let members = chosen.flatMap { $0.showing.situation.variations.map(\.member) }
      func repeats(_ index: Int) -> Int {
        members.count(where: rest[index].situation.variations.map(\.member).contains)
      }
      let distinct = rest.indices.filter { index in
        rest[index].responses > 0 && rest[index].digests != usual.digests
          && !chosen.contains { $0.showing.digests == rest[index].digests }
      }
      guard let next = distinct.min(by: { repeats($0) < repeats($1) }) else { break }
      let isOfSurroundings = rest[next].situation.variations.contains {
        experiment.offer(of: $0)?.isOfSurroundings == true
      }
      if isOfSurroundings, rest[next].situation.variations.count > 1, chosen.count >= room / 2 {
        rest.remove(at: next)
      } else {
        take(next, share: Self.shares.other)
      }
    }
    return chosen.map { ($0.showing.situation, $0.share) }
  }

  private func isTellingSurroundings(_ showing: Showing, beside usual: Showing) -> Bool {
    guard showing.situation.variations.count == 1, showing.digests != usual.digests else { return false }
    return experiment.offer(of: showing.situation.variations[0])?.hasOwnChecks == true
  }

  /// Those that are sound with no gesture.
  private func appCalls(in situations: [Situation]) throws -> [Situation: AppCallMenu] {
    let offers = experiment.offers.filter {
      $0.timing != .beforehand && experiment.preparations[Situation([$0.variation])]?.refusal == nil
    }
    let tries = situations.flatMap { situation in
      (situation.isDefault ? offers : Array(shuffled(offers).prefix(Self.mostAppCalls))).map {
        (situation, $0)
      }
    }
    var waiting = tries[...]
    var sound: [Situation: [Offer]] = [:]
    try executor.search(tries.map { Input.untouched($1.variation).within($0) }) { _, verdict in
      guard let (situation, offer) = waiting.popFirst() else { return false }
      if verdict.glimpse?.isNonFinite == false { sound[situation, default: []].append(offer) }
      return true
    }
    return sound.compactMapValues(AppCallMenu.init)
  }

  private func pick<Item>(from items: [Item]) -> Item {
    items[min(Int(stream.flat(0, Double(items.count))), items.count - 1)]
  }

  private func shuffled<Item>(_ items: [Item]) -> [Item] {
    items.map { (item: $0, key: stream.flat(0, 1)) }.sorted { $0.key < $1.key }.map(\.item)
  }
}
