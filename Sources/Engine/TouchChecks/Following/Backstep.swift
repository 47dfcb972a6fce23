import TouchTraces
import TouchTranscripts

private typealias Limits = Tolerances.Backstep

/// A straight drag in which the view goes back, in a row of moves or by fits. This is the part of `against-finger` that judges direction.
struct Backstep {
  let retrial: Retrial
  /// The moves in which it does, as indices into the retrial's progress.
  let moves: [Int]
  let isSteady: Bool

  static let exemptions: [Exemption<Backstep>] = [
    // As the mark on a dial does.
    Exemption("it goes round") { suspect, _ in
      let (steps, heading) = (
        suspect.retrial.drag.grip.steps[suspect.retrial.drag.span], suspect.retrial.heading
      )
      let across = steps.reduce(0) { $0 + ($1 - heading * $1.along(heading)).length }
      return across > suspect.retrial.progress.reduce(0) { $0 + abs($1) } * Limits.shareAcross
    },
    // As the tiles of an endless strip do.
    Exemption("it wraps round") { suspect, _ in
      let longest = suspect.retrial.straight.steps.max() ?? 0
      return !suspect.isSteady && suspect.moves.contains { -suspect.retrial.progress[$0] > longest }
    },
    // A list goes the other way under its scroll indicator, and so does a backdrop.
    Exemption("another view follows the finger") { suspect, _ in
      let retrial = suspect.retrial
      return retrial.played.grips.contains { grip in
        let drag = Drag(grip, in: retrial.trial.trace)
        return grip.landing == retrial.drag.grip.landing
          && suspect.moves.allSatisfy {
            drag.grip.steps[retrial.drag.span.lowerBound + $0].along(retrial.heading) > 0
          }
      }
    },
  ]

  fileprivate init?(_ retrial: Retrial) {
    let progress = retrial.progress
    // Each is a row of moves in which it never goes forward.
    let rows = progress.indices.split { progress[$0] > Limits.leastStep }
      .map { $0.filter { progress[$0] < -Limits.leastStep } }.filter { !$0.isEmpty }
    let steady = rows.first {
      $0.count >= Limits.fewestMoves && -$0.reduce(0) { $0 + progress[$1] } >= Limits.leastReversal
    }
    guard steady != nil || rows.count >= Limits.fewestJerks else { return nil }
    self.retrial = retrial
    moves = steady ?? rows.flatMap { $0 }
    isSteady = steady != nil
  }
}

extension CheckContext {
  /// Returns whether it reported one.
  mutating func judgeBacksteps(of hold: Hold) throws -> Bool {
    guard let straight = unevenDrag(whereViewGoesBackIn: hold),
      let suspect = try retry(hold, with: straight).flatMap(Backstep.init),
      try !isSpared(suspect, by: Backstep.exemptions)
    else { return false }
    let retrial = suspect.retrial
    let (move, way) = (retrial.drag.span.lowerBound + suspect.moves[0], retrial.heading.direction)
    guard suspect.isSteady else {
      return report(
        .jerks, inMove: move, of: retrial, "goes to and fro while the finger goes steadily \(way)")
    }
    let fresh = hold.landing > 0 ? try retry(hold, with: straight, isFresh: true) : nil
    let followsWhenFresh =
      fresh.map { Backstep($0) == nil && $0.progress.reduce(0, +) >= Limits.leastReversal } == true
    let elsewhere =
      hold.followsOnlyElsewhere ? "in the usual surroundings" : followsWhenFresh ? "at first" : "elsewhere"
    return report(
      .reversal(isSure: hold.followsOnlyElsewhere || followsWhenFresh), inMove: move, of: retrial,
      "goes \((retrial.heading * -1).direction) while the finger drags it \(way); \(elsewhere) it follows the finger"
    )
  }

  /// Nil unless the view went against the finger. A view that measures in its own space shakes most under uneven moves.
  private func unevenDrag(whereViewGoesBackIn hold: Hold) -> StraightDrag? {
    let drag = hold.drag
    for heading in Point.headings where hold.follower.follows(heading) {
      let back = drag.span.filter {
        drag.fingerSteps[$0].along(heading) > 0 && drag.grip.steps[$0].along(heading) < 0
      }
      guard let last = back.last,
        -back.reduce(0, { $0 + drag.grip.steps[$1].along(heading) }) >= Limits.leastSuspect
      else { continue }
      let length = max(Limits.shortestRetrial, drag.fingerSteps[...last].reduce(.zero, +).along(heading))
      let unit = length / Limits.unevenSteps.reduce(0, +)
      return StraightDrag(heading: heading, steps: Limits.unevenSteps.map { $0 * unit })
    }
    return nil
  }
}
