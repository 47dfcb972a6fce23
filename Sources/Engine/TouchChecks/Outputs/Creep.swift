import TouchTraces
import TouchTranscripts

private typealias Limits = Tolerances.Creep

extension Check {
  /// Moves of zero length keep changing an output, or one path ends far apart at 60 and 120 Hz.
  public static let creep: Check = Check(
    .creep,
    summary: "Moves of zero length keep changing an output, or one path ends far apart at 60 and 120 Hz.",
    needs: .movement, demand: Demand(period: 4, periodInSituation: 1, trials: 20, needsNormalBehavior: true)
  ) { context in
    let shifts = context.transcript.shifts { [normal = context.normal] in
      normal.speaksForTheSubject($0) && !$0.isVelocity
    }
    let moved = shifts.filter { context.trace.events[$0.event].isOnlyMoves }
    guard let first = moved.first else { return }
    context.evidence.insert(.movement)
    if try context.creepsWhileStill(after: first, among: moved) { return }
    try context.judgeRates(of: moved)
  }
}

// MARK: Still moves

extension CheckContext {
  /// Holds the fingers where they were at a shift, before the output can have reached a limit. Reports a creep.
  fileprivate mutating func creepsWhileStill(after start: Shift, among shifts: [Shift]) throws -> Bool {
    let many = try holdStill(after: start.event, moves: Limits.stillMoves)
    let end = start.event + Limits.stillMoves
    for shift in shifts.prefix(while: { $0.event == start.event }) {
      let output = transcript.outputs[shift.output]
      // A handler that acts only in `.changed` rightly moves with the first of them.
      let steps = (start.event + 2...end).map { many.step(of: output, at: $0).length }
      guard let settled = many.value(of: output, afterEvent: start.event + 1),
        let last = many.value(of: output),
        (last - settled).length > max(output.restTolerance, visibleCreep(of: output)),
        zip(steps, steps.dropFirst()).allSatisfy({ $1 >= $0 * Limits.slowestDecay }),
        !output.isCounter(stepping: steps), !many.glides(output, in: start.event...end),
        // What goes by the clock gets as far with half as many events.
        let halfway = try holdStill(after: start.event, moves: Limits.stillMoves / 2).value(of: output),
        (last - settled).length > (halfway - settled).length * Limits.growth
      else { continue }
      report(
        .creepWhileStill, atReading: shift.reading,
        "\(Limits.stillMoves) more moves of zero length take \(output.title) "
          + "from \(output.text(of: shift.to)) to \(output.text(of: last))")
      return true
    }
    return false
  }

  /// What creeps as it follows a finger gets a large gain by that, which must not excuse what is plain to see.
  private func visibleCreep(of output: Output) -> Double {
    let byGain = (normal.gain(of: output) ?? 0) * Limits.visibleTravel
    return output.quantity == .length ? min(byGain, Limits.plainToSee) : byGain
  }

  private func holdStill(after event: Int, moves: Int) throws -> Transcript {
    var hand = Continuation(trace, through: event)
    for _ in 0..<moves { hand.move(after: Limits.stillTime / Double(moves)) { _ in .zero } }
    return try control(hand.events)
  }
}

extension Output {
  /// Counting events is no fault, unless the count moves something.
  fileprivate func isCounter(stepping steps: [Double]) -> Bool {
    quantity == nil && steps.allSatisfy { $0 == steps[0] && $0 == $0.rounded() && $0 <= Limits.largestCount }
  }
}

// MARK: Rates

extension CheckContext {
  fileprivate mutating func judgeRates(of shifts: [Shift]) throws {
    guard trace.isOneGesture, trace.fingers.count == 1 else { return }
    let slow = trace.resampled(at: 60, phase: 0)
    let travel =
      trace.events[trace.events.count - 1].touches[0].position - trace.events[0].touches[0].position
    // A recognizer loses up to one frame's move as it begins.
    let longestMove = slow.steps.map(\.distance).max() ?? 0
    guard travel.length >= max(Limits.shortestDrag, longestMove * Limits.fewestFrames) else { return }
    let runs = try [60, 120].map { try hold(trace.resampled(at: $0, phase: 0)) }
    for index in Set(shifts.map(\.output)).sorted() {
      let output = transcript.outputs[index]
      guard let gain = normal.gain(of: output), let gap = output.gap(between: runs[0], and: runs[1]),
        gap.length > gain * Limits.visibleGap, output.accumulates(in: runs),
        let further = output.gap(
          between: runs[1], and: try hold(trace.resampled(at: Trace.finestRate, phase: 0))),
        // It has to grow with the number of events. A threshold that one rate trips does not.
        further.x * gap.x + further.y * gap.y > gap.length * gap.length * Limits.shareAtFinestRate,
        try differsNearby(output), let reading = shifts.last(where: { $0.output == index })?.reading
      else { continue }
      let (one, other) = output.texts(telling: runs[0].value(of: output), from: runs[1].value(of: output))
      return report(
        .creepWithRate, atReading: reading,
        "one drag takes \(output.title) to \(one) at 60 Hz, and to \(other) at 120 Hz")
    }
  }

  /// Plays a drag up to its lift, and then lets any filter settle. A fling rightly depends on the rate.
  private func hold(_ drag: Trace) throws -> Transcript {
    var hand = Continuation(drag, through: drag.events.count - 2)
    for _ in 0..<Limits.movesToSettle { hand.move { _ in .zero } }
    return try control(hand.events)
  }

  private func differsNearby(_ output: Output) throws -> Bool {
    let differing = try trace.neighbours.count { neighbour in
      let runs = try [60, 120].map { try hold(neighbour.resampled(at: $0, phase: 1)) }
      return output.gap(between: runs[0], and: runs[1]) != nil
    }
    return differing >= Limits.fewestNeighbours
  }
}

extension Output {
  /// From where one run leaves it to where another does. Nil unless that is a good part of how far it went.
  fileprivate func gap(between one: Transcript, and other: Transcript) -> Point? {
    guard let start = initial ?? one.firstValue(of: self), let first = one.value(of: self),
      let second = other.value(of: self)
    else { return nil }
    let travel = max((first - start).length, (second - start).length)
    return (second - first).length > travel * Limits.shareOfTravel ? second - first : nil
  }

  /// Whether it adds up many steps of different sizes. One event's step, or a count of events, rightly depends on
  /// the rate.
  fileprivate func accumulates(in runs: [Transcript]) -> Bool {
    runs.contains { run in
      let shifts = run.shifts { $0.key == key }
      guard let first = shifts.first, let last = shifts.last else { return false }
      let steps = shifts.map(\.size)
      return (last.to - first.from).length > (steps.max() ?? 0) * Limits.fewestSteps
        // A count may catch up with its first step.
        && !isCounter(stepping: Array(steps.dropFirst()))
    }
  }
}

extension Transcript {
  fileprivate func firstValue(of output: Output) -> Point? {
    let index = index(of: output)
    return readings.first { $0.output == index }?.value
  }
}
