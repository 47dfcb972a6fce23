import TouchTraces
import TouchTranscripts

extension Check {
  /// A view that follows the finger in plain gestures goes the other way, at an angle, in jerks or late.
  public static let againstFinger: Check = Check(
    .againstFinger,
    summary: "A view that follows the finger goes the other way, at an angle, in jerks or late.",
    needs: .grip,
    demand: Demand(
      period: 8, periodInSituation: 2, controls: 12, needsNormalBehavior: true, attention: .grips),
    exemptions: Backstep.exemptions.map(\.name) + Lag.exemptions.map(\.name) + ShortEnd.exemptions.map(\.name)
      + Recoil.exemptions.map(\.name)
  ) { context in
    let holds = context.holds
    guard !holds.isEmpty else { return }
    context.evidence.insert(.grip)
    // The views that lie on one another mostly go alike.
    var tried: Set<[Point]> = []
    for hold in holds where tried.insert(hold.drag.grip.steps).inserted {
      if try context.judgeBacksteps(of: hold) || context.judgeAngle(of: hold) || context.judgeLag(of: hold)
        || context.judgeEnd(of: hold) || context.judgeLaunch(of: hold)
      {
        return
      }
    }
  }
}
