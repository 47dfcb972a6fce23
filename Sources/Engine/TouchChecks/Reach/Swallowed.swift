import TouchTraces
import TouchTranscripts

private typealias Limits = Tolerances.Swallowed

extension Check {
  /// A pan keeps the scroll view round it from scrolling, and does nothing with a drag along that axis.
  public static let swallowed: Check = Check(
    .swallowed,
    summary: "A pan keeps the scroll view round it from scrolling, and does nothing with the drag.",
    needs: .scrollView, demand: Demand(period: 4, periodInSituation: 1, controls: 3),
    exemptions: Swallow.exemptions.map(\.name)
  ) { context in
    let transcript = context.transcript
    guard transcript.isJudgedByResponse,
      let scroller = transcript.participants.firstIndex(where: { $0.scrollAxis != nil })
    else { return }
    context.evidence.insert(.scrollView)
    guard let suspect = context.swallow(ofScroller: scroller),
      try !context.isSpared(suspect, by: Swallow.exemptions),
      case let drag = try suspect.drags(in: context)[0], let beginning = drag.played.ownBeginning
    else { return }
    context.report(
      .swallowedScroll, at: drag.played[beginning.site], event: 1,
      "a drag \(drag.heading.direction) does nothing, and keeps the scroll view round it from scrolling"
    ) { $0.demonstration = drag.trial.asDemonstration }
  }
}

/// A first drag along a scroll view's axis, which one of the subject's recognizers took from it.
private struct Swallow {
  let scroller: Int
  let axis: Point

  static let exemptions: [Exemption<Swallow>] = [
    Exemption("a straight drag scrolls") { suspect, context in
      try suspect.drags(in: context).contains {
        $0.played.ownBeginning == nil || !$0.played.keepsFromScrolling(suspect.scroller)
      }
    },
    Exemption("a straight drag does something") { suspect, context in
      try suspect.drags(in: context).contains { $0.played.hasResponse }
    },
    // Nobody puts a whole screen in a scroll view.
    Exemption("it fills most of the screen") { suspect, context in
      let landing = context.trace.events[0].touches[0].position
      let targets = try context.play(context.trial.untouched).targets.filter {
        $0.listens && $0.frame.contains(landing)
      }
      let lengths = targets.map { Point(x: $0.frame.width, y: $0.frame.height).along(suspect.axis) }
      return lengths.min() ?? 0 > Point(x: context.view.width, y: context.view.height).along(suspect.axis)
        * Limits.shareOfScreen
    },
  ]

  /// One each way along the axis, from the same landing. The first would scroll on into the content.
  @MainActor
  func drags(in context: CheckContext) throws -> [(heading: Point, trial: Trial, played: Transcript)] {
    try [axis * -1, axis].map { heading in
      let control = context.trial.replacingGesture(
        at: 0, by: StraightDrag(heading, length: Limits.length, moves: Limits.moves))
      return (heading, control, try context.play(control))
    }
  }
}

extension CheckContext {
  fileprivate func swallow(ofScroller scroller: Int) -> Swallow? {
    guard let axis = transcript.participants[scroller].scrollAxis, let gesture = trace.gestureRanges.first,
      trace.events[gesture].allSatisfy({ $0.touches.count == 1 }),
      trace.events[gesture].count(where: \.hasLanding) == 1,
      let beginning = transcript.ownBeginning, gesture.contains(beginning.event),
      transcript.keepsFromScrolling(scroller, through: gesture.upperBound - 1)
    else { return nil }
    let way = trace.events[gesture.upperBound - 1].touches[0].position - trace.events[0].touches[0].position
    return abs(way.along(axis)) > way.length * Limits.shareAlongAxis
      ? Swallow(scroller: scroller, axis: axis) : nil
  }
}

extension Transcript {
  /// Where the user's code first heard from a recognizer that is not a scroll view's, that it had begun.
  fileprivate var ownBeginning: Entry? {
    entries.first { $0.kind == .handled(.began) && participant(of: $0)?.settlesByItself == false }
  }

  /// Whether a scroll view's pan heard of touches, and never began.
  fileprivate func keepsFromScrolling(_ scroller: Int, through event: Int = .max) -> Bool {
    let own = entries.lazy.filter { $0.participant == scroller && $0.event <= event }
    return own.contains(where: \.isDelivery) && !own.contains(where: \.isAction)
  }
}
