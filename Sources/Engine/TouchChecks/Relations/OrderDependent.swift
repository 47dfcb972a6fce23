import TouchTraces
import TouchTranscripts

extension Check {
  /// The result depends on the order in which a set of touches is iterated.
  public static let orderDependent: Check = Check(
    relation: .orderDependent,
    summary: "The result depends on the order in which a set of touches is iterated.",
    demand: Demand(period: 2, controls: 7), exemptions: exemptionsOfOrder.map(\.name)
  ) { context in
    guard context.transcript.hasOwnRecognition, context.trace.hasSeveralFingersAtOnce else { return nil }
    let reordered = context.trial.changing { $0.touchOrder = $0.touchOrder == 0 ? 1 : 0 }
    let pair = Pair(context.ownSide("in one order"), try context.side("in another", reordered))
    guard let difference = pair.firstVisibleDifference, try !context.isSpared(pair, by: exemptionsOfOrder)
    else { return nil }
    let (one, another) = difference.outcomes
    return Breach(
      .dependsOnTouchOrder, "in one order of the touches \(one), and in another \(another)", pair,
      cause: pair.cause(of: difference))
  }
}

private let exemptionsOfOrder: [Exemption<Pair>] = [
  // A tie between two fingers, or a sum that lands on a threshold, goes away with the least noise.
  Exemption("it is a tie") { pair, context in
    try (0..<Tolerances.Relation.jitteredCopies).contains { seed in
      let sides = try pair.sides.map {
        try context.side("", $0.trial.with(context.trace.jittered(seed: seed)))
      }
      return Pair(sides[0], sides[1]).firstVisibleDifference == nil
    }
  }
]

extension Pair {
  fileprivate var firstVisibleDifference: Difference? { firstDifference { _ in Tolerances.Relation.visible } }
}
