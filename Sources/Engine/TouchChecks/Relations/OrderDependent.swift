import TouchTraces
import TouchTranscripts

extension Check {
  /// The result depends on the order in which a set of touches is iterated.
  public static let orderDependent: Check = Check(
    relation: .orderDependent,
    summary: "The result depends on the order in which a set of touches is iterated.",
    demand: Demand(period: 2, trials: 7)
  ) { context in
    guard context.transcript.hasOwnRecognition, context.trace.hasSeveralFingersAtOnce else { return nil }
    var reordered = context.trial
    reordered.conditions.touchOrder = context.trial.conditions.touchOrder == 0 ? 1 : 0
    let pair = Pair(context.ownSide("in one order"), try context.side("in another", reordered))
    guard let difference = pair.firstVisibleDifference else { return nil }

    // A tie between two fingers, or a sum that lands on a threshold, goes away with the least noise.
    for seed in 0..<Tolerances.Relation.jitteredCopies {
      let jittered = context.trace.jittered(seed: seed)
      let noisyPair = Pair(try context.side("", jittered), try context.side("", reordered.with(jittered)))
      if noisyPair.firstVisibleDifference == nil { return nil }
    }
    let (one, another) = difference.outcomes
    return Breach(
      .dependsOnTouchOrder, "in one order of the touches \(one), and in another \(another)", pair,
      cause: pair.cause(of: difference))
  }
}

extension Pair {
  fileprivate var firstVisibleDifference: Difference? { firstDifference { _ in Tolerances.Relation.visible } }
}
