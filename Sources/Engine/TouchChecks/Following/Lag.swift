import TouchTraces
import TouchTranscripts

private typealias Limits = Tolerances.Lag

/// A straight drag in which the view stays put for far longer than usual, and then follows. This is the part of `against-finger` that
/// judges the offset between the two.
struct Lag {
  let retrial: Retrial

  var length: Double { retrial.drag.lead.length }

  static let exemptions: [Exemption<Lag>] = [
    // As one that snaps from step to step does.
    Exemption("it catches up with the finger") { lag, _ in
      lag.retrial.drag.grip.steps[lag.retrial.drag.start].length >= lag.length / 2
    },
    // As the list in a sheet does.
    Exemption("something else moves first") { lag, _ in
      let (played, landing) = (lag.retrial.played, lag.retrial.drag.grip.landing)
      let lastMoves = landing + lag.retrial.drag.start - 1...landing + lag.retrial.drag.start
      return played.readings.contains {
        lastMoves.contains($0.event) && played.outputs[$0.output].quantity != nil
      }
    },
    // It then sets out at the same place, wherever the finger has landed.
    Exemption("it waits for the finger to reach it") { lag, context in
      let retrial = lag.retrial
      let step = retrial.straight.steps[0]
      return try [2.0, -2].contains { steps in
        let other = try context.retry(
          retrial.hold, with: retrial.straight, shiftedBy: retrial.heading * step * steps)
        return other.map { abs($0.drag.lead.length - lag.length) > step } == true
      }
    },
  ]
}

extension CheckContext {
  /// Returns whether it reported one.
  mutating func judgeLag(of hold: Hold) throws -> Bool {
    let (lead, least) = (hold.drag.lead, hold.follower.slop + Limits.leastLag)
    let heading = lead.heading
    // On a fresh instance it is what the view normally does.
    guard hold.landing > 0, hold.follower.follows(heading), lead.along(heading) >= least,
      case let moves = Int((lead.along(heading) + Limits.lengthAfter) / Limits.step),
      let retrial = try retry(
        hold, with: StraightDrag(heading, length: Double(moves) * Limits.step, moves: moves)),
      retrial.drag.lead.length >= least,
      Tolerances.Following.pointForPoint.contains(retrial.drag.gain(along: heading) ?? 0),
      try !isSpared(Lag(retrial: retrial), by: Lag.exemptions)
    else { return false }
    return report(
      .lags, inMove: retrial.drag.start, of: retrial,
      "stays put for the first \(retrial.drag.lead.length.text(decimals: 0)) pt of a drag \(heading.direction); "
        + "at first it follows after \(hold.follower.slop.text(decimals: 0))")
  }
}
