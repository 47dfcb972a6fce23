import TouchSearch
import TouchTraces
import TouchTranscripts

/// A threshold that lies elsewhere in the new version.
package struct Boundary: Sendable {
  package enum Measure: String, Sendable {
    /// Points from where a finger landed.
    case travel
    /// Seconds from the first touch to the last.
    case duration
    /// Seconds from the first lift to the next landing.
    case pause
    /// Points a second, over the whole gesture.
    case speed
  }

  package let measure: Measure
  package let old: Double
  package let new: Double
  /// Whether what the difference is about happens above the threshold, and not below it.
  package let isMinimum: Bool
  /// For a resting place, the one that it comes to above the threshold.
  package let rest: String?

  /// The share by which two searches for one threshold may differ.
  private static let precision: Double = 0.1

  package func isLike(_ other: Boundary) -> Bool {
    measure == other.measure && abs(old - other.old) <= Self.precision * old
      && abs(new - other.new) <= Self.precision * new
  }
}

/// Stretches a gesture that two versions disagree on, until they agree again. If one edit moved a threshold, they
/// disagree between the old value and the new, and each side of that has one of the two outcomes.
@MainActor
struct BoundarySearch {
  /// The ends of the stretch in which the versions disagree.
  private struct Span {
    let low: Trace
    let high: Trace
    /// Whether the new version gives what both give below it. Then its threshold is the higher one.
    let hasRisen: Bool
    let outcomeAbove: Point?
  }

  /// A gesture is stretched or shrunk by this much, at most so many times. The last step is then halved.
  private static let stride: Double = 1.25
  private static let mostStrides: Int = 16
  private static let halvings: Int = 9
  /// Points.
  private static let longestTap: Double = 10

  let difference: Difference
  let executor: any Executor

  func boundary(near trial: Trial) throws -> Boundary? {
    switch difference.kind {
    case .lost, .gained, .call, .rest: break
    case .later, .earlier, .actions, .output, .callTiming: return nil
    }
    // With a second finger or a cancel, it is more likely that which the versions differ on.
    guard trial.trace.hasOneFingerAtATime, !trial.trace.hasCancellation else { return nil }
    var trial = try trial.trace.strokes.map(trial.with).first(where: differs) ?? trial
    // Along one axis, a distance means the same however the code measures it.
    // In small steps, it does not depend on how far the step goes with which a recognizer begins.
    let straight = trial.trace.alongEachAxis
    let fine = (straight + straight.map { $0.enlarged(by: Self.stride) }).map(\.inSmallSteps)
    trial = try (fine + straight).map(trial.with).first(where: differs) ?? trial
    // After a drag, a pause only decides how far an animation has got, and that is no threshold of the code's.
    let startsWithTap = trial.trace.strokes[0].travel < Self.longestTap
    if startsWithTap, let span = try span(of: trial, { $0.stretchingPause(by: $1) }) {
      return boundary(.pause, span, \.pause)
    }
    // Nor would a distance say which of several drags it is of.
    guard trial.trace.strokes.count(where: { $0.travel >= Self.longestTap }) < 2 else { return nil }
    let byTravel = try span(of: trial) { $0.enlarged(by: $1) }
    // Of several strokes, nothing says which one's time counts.
    let byTime = trial.trace.strokes.count > 1 ? nil : try span(of: trial) { $0.slowed(by: $1) }
    switch (byTravel, byTime) {
    case (let span?, .some): return boundary(.speed, span) { $0.travel / $0.length }
    case (let span?, nil): return boundary(.travel, span, \.travel)
    case (nil, let span?): return boundary(.duration, span, \.length)
    case (nil, nil): return nil
    }
  }

  private func boundary(_ measure: Boundary.Measure, _ span: Span, _ value: (Trace) -> Double) -> Boundary {
    let (old, new) = span.hasRisen ? (span.low, span.high) : (span.high, span.low)
    let rest = difference.output?.text(of: span.outcomeAbove)
    return Boundary(
      measure: measure, old: value(old), new: value(new),
      isMinimum: rest != nil || span.outcomeAbove == Point(flag: true), rest: rest)
  }

  private func span(of trial: Trial, _ vary: (Trace, Double) -> Trace) throws -> Span? {
    func varied(_ factor: Double) -> Trial { trial.with(vary(trial.trace, factor)) }
    guard varied(Self.stride).trace != trial.trace, let low = try edge(by: 1 / Self.stride, varied),
      let high = try edge(by: Self.stride, varied)
    else { return nil }
    let inside = try outcomes(of: trial)
    let below = try outcomes(of: varied(low.outside)).new
    let above = try outcomes(of: varied(high.outside)).new
    let hasRisen = isSame(below, inside.new) && isSame(above, inside.old)
    guard hasRisen || isSame(below, inside.old) && isSame(above, inside.new) else { return nil }
    return Span(
      low: varied(low.inside).trace, high: varied(high.outside).trace, hasRisen: hasRisen, outcomeAbove: above
    )
  }

  /// The factors either side of where the versions start to agree. Nil if they never do.
  private func edge(by stride: Double, _ varied: (Double) -> Trial) throws -> (
    inside: Double, outside: Double
  )? {
    var inside = 1.0
    var strides = 0
    while try differs(varied(inside * stride)) {
      inside *= stride
      strides += 1
      if strides == Self.mostStrides { return nil }
    }
    var outside = inside * stride
    for _ in 0..<Self.halvings {
      let middle = (inside + outside) / 2
      if try differs(varied(middle)) { inside = middle } else { outside = middle }
    }
    return (inside, outside)
  }

  private func differs(_ trial: Trial) throws -> Bool {
    try executor.judge(.trial(trial)).differences.contains { $0.kind == difference.kind }
  }

  private func outcomes(of trial: Trial) throws -> (old: Point?, new: Point?) {
    let verdict = try executor.judgeAfresh(.trial(trial))
    return (verdict.earlierTranscript.flatMap(outcome), verdict.transcript.flatMap(outcome))
  }

  /// What the difference is about, as one run has it.
  private func outcome(of transcript: Transcript) -> Point? {
    switch difference.kind {
    case .call(let name): Point(flag: transcript.makesCall(name))
    case .rest: difference.output.flatMap { transcript.value(of: $0) }
    default: Point(flag: transcript.isRecognized)
    }
  }

  private func isSame(_ first: Point?, _ second: Point?) -> Bool {
    difference.output.map { Tolerance.unnoticeable.holds(first, second, for: $0) } ?? (first == second)
  }
}
