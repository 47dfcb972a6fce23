import TouchTraces
import TouchTranscripts

private typealias Limits = Tolerances.MidDrag

/// A move that changed a position or a value by far more than its length is worth. This is the part of `output-jump` that needs no role.
struct MidDragShift {
  let shift: Shift
  let output: Output
  /// Points of a finger's travel by which it went too far.
  let excess: Double

  static var namesOfExemptions: [String] { exemptions.map(\.name) + Leap.exemptionsInMidDrag.map(\.name) }

  fileprivate static let exemptions: [Exemption<MidDragShift>] = [
    Exemption("it never shows") { suspect, context in context.transcript.neverShows(suspect.shift.output) },
    Exemption("each finger has its own caller") { suspect, context in
      context.hasSeveralCallers(of: suspect.output)
    },
    Exemption("the framework moves it") { suspect, context in
      context.isZoom(suspect) || context.transcript.isSwiftUIsOwn(suspect)
    },
    // Code that grabs a view in flight sets its model to where it is seen to be.
    Exemption("it is caught in flight") { suspect, context in
      let (readings, shift) = (context.transcript.readings, suspect.shift)
      guard let last = readings[..<shift.reading].last(where: { $0.output == shift.output }) else {
        return false
      }
      return last.isAnimated && readings[shift.reading].time - last.time < Limits.longestAnimation
    },
  ]
}

extension Leap {
  fileprivate static let exemptionsInMidDrag: [Exemption<Leap>] = [
    // Until then an output may still be catching up with a recognizer's slop.
    Exemption("the drag has only just begun") { leap, _ in
      !leap.course.control.trace.isUnderWay(at: leap.event)
    },
    // No hand does that, and what a pinch or a rotation makes of it is the model's own choice.
    Exemption("two fingers are on one spot") { leap, _ in
      leap.course.control.trace.fingers(after: leap.event).map(\.position).haveTwo(within: Limits.oneSpot)
    },
    Exemption("it wraps round") { leap, _ in leap.isWrap || leap.isWholeTurn },
    Exemption("it snaps from step to step") { leap, context in
      guard let gain = try context.gain(after: leap) else { return true }
      let partLength = leap.course.control.trace.steps[leap.event].distance
      return leap.size <= max(gain, leap.before.length / partLength) * (Limits.smallestLeap + partLength)
    },
    Exemption("it only reports where the fingers are") { leap, context in
      let slack = (try context.gain(after: leap) ?? 0) * Limits.shift / 4
      return try [Point(x: Limits.shift, y: 0), Point(x: 0, y: Limits.shift)].contains {
        try context.goesByPlace(leap, at: leap.course.marks.suffix(1), shift: $0, slack: slack)
      }
    },
  ]

  /// An angle or an endless strip goes back by a whole period, and then carries on as before.
  private var isWrap: Bool {
    // A length may be kept on whole pixels, so that even parts move it unevenly, and some not at all.
    let rounding = output.quantity == .length ? Limits.largestPixel : 0
    let onward =
      changes[(part + 1)...].first { $0 != .zero } ?? changes[..<part].last { $0 != .zero } ?? .zero
    return change.along(onward) < 0
      && (after - before).length <= before.length * Limits.shareOfSamePace + rounding
  }
}

extension CheckContext {
  mutating func judgeLeapsInMidDrag() throws {
    let suspects = try midDragShifts().filter { try !isSpared($0, by: MidDragShift.exemptions) }
    // What the subject shows comes before what it only passes in a call.
    let shown = suspects.filter { normal.gain(of: $0.output) != nil }
    guard let suspect = (shown.isEmpty ? suspects : shown).max(by: { $0.excess < $1.excess }) else { return }
    let (shift, output) = (suspect.shift, suspect.output)
    let course = try course(of: output, over: .move(shift.event))
    // At either end of the move, nothing tells how the output goes on the other side.
    guard let leap = course.leap, (1..<leap.changes.count - 1).contains(leap.part), !course.glides,
      try !isSpared(leap, by: Leap.exemptionsInMidDrag)
    else { return }
    report(
      .midDragLeap, atReading: shift.reading, caveat: normal.caveat(aboutLeapOf: output),
      output.jump(from: shift.from, to: shift.to, "in mid-drag"))
  }

  private mutating func midDragShifts() -> [MidDragShift] {
    let shifts = transcript.shifts { [normal] in $0.owner == nil && normal.gainWithArguments(of: $0) != nil }
    guard !shifts.isEmpty else { return [] }
    evidence.insert(.follower)
    let steps = steps()
    let gains = transcript.outputs.map(normal.gainWithArguments)
    return shifts.compactMap { shift in
      guard !steps[shift.event].changesFingers, let gain = gains[shift.output],
        shift.size > gain * Limits.smallestLeap
      else { return nil }
      let output = transcript.outputs[shift.output]
      let excess = output.size(ofChange: shift.size) / gain - steps[shift.event].distance
      let isVisible = output.quantity != .length || shift.size >= Limits.smallestLeap
      return excess > Limits.smallestLeap && isVisible
        ? MidDragShift(shift: shift, output: output, excess: excess) : nil
    }
  }

  /// As two fingers zoom a scroll view, the statement that last ran is not to blame for where its content goes.
  fileprivate func isZoom(_ suspect: MidDragShift) -> Bool {
    let event = suspect.shift.event
    return suspect.output.quantity == .length && suspect.output.form == .point
      && trace.fingers(after: event).count > 1
      && transcript.entries.contains {
        $0.event == event && $0.isAction && transcript.participants[$0.participant].settlesByItself
      }
  }

  /// How far the output then goes for each point along either axis. Nil if it stands still.
  fileprivate func gain(after leap: Leap) throws -> Double? {
    let fine = leap.course.control.trace
    let moved = fine.events[leap.event].touches[0]
    var hand = Continuation(fine, through: leap.event)
    let before =
      fine.fingers(after: leap.event - 1).first { $0.finger == moved.finger }?.position ?? moved.position
    let heading = moved.position - before
    let axes = [Point(x: heading.x < 0 ? -1 : 1, y: 0), Point(x: 0, y: heading.y < 0 ? -1 : 1)]
    let nudges = axes.map { axis in hand.move { axis * ($0 == 0 ? 1 : Limits.paceOfOtherFingers) } }
    let played = try play(trial.stopping(after: hand.events))
    let gain = nudges.map { played.step(of: leap.output, at: $0).length }.max() ?? 0
    return gain > 0 ? gain : nil
  }
}

extension Transcript {
  /// A drag's first translation is its whole minimum distance. And a body that shows other views may put them anywhere.
  fileprivate func isSwiftUIsOwn(_ suspect: MidDragShift) -> Bool {
    let event = suspect.shift.event
    guard suspect.output.state != nil else { return false }
    return entries.contains { $0.event == event && isSwiftUIAction($0, in: .began) }
      || readings.contains { $0.event == event && outputs[$0.output].quantity == .state }
  }
}

extension Trace {
  /// Whether the fingers have got well away from where they were when they last changed.
  fileprivate func isUnderWay(at event: Int) -> Bool {
    let change = events[...event].lastIndex { !$0.isOnlyMoves } ?? 0
    return zip(fingers(after: change), fingers(after: event)).allSatisfy {
      ($0.position - $1.position).length > Limits.leadIn
    }
  }
}
