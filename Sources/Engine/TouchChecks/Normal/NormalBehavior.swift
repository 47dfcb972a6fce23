import HostSystem
import TouchTraces
import TouchTranscripts

private typealias Limits = Tolerances.Normal

/// What a subject's outputs, calls and timers normally do in one layout, as plain gestures show it. Checks hold
/// hostile runs to that.
package struct NormalBehavior: Sendable {
  /// By name, the outputs that plain gestures leave at one of a few values.
  private(set) var stops: [String: Stops] = [:]
  /// The names of all that plain gestures change.
  private(set) var changedOutputs: Set<String> = []
  private(set) var pairings: [Pairing] = []
  /// Every call that plain gestures make.
  package private(set) var calls: Set<String> = []
  /// The calls that only some lifts make, and short drags hardly ever.
  private(set) var commitments: Set<String> = []
  /// The calls that only some lifts make, so that the app may have acted on them.
  private(set) var occasionalCalls: Set<String> = []
  /// The calls that tell of an end by their names, and come with every last lift.
  private(set) var closings: Set<String> = []
  /// The recognizers that act when there is one finger.
  private(set) var oneFingerActors: Set<String> = []
  /// The functions whose timers no first gesture ever stopped. Starting one is what such a gesture is for.
  private(set) var lastingTimers: Set<String> = []
  /// The calls that most gestures make if they change anything.
  private(set) var usualCalls: Set<String> = []
  /// The outputs that one plain gesture may leave higher, and another lower.
  private(set) var reversibleOutputs: Set<String> = []
  /// By name, the views that go with a finger that lands on them.
  private(set) var followers: [String: Follower] = [:]
  private var gains: [String: Double] = [:]
  private var movesTheScreen: Bool = false
  /// For each rotation, the value that it started at in each gesture.
  private let firstAngles: [Output.Key: [Double]]

  /// Where a long drag is the user's way to back out, a cancel rightly makes the same call.
  private static let wordsForBackingOut: Set<String> = [
    "cancel", "canceled", "cancelled", "discard", "discarded", "abort", "aborted", "abandon", "abandoned",
  ]

  /// One for each layout. The search plays the `PlainTrials` once, before it judges anything, and makes these.
  package static func ofEachLayout(from samples: [PlainSample]) -> [NormalBehavior] {
    var firstAngles: [Output.Key: [Double]] = [:]
    for (key, angle) in samples.flatMap(\.firstAngles) { firstAngles[key, default: []].append(angle) }
    let plainRuns = samples.compactMap(\.plainRun)
    return (0..<Conditions.layoutCount).map { layout in
      NormalBehavior(plainRuns.filter { $0.layout == layout }, firstAngles: firstAngles)
    }
  }

  private init(_ plainRuns: [PlainRun], firstAngles: [Output.Key: [Double]]) {
    self.firstAngles = firstAngles
    let plain = plainRuns.filter(\.hasOneFinger).flatMap(\.outcomes).filter(\.responded)
    let others = plainRuns.filter { !$0.hasOneFinger }.flatMap(\.outcomes).filter(\.responded)
    changedOutputs = Set((plain + others).flatMap(\.rests.keys))
    movesTheScreen = plainRuns.contains(where: \.movesTheScreen)
    oneFingerActors = plain.reduce(into: []) { $0.formUnion($1.actors) }
    calls = Set((plain + others).flatMap { $0.calls.map(\.name) })
    learnCommitments(from: plain.isEmpty ? others : plain)
    let (plainToApp, othersToApp) = (plain.map(\.withOwnCallsToApp), others.map(\.withOwnCallsToApp))
    commitments = commitments.filter { !$0.hasSuffix(Transcript.missingSuffix) }
    pairings =
      Pairing.all(in: plainToApp)
      + Pairing.all(in: othersToApp).filter { pairing in
        !plain.contains { $0.calls.contains { $0.name == pairing.question } }
      }
    // More fingers only teach what one never changes, or the faults of a second finger would be learnt as normal.
    stops = Stops.all(in: others, hasOneFinger: false, apartFrom: occasionalCalls).filter { name, _ in
      !plain.contains { $0.rests[name] != nil }
    }
    stops.merge(Stops.all(in: plain, hasOneFinger: true, apartFrom: occasionalCalls)) { $1 }
    learnClosings(from: plainToApp)
    learnTimers(from: plainRuns.compactMap(\.outcomes.first))
    learnGains(from: plainRuns)
    learnUsualCalls(from: (plain + others).filter { !$0.rests.isEmpty })
    learnReversibleOutputs(from: plainRuns)
    followers = Dictionary(grouping: plainRuns.flatMap(\.followings), by: \.name).compactMapValues(
      Follower.init)
  }

  /// Whether an output is a rotation, which starts near zero whatever the fingers' bearing, and no heading.
  func startsNearZero(_ output: Output, halfTurn: Double) -> Bool {
    // The scene has said what its own outputs are.
    guard output.owner != nil else { return true }
    let angles = firstAngles[output.key] ?? []
    let nearZero = angles.count { abs($0) < halfTurn * Tolerances.Rotation.nearZero }
    return angles.count >= Tolerances.Rotation.fewestGestures
      && Double(nearZero) >= Double(angles.count) * Tolerances.Rotation.shareNearZero
  }

  /// How far an output goes for each point that a finger does. Nil unless it follows a finger smoothly.
  func gain(of output: Output) -> Double? {
    guard output.owner == nil else { return output.role == .translation && !output.isBuiltIn ? 1 : nil }
    return speaksForTheSubject(output) && output.quantity != .opacity && !output.isVelocity
      ? gains[output.normalName] : nil
  }

  /// The same, and for what a call passes even if the subject shows more than that.
  func gainWithArguments(of output: Output) -> Double? {
    output.source == .argument && !output.isVelocity ? gains[output.normalName] : gain(of: output)
  }

  func caveat(aboutLeapOf output: Output) -> Caveat? { gain(of: output) == nil ? .onlyInArgument : nil }

  /// Whether ordinary gestures do without a call.
  func isSpecial(call: String) -> Bool {
    !call.hasPrefix(Transcript.forwardingPrefix)
      && (occasionalCalls.contains(call) || !usualCalls.contains(call))
  }

  /// What is on the screen always does. A property may be mere book-keeping, unless it is all that there is.
  func speaksForTheSubject(_ output: Output) -> Bool {
    output.owner == nil && !output.isOfCollection
      && (output.quantity != nil || output.source == .stated || !movesTheScreen)
  }

  private mutating func learnCommitments(from outcomes: [PlainRun.Outcome]) {
    let drags = outcomes.filter { $0.reach >= Limits.shortestDrag }.sorted { $0.reach < $1.reach }
    func share(of name: String, in outcomes: some Collection<PlainRun.Outcome>) -> Double {
      Double(outcomes.count { $0.calls.contains { $0.name == name } }) / Double(max(1, outcomes.count))
    }
    let early = Set(outcomes.flatMap { $0.calls.filter { !$0.isAfterLift }.map(\.name) })
    for name in calls.subtracting(early) {
      if share(of: name, in: drags.isEmpty ? outcomes : drags) < 1 { occasionalCalls.insert(name) }

      let short = share(of: name, in: drags.prefix(drags.count / 4))
      let long = share(of: name, in: drags.suffix(drags.count / 2))
      let backsOut = !Self.wordsForBackingOut.isDisjoint(with: name.lowercasedWords)
      if short < long * Limits.shareOfShortDrags, !backsOut { commitments.insert(name) }
    }
  }

  private mutating func learnClosings(from outcomes: [PlainRun.Outcome]) {
    guard outcomes.count >= Tolerances.Unbalanced.fewestGestures else { return }
    closings = calls.filter { name in
      Pairing.tellsOfAnEnd(name)
        && outcomes.allSatisfy { $0.calls.contains { $0.name == name && $0.isAfterLift } }
    }
  }

  private mutating func learnUsualCalls(from outcomes: [PlainRun.Outcome]) {
    usualCalls = calls.filter { name in
      2 * outcomes.count { $0.calls.contains { $0.name == name } } > outcomes.count
    }
  }

  private mutating func learnReversibleOutputs(from plainRuns: [PlainRun]) {
    var headings: [String: Set<Point>] = [:]
    for plainRun in plainRuns {
      var values: [String: Point] = [:]
      for (name, rest) in plainRun.outcomes.flatMap(\.rests) {
        guard let value = rest.value, let before = values.updateValue(value, forKey: name) ?? rest.initial
        else { continue }
        if (value - before).length > rest.tolerance {
          headings[name, default: []].insert((value - before).heading)
        }
      }
    }
    reversibleOutputs = Set(headings.filter { _, seen in seen.contains { seen.contains($0 * -1) } }.keys)
  }

  private mutating func learnTimers(from outcomes: [PlainRun.Outcome]) {
    let timers = outcomes.flatMap(\.timers)
    lastingTimers = Set(timers.filter(\.value).map(\.key)).subtracting(timers.filter { !$0.value }.map(\.key))
  }

  /// A finger that goes across an output's axis moves it little, so a high one of the plain runs' gains is taken.
  private mutating func learnGains(from plainRuns: [PlainRun]) {
    for (name, seen) in Dictionary(grouping: plainRuns.flatMap(\.gains), by: \.key)
    where seen.count >= Tolerances.Gain.fewestPlainRuns {
      gains[name] = seen.map(\.value).sorted()[seen.count * 3 / 4]
    }
  }
}

extension Output {
  var isVelocity: Bool { (role ?? (quantity == nil ? OutputRole(guessedFrom: name) : nil)) == .velocity }

  /// How far apart two resting values may be, and still be one.
  var restTolerance: Double {
    guard isNumeric else { return 0 }
    return quantity.map { $0 == .length ? Limits.sameDistance : Limits.sameRatio } ?? Limits.sameNumber
  }
}
