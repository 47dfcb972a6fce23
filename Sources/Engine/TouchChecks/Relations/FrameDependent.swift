import TouchTraces
import TouchTranscripts

extension Check {
  /// A drag is taken for a tap because the view moved with the finger.
  public static let frameDependent: Check = Check(
    relation: .frameDependent, summary: "A drag is taken for a tap because the view moved with the finger.",
    demand: Demand(period: 4, controls: 1)
  ) { context in
    guard !context.transcript.isJudgedByResponse, context.trace.isPlainDrag else { return nil }
    let scrolled = context.trial.changing { $0.viewFollowsFinger = true }
    let pair = Pair(
      try context.side("with the view moving", scrolled), context.ownSide("with the view still"))
    guard let (side, _, cause) = pair.loneRecognition, side.trial.conditions.viewFollowsFinger,
      cause.entry.state == .ended
    else { return nil }
    return Breach(
      .dragTakenForTap(viewScrolls: context.transcript.viewScrolls),
      "a drag is taken for a tap when the view moves with the finger", pair, cause: cause)
  }
}

extension Trace {
  /// Whether one finger lands, travels far and lifts.
  fileprivate var isPlainDrag: Bool {
    guard isOneGesture, events.count(where: { !$0.isOnlyMoves }) == 2, events[0].touches.count == 1 else {
      return false
    }
    let travel = events[events.count - 1].touches[0].position - events[0].touches[0].position
    return travel.length >= Tolerances.Frame.plainDrag
  }
}
