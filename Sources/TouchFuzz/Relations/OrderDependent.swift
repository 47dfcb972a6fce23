import TouchTraces

extension Check {
  public static let orderDependent: Check = Check(
    relation: "order-dependent",
    summary: "The result depends on the order in which a set of touches is iterated.", period: 2
  ) { playback, _ in
    var down = 0
    let hasTwoFingers = playback.trace.events.contains { event in
      defer { down += event.fingerChange }
      return down + event.touches.count { $0.phase == .began } > 1
    }
    guard hasTwoFingers else { return nil }
    var other = playback.trial
    other.conditions.touchOrder = playback.trial.conditions.touchOrder == 0 ? 1 : 0
    func parting(_ a: Transcript, _ b: Transcript) -> Parting? {
      Parting(a, b) { Closeness(absolute: $0.isScalar ? 0.02 : 1, relative: 0.02) }
    }
    let (first, second) = (playback.transcript, playback.play(other))
    guard let found = parting(first, second) else { return nil }
    // A tie between two fingers, or a sum that lands on a threshold, goes away with the least noise.
    for seed in 0..<3 {
      let trace = playback.trace.jittered(seed: seed)
      guard
        parting(
          playback.side("", trace).transcript,
          playback.play(Trial(trace: trace, conditions: other.conditions))) != nil
      else { return nil }
    }
    let (one, another) = found.outcomes(first, second)
    return Disagreement(
      severity: .warning, message: "in one order of the touches \(one), and in another \(another)",
      advice:
        "A set has no order, so touches.first is any of them. Keep the touch that you follow, or go by order of landing.",
      sides: [("in one order", playback.trial, first), ("in another", other, second)],
      entry: found.cause(first, second))
  }
}
