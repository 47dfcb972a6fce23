import TouchTraces
import TouchTranscripts

private typealias Limits = Tolerances.Veer

// The part of `against-finger` that judges the angle at which a free view goes.
extension CheckContext {
  /// A limit turns a view aside in only some directions, so it has to be turned alike in most. Returns whether it reported that.
  mutating func judgeAngle(of hold: Hold) throws -> Bool {
    guard hold.follower.isFree, hold.drag.veer != nil else { return false }
    var veers: [(retrial: Retrial, angle: Double)] = []
    for (tries, heading) in Point.headings.enumerated()
    where tries - veers.count <= Point.headings.count - Limits.fewestHeadings {
      guard
        let retrial = try retry(
          hold, with: StraightDrag(heading, length: Limits.length, moves: Limits.moves)),
        let angle = retrial.drag.veer, abs(angle - (veers.first?.angle ?? angle)) < Limits.sameAngle
      else { continue }
      veers.append((retrial, angle))
    }
    guard veers.count >= Limits.fewestHeadings, let (retrial, angle) = veers.first else { return false }
    let degrees = (abs(angle) * 180 / .pi).text(decimals: 0)
    return report(
      .veers, inMove: retrial.drag.span.lowerBound, of: retrial,
      "goes at \(degrees)° to the finger; at first it follows the finger")
  }
}

extension Drag {
  /// Radians from the finger's way to the view's. Nil unless that is plain to see, and both go about as far.
  fileprivate var veer: Double? {
    let (finger, view) = ways
    let angle = (view.angle - finger.angle).remainder(dividingBy: 2 * .pi)
    guard finger.length >= Tolerances.Following.shortestWay, abs(angle) >= Limits.leastAngle else {
      return nil
    }
    return Tolerances.Following.pointForPoint.contains(view.length / finger.length) ? angle : nil
  }
}
