import TouchTraces
import TouchTranscripts

private typealias Limits = Tolerances.ShortEnd

/// Two drags the same way, of which the longer or faster one ends further back. This is the part of `against-finger` that judges rests.
struct ShortEnd {
  let firm: Retrial
  let gentle: Retrial

  static let exemptions: [Exemption<ShortEnd>] = [
    // A fling may bounce off a wall.
    Exemption("it rests wherever it is put") { suspect, _ in
      abs(suspect.gentle.end - suspect.gentle.drag.grip.steps.reduce(.zero, +).along(suspect.gentle.heading))
        < Limits.leastSnap
    },
    // A row that is swiped all the way does its deed and shuts, and a pager may bring its next page to the middle.
    Exemption("the firmer drag does something more") { suspect, context in
      let deeds = suspect.firm.deeds(beside: context.normal)
      return suspect.firm.end > -Limits.leastGap
        ? !deeds.isEmpty : !deeds.isSubset(of: suspect.gentle.deeds(beside: context.normal))
    },
  ]
}

extension Retrial {
  /// Points along its heading from where the view was to where it rests.
  fileprivate var end: Double { drag.grip.rest?.along(heading) ?? .nan }

  /// The names of the calls that not every drag makes, and of what it leaves changed other than a length.
  fileprivate func deeds(beside normal: NormalBehavior) -> Set<String> {
    guard let stretch = played.stretches.last else { return [] }
    let calls = played.calls(in: stretch).map(\.name).filter { normal.isSpecial(call: $0) }
    return Set(calls + played.lastingChanges(in: stretch).filter { $0.quantity != .length }.map(\.name))
  }
}

extension CheckContext {
  /// Returns whether it reported one.
  mutating func judgeEnd(of hold: Hold) throws -> Bool {
    let heading = hold.drag.travel.heading
    let length = hold.drag.travel.along(heading).rounded()
    guard hold.follower.follows(heading), length >= Limits.shortestDrag, let rest = hold.drag.grip.rest,
      rest.along(heading) < Limits.leastGap, hold.drag.ways.view.along(heading) >= Limits.leastGap
    else { return false }
    func drag(_ length: Double, at speed: Double) throws -> Retrial? {
      var straight = StraightDrag(heading, length: length, moves: Limits.moves)
      straight.speed = speed
      return try retry(hold, with: straight)
    }
    guard let firm = try drag(length, at: Limits.fast), firm.end < Limits.leastGap else { return false }
    for share in [1, 0.5] {
      guard let gentle = try drag(length * share, at: Limits.slow), gentle.end >= Limits.leastGap,
        gentle.end - firm.end >= Limits.leastGap,
        try !isSpared(ShortEnd(firm: firm, gentle: gentle), by: ShortEnd.exemptions)
      else { continue }
      let ends =
        firm.end > -Limits.leastGap
        ? "where it was" : "\((-firm.end).text(decimals: 0)) pt \((heading * -1).direction)"
      let message =
        "ends \(ends) after a quick drag of \(length.text(decimals: 0)) pt \(heading.direction); "
        + "a slow one of \((length * share).text(decimals: 0)) pt leaves it \(gentle.end.text(decimals: 0)) pt further \(heading.direction)"
      guard report(.furtherDragEndsShort, inMove: Limits.moves, of: firm, message) else { return false }
      show(
        Pair(firm.side("quickly"), gentle.side("slowly"), partingAt: firm.trial.trace.events.last?.time ?? 0))
      return true
    }
    return false
  }
}

extension Retrial {
  fileprivate func side(_ title: String) -> Pair.Side { Pair.Side(title, trial, played) }
}
