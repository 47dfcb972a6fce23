import TouchTraces
import TouchTranscripts

private typealias Limits = Tolerances.Follower

/// A large change of something that follows the fingers by their travel, just as one lands or lifts. This is the part of `finger-jump`
/// that needs no role.
struct FollowerShift {
  let shift: Shift
  let output: Output
  /// The event in which the finger landed or lifted.
  let change: Int

  static var namesOfExemptions: [String] {
    exemptions.map(\.name) + NudgedLeap.exemptions.map(\.name) + NudgedLeap.exemptionsAsDragEnds.map(\.name)
  }

  fileprivate static let exemptions: [Exemption<FollowerShift>] = [
    Exemption("it never shows") { suspect, context in context.transcript.neverShows(suspect.shift.output) },
    Exemption("each finger has its own caller") { suspect, context in
      context.hasSeveralCallers(of: suspect.output)
    },
    Exemption("its recognizer has ended") { suspect, context in
      context.transcript.entries.contains {
        $0.isReset && $0.participant == suspect.output.owner
          && (suspect.change...suspect.shift.event).contains($0.event)
      }
    },
  ]
}

/// The leap that is left of such a shift when the fingers are only nudged.
private struct NudgedLeap {
  let leap: Leap
  let change: Int
  let nudge: Point

  static let exemptions: [Exemption<NudgedLeap>] = [
    Exemption("little of it is left") { suspect, context in
      suspect.leap.size < (context.normal.gainWithArguments(of: suspect.leap.output) ?? 0)
        * Limits.smallestLeap / 2
    },
    // That is for `output-jump` to report.
    Exemption("the step is there with any fingers") { suspect, context in
      var hand = Continuation(context.trace, through: suspect.change - 1)
      let nudges = (0..<Limits.steadyNudges).map { _ in hand.nudge(by: suspect.nudge) }
      let steady = try context.play(context.trial.stopping(after: hand.events))
      return nudges.dropFirst().contains {
        steady.step(of: suspect.leap.output, at: $0).length > suspect.leap.size / 2
      }
    },
    Exemption("it only reports where the fingers are") { suspect, context in
      let leap = suspect.leap
      return try context.goesByPlace(
        leap, at: Array(leap.course.marks[1...2]), shift: suspect.nudge * Limits.nudgesInAShift,
        slack: leap.pace)
    },
  ]

  static let exemptionsAsDragEnds: [Exemption<NudgedLeap>] = [
    Exemption("a lift makes it leap as well") { suspect, context in
      var hand = Continuation(context.trace, through: suspect.change - 1)
      let lifts = hand.fingers.map { Touch(finger: $0.finger, phase: .ended, position: $0.position) }
      hand.changeFingers(as: TouchEvent(time: 0, touches: lifts))
      let lifted = try context.play(context.trial.stopping(after: hand.events))
      let output = suspect.leap.output
      return (lifted.step(of: output, at: hand.lastEvent) - suspect.leap.change).length < suspect.leap.size
        / 2
        && !lifted.glides(output, in: hand.lastEvent...hand.lastEvent)
    }
  ]
}

extension CheckContext {
  mutating func judgeFollowersAsFingersChange() throws {
    guard trace.hasSeveralFingersAtOnce else { return }
    var tried: Set<Int> = []
    for suspect in followerShifts() {
      guard try !isSpared(suspect, by: FollowerShift.exemptions), tried.insert(suspect.change).inserted,
        let fault = try fault(of: suspect)
      else { continue }
      let (shift, verb) = (suspect.shift, trace.events[suspect.change].verb)
      let occasion =
        fault == .leapAsDragEnds
        ? "as a second finger ends the drag"
        : suspect.change == shift.event ? "as a finger \(verb)" : "with the first move after a finger \(verb)"
      return report(
        fault, atReading: shift.reading, caveat: normal.caveat(aboutLeapOf: suspect.output),
        suspect.output.jump(from: shift.from, to: shift.to, occasion))
    }
  }

  /// What the subject shows comes before what it only passes in a call.
  private mutating func followerShifts() -> [FollowerShift] {
    let gains = transcript.outputs.map(normal.gainWithArguments)
    let shifts = transcript.shifts { [normal] in normal.gainWithArguments(of: $0) != nil }
    if !shifts.isEmpty { evidence.insert(.fingerChange) }
    let steps = steps()
    let suspects = shifts.compactMap { shift -> FollowerShift? in
      guard let gain = gains[shift.output],
        shift.size > gain * (Limits.smallestLeap + steps[shift.event].distance),
        let change = steps.fingerChange(justBefore: shift.event)
      else { return nil }
      return FollowerShift(shift: shift, output: transcript.outputs[shift.output], change: change)
    }
    return suspects.filter { normal.gain(of: $0.output) != nil }
      + suspects.filter { normal.gain(of: $0.output) == nil }
  }

  /// One way may lead into a limit, and a nudge that is cut short makes the one before it look like a leap. So a leap must show each way
  /// that the output follows.
  private func fault(of suspect: FollowerShift) throws -> Fault? {
    var fault: Fault?
    var ending: NudgedLeap?
    for nudge in [Limits.nudge, Limits.nudge * -1] {
      let course = try course(
        of: suspect.output, over: .fingerChange(suspect.change...suspect.change, nudge: nudge))
      let changes = course.changes
      guard changes[0] != .zero, !course.glides else { continue }
      let leap = course.leap.flatMap {
        $0.part == 1 ? NudgedLeap(leap: $0, change: suspect.change, nudge: nudge) : nil
      }
      guard changes[changes.count - 1] != .zero else {
        ending = ending ?? leap
        continue
      }
      guard let leap, try !isSpared(leap, by: NudgedLeap.exemptions) else { return nil }
      fault = .followerJump
    }
    guard fault == nil, let ending, suspect.output.quantity == .length,
      trace.events[suspect.change].hasLanding
    else {
      return fault
    }
    return try isSpared(ending, by: NudgedLeap.exemptions + NudgedLeap.exemptionsAsDragEnds)
      ? nil : .leapAsDragEnds
  }
}

extension [Trace.Step] {
  /// The event in which a finger joined or left others, if the fingers have hardly moved between that and `event`.
  fileprivate func fingerChange(justBefore event: Int) -> Int? {
    guard let change = self[...event].lastIndex(where: \.changesFingers), change > 0,
      self[change - 1].fingers > 0, self[change].fingers > 0
    else { return nil }
    return self[change..<event].dropFirst().allSatisfy { $0.distance == 0 } ? change : nil
  }
}
