import TouchTraces
import TouchTranscripts

private typealias Limits = Tolerances.Creep

extension Check {
  /// Moves of zero length keep changing an output, or one path ends far apart at 60 and 120 Hz.
  public static let creep: Check = Check(
    .creep,
    summary: "Moves of zero length keep changing an output, or one path ends far apart at 60 and 120 Hz.",
    needs: .movement,
    demand: Demand(period: 4, periodInSituation: 1, controls: 22, needsNormalBehavior: true),
    exemptions: Drift.exemptions.map(\.name) + RateGap.exemptions.map(\.name)
  ) { context in
    let shifts = context.transcript.shifts { [normal = context.normal] in
      normal.speaksForTheSubject($0) && !$0.isVelocity
    }
    let moved = shifts.filter { context.trace.events[$0.event].isOnlyMoves }
    guard let first = moved.first else { return }
    context.evidence.insert(.movement)
    // At the first, the output cannot have reached a limit. One that goes against the finger may be slipping.
    let slip = context.firstSlip(among: moved)
    for event in Set([first.event, slip?.event ?? first.event]).sorted() {
      if try context.judgeDrifts(after: moved.filter { $0.event == event }) { return }
    }
    try context.judgeRates(of: moved)
  }
}

/// What an output does under moves of zero length, straight after the fingers have shifted it.
private struct Drift {
  let shift: Shift
  let output: Output
  let held: Transcript
  /// After the first of those moves, with which a handler that acts only in `.changed` rightly catches up.
  let settled: Point
  let last: Point
  /// Whether a view that goes with the finger loses ground that it had made.
  let slidesBack: Bool

  var size: Double { (last - settled).length }
  var steps: [Double] {
    (shift.event + 2...shift.event + Limits.stillMoves).map { held.step(of: output, at: $0).length }
  }

  static let exemptions: [Exemption<Drift>] = [
    // What creeps as it follows a finger gets a large gain by that, which must not excuse what is plain to see.
    Exemption("it is too small to see") { drift, context in
      let byGain = (context.normal.gain(of: drift.output) ?? 0) * Limits.visibleTravel
      let least = drift.output.quantity == .length ? min(byGain, Limits.plainToSee) : byGain
      return drift.size <= max(drift.output.restTolerance, drift.slidesBack ? Limits.plainToSee : least)
    },
    Exemption("it is a filter that settles") { drift, _ in
      let steps = drift.steps
      return !drift.slidesBack && zip(steps, steps.dropFirst()).contains { $1 < $0 * Limits.slowestDecay }
    },
    Exemption("it counts events") { drift, _ in drift.output.isCounter(stepping: drift.steps) },
    Exemption("it goes by the clock") { drift, context in
      let event = drift.shift.event
      if drift.held.glides(drift.output, in: event...event + Limits.stillMoves) { return true }
      // It would get as far with half as many events.
      guard
        let halfway = try context.holdStill(after: event, moves: Limits.stillMoves / 2).value(
          of: drift.output)
      else { return true }
      return drift.size <= (halfway - drift.settled).length
        * (drift.slidesBack ? Limits.growthOfSlide : Limits.growth)
    },
  ]
}

extension CheckContext {
  /// The first shift of a length that goes against its last one, though the finger has not turned.
  fileprivate func firstSlip(among shifts: [Shift]) -> Shift? {
    var last = [Shift?](repeating: nil, count: transcript.outputs.count)
    return shifts.first { shift in
      defer { last[shift.output] = shift }
      guard let before = last[shift.output], before.event + 1 == shift.event, shift.size > Limits.leastSlip,
        (shift.to - shift.from).along(before.to - before.from) < 0,
        transcript.outputs[shift.output].quantity == .length
      else { return false }
      return !trace.turnsBack(from: trace.lastFingerChange(before: shift.event), to: shift.event)
    }
  }

  /// Holds the fingers where they were at some shifts of one event. Returns whether it reported a drift.
  fileprivate mutating func judgeDrifts(after shifts: [Shift]) throws -> Bool {
    let held = try holdStill(after: shifts[0].event, moves: Limits.stillMoves)
    let suspects = shifts.compactMap { drift(after: $0, in: held) }
    guard let drift = try first(of: suspects, notSparedBy: Drift.exemptions) else { return false }
    let output = drift.output
    report(
      drift.slidesBack ? .slidesBack : .creepWhileStill, atReading: drift.shift.reading,
      "\(Limits.stillMoves) more moves of zero length take \(output.title) \(drift.slidesBack ? "back " : "")"
        + "from \(output.text(of: drift.shift.to)) to \(output.text(of: drift.last))")
    return true
  }

  private func drift(after shift: Shift, in held: Transcript) -> Drift? {
    let output = transcript.outputs[shift.output]
    guard let settled = held.value(of: output, afterEvent: shift.event + 1),
      let last = held.value(of: output),
      last != settled, (last - settled).isFinite
    else { return nil }
    let landing = trace.lastFingerChange(before: shift.event)
    let start = transcript.value(of: output, afterEvent: landing) ?? settled
    let isDragged =
      output.quantity == .length && Tolerances.Following.gains.contains(normal.gain(of: output) ?? 0)
    // It has not gone back beyond where it was taken hold of, and is not catching up with a finger that has turned.
    let losesGround =
      (last - start).length < (settled - start).length && (last - start).along(settled - start) >= 0
    let slidesBack =
      isDragged && losesGround && !trace.turnsBack(from: landing, to: shift.event)
      && !held.isStretch(of: output, after: shift.event + 1, by: last - settled)
    return Drift(
      shift: shift, output: output, held: held, settled: settled, last: last, slidesBack: slidesBack)
  }

  fileprivate func holdStill(after event: Int, moves: Int) throws -> Transcript {
    var hand = Continuation(trace, through: event)
    for _ in 0..<moves { hand.move(after: Limits.stillTime / Double(moves)) { _ in .zero } }
    return try play(trial.stopping(after: hand.events))
  }
}

extension Trace {
  fileprivate func lastFingerChange(before event: Int) -> Int {
    events[..<event].lastIndex { !$0.isOnlyMoves } ?? 0
  }

  /// Whether there is more than one finger in some events, or it goes both ways along either axis.
  fileprivate func turnsBack(from first: Int, to last: Int) -> Bool {
    guard fingers(after: last).count == 1 else { return true }
    let path = events[first...last].map { $0.touches[0].position }
    let (reach, way) = (Frame(around: path), path[path.count - 1] - path[0])
    return max(reach.width - abs(way.x), reach.height - abs(way.y)) > Limits.leastSlip
  }
}

extension Transcript {
  /// Whether an edge only comes back because its view shrinks about its middle, as one that stretches with the speed does.
  fileprivate func isStretch(of output: Output, after event: Int, by change: Point) -> Bool {
    outputs.contains { other in
      guard other.quantity == .length, let old = value(of: other, afterEvent: event),
        let new = value(of: other)
      else {
        return false
      }
      return [-2, -0.5].contains { (new - old - change * $0).length < Tolerances.Normal.sameDistance }
    }
  }
}

extension Output {
  /// Counting events is no fault, unless the count moves something.
  func isCounter(stepping steps: [Double]) -> Bool {
    quantity == nil && steps.allSatisfy { $0 == steps[0] && $0 == $0.rounded() && $0 <= Limits.largestCount }
  }
}
