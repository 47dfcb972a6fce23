import TouchTraces

/// Points. Nobody who drags this far means a tap.
private let plainDrag: Double = 50

extension Check {
  public static let frameDependent: Check = Check(
    relation: "frame-dependent", summary: "A drag is taken for a tap because the view moved with the finger.",
    period: 4
  ) { playback, _ in
    let events = playback.trace.events
    guard playback.trace.isOneGesture, events.count(where: { !$0.isOnlyMoves }) == 2,
      events[0].touches.count == 1,
      (events[events.count - 1].touches[0].position - events[0].touches[0].position).length >= plainDrag
    else { return nil }
    var scrolled = playback.trial
    scrolled.conditions.viewFollowsFinger = true
    let sides: [Disagreement.Side] = [
      ("with the view moving", scrolled, playback.play(scrolled)),
      ("with the view still", playback.trial, playback.transcript),
    ]
    guard let (side, entry) = sides.loneRecognition, side == 0, entry.state == .ended else { return nil }
    return Disagreement(
      severity: playback.transcript.viewScrolls ? .error : .warning,
      message: "a drag is taken for a tap when the view moves with the finger",
      advice:
        "In a scroll view, scrolling fires it. Measure movement with location(in: nil), which is on the screen.",
      sides: sides, entry: entry)
  }
}
