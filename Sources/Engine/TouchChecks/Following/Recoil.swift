import TouchTraces
import TouchTranscripts

private typealias Limits = Tolerances.Recoil

/// A spring that takes a view from the lifting finger at that finger's own speed, but the other way. This is the part of
/// `against-finger` that judges the hand-over to an animation.
struct Recoil {
  let retrial: Retrial
  let launch: Launch

  static let exemptions: [Exemption<Recoil>] = [
    // Such a spring only happens to match one speed.
    Exemption("its spring always starts alike") { recoil, context in
      var slower = recoil.retrial.straight
      slower.speed /= 2
      return try context.retry(recoil.retrial.hold, with: slower).flatMap(Recoil.init) == nil
    }
  ]

  fileprivate init?(_ retrial: Retrial) {
    guard let (launch, velocity) = retrial.drag.launch(in: retrial.played),
      Tolerances.Following.pointForPoint.contains(-velocity.along(retrial.heading) / retrial.straight.speed)
    else { return nil }
    self.retrial = retrial
    self.launch = launch
  }
}

extension Drag {
  /// The spring that the lift started, and the points a second with which that sends the view off.
  fileprivate func launch(in transcript: Transcript) -> (Launch, velocity: Point)? {
    guard let rest = grip.rest,
      let launch = transcript.launches.last(where: { $0.event == grip.landing + grip.steps.count + 1 })
    else { return nil }
    return (launch, (rest - grip.steps.reduce(.zero, +)) * launch.velocity)
  }
}

extension CheckContext {
  /// Returns whether it reported one.
  mutating func judgeLaunch(of hold: Hold) throws -> Bool {
    let heading = hold.drag.travel.heading
    guard hold.follower.follows(heading), let (_, velocity) = hold.drag.launch(in: transcript),
      velocity.along(heading) < 0, hold.drag.fingerSteps.last?.along(heading) ?? 0 > 0
    else { return false }
    var straight = StraightDrag(heading, length: hold.drag.travel.along(heading), moves: Limits.moves)
    straight.speed = Limits.speed
    guard let recoil = try retry(hold, with: straight).flatMap(Recoil.init),
      try !isSpared(recoil, by: Recoil.exemptions)
    else { return false }
    report(
      .recoils, at: recoil.retrial.played[recoil.launch.site],
      event: hold.landing + hold.drag.grip.steps.count + 1,
      "let go on its way \(heading.direction), \(hold.name) at once springs \((heading * -1).direction) at the finger's speed"
    ) { $0.matter = hold.name }
    return true
  }
}
