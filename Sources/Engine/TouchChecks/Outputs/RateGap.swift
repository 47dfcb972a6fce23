import TouchTraces
import TouchTranscripts

private typealias Limits = Tolerances.Creep

/// An output that one drag leaves far apart at 60 and 120 Hz. This is the part of `creep` that compares rates.
struct RateGap {
  let output: Output
  /// At the two rates.
  let runs: [Transcript]
  let gap: Point

  static let exemptions: [Exemption<RateGap>] = [
    // One event's step, or a count of events, rightly depends on the rate.
    Exemption("it is no total") { suspect, _ in !suspect.output.accumulates(in: suspect.runs) },
    // A real gap grows with the number of events, and shows for drags that are much the same.
    Exemption("one rate trips a threshold") { suspect, context in
      let (output, gap) = (suspect.output, suspect.gap)
      let finest = try context.hold(context.trace.resampled(at: Trace.finestRate, phase: 0))
      guard let further = output.gap(between: suspect.runs[1], and: finest),
        further.along(gap) > gap.length * gap.length * Limits.shareAtFinestRate
      else { return true }
      let differing = try context.trace.neighbours.count { neighbour in
        let runs = try [60, 120].map { try context.hold(neighbour.resampled(at: $0, phase: 1)) }
        return output.gap(between: runs[0], and: runs[1]) != nil
      }
      return differing < Limits.fewestNeighbours
    },
  ]
}

extension CheckContext {
  mutating func judgeRates(of shifts: [Shift]) throws {
    guard trace.isOneGesture, trace.fingers.count == 1 else { return }
    let travel =
      trace.events[trace.events.count - 1].touches[0].position - trace.events[0].touches[0].position
    // A recognizer loses up to one frame's move as it begins.
    let longestMove = trace.resampled(at: 60, phase: 0).steps.map(\.distance).max() ?? 0
    guard travel.length >= max(Limits.shortestDrag, longestMove * Limits.fewestFrames) else { return }
    let runs = try [60, 120].map { try hold(trace.resampled(at: $0, phase: 0)) }
    let suspects = Set(shifts.map(\.output)).sorted().compactMap { index -> RateGap? in
      let output = transcript.outputs[index]
      guard let gain = normal.gain(of: output), let gap = output.gap(between: runs[0], and: runs[1]) else {
        return nil
      }
      return gap.length > gain * Limits.visibleGap ? RateGap(output: output, runs: runs, gap: gap) : nil
    }
    guard let output = try first(of: suspects, notSparedBy: RateGap.exemptions)?.output,
      let reading = shifts.last(where: { $0.output == transcript.index(of: output) })?.reading
    else { return }
    let (one, other) = output.texts(telling: runs[0].value(of: output), from: runs[1].value(of: output))
    report(
      .creepWithRate, atReading: reading,
      "one drag takes \(output.title) to \(one) at 60 Hz, and to \(other) at 120 Hz")
  }

  /// Plays a drag up to its lift, and then lets any filter settle. A fling rightly depends on the rate.
  fileprivate func hold(_ drag: Trace) throws -> Transcript {
    var hand = Continuation(drag, through: drag.events.count - 2)
    for _ in 0..<Limits.movesToSettle { hand.move { _ in .zero } }
    return try play(trial.stopping(after: hand.events))
  }
}

extension Output {
  /// From where one run leaves it to where another does. Nil unless that is a good part of how far it went.
  fileprivate func gap(between one: Transcript, and other: Transcript) -> Point? {
    let index = one.index(of: self)
    guard let start = initial ?? one.readings.first(where: { $0.output == index })?.value,
      let first = one.value(of: self), let second = other.value(of: self)
    else { return nil }
    let travel = max((first - start).length, (second - start).length)
    return (second - first).length > travel * Limits.shareOfTravel ? second - first : nil
  }

  /// Whether it adds up many steps of different sizes.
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
