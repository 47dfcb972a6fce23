import TouchTraces

/// A number or a point that an event changed at once, with no animation.
package struct Shift {
  /// Indices into the transcript's outputs and readings, and the trace's events.
  package let output: Int
  package let reading: Int
  package let event: Int
  package let from: Point
  package let to: Point

  package var size: Double { (to - from).length }
}

extension Transcript {
  /// In order of time, for the outputs that `isWanted` picks.
  package func shifts(where isWanted: (Output) -> Bool) -> [Shift] {
    let wanted = outputs.map { $0.isNumeric && !$0.movesByItself && isWanted($0) }
    guard wanted.contains(true) else { return [] }
    var values = outputs.map(\.initial)
    var shifts: [Shift] = []
    shifts.reserveCapacity(readings.count)
    for (index, reading) in readings.enumerated() where wanted[reading.output] {
      defer { values[reading.output] = reading.value }
      guard reading.turn == .event, !reading.isAnimated, let from = values[reading.output],
        let to = reading.value, from.isFinite, to.isFinite
      else { continue }
      shifts.append(Shift(output: reading.output, reading: index, event: reading.event, from: from, to: to))
    }
    return shifts
  }

  /// Whether an animation or a timer changed an output in some events, so that it did not simply follow a finger.
  package func glides(_ output: Output, in events: ClosedRange<Int>) -> Bool {
    let index = index(of: output)
    return readings.contains {
      $0.output == index && events.contains($0.event) && ($0.isAnimated || $0.turn != .event)
    }
  }
}
