import TouchTraces
import TouchTranscripts

private typealias Limits = Tolerances.Follower

// The part of `finger-jump` that needs no role: it judges whatever follows a moving finger by its travel.
extension CheckContext {
  mutating func judgeFollowersAsFingersChange() throws {
    guard trace.hasSeveralFingersAtOnce else { return }
    let shifts = transcript.shifts { [normal] in normal.gain(of: $0) != nil }
    guard !shifts.isEmpty else { return }
    evidence.insert(.fingerChange)
    let steps = steps()
    var tried: Set<Int> = []
    let gains = transcript.outputs.map(normal.gain)
    for shift in shifts {
      guard let gain = gains[shift.output],
        shift.size > gain * (Limits.smallestLeap + steps[shift.event].distance)
      else { continue }
      let output = transcript.outputs[shift.output]
      guard !transcript.neverShows(shift.output), let change = steps.fingerChange(justBefore: shift.event),
        !transcript.resets(output.owner, in: change...shift.event), tried.insert(change).inserted,
        try leaps(output, asFingersChangeAt: change)
      else { continue }
      let verb = trace.events[change].touches.contains { $0.phase == .began } ? "lands" : "lifts"
      let occasion =
        change == shift.event ? "as a finger \(verb)" : "with the first move after a finger \(verb)"
      return report(.followerJump, atReading: shift.reading, shift.message(output, occasion))
    }
  }

  /// One way may lead into a limit, and a nudge that is cut short makes the one before it look like a leap. So a leap
  /// must show each way that the output follows.
  private func leaps(_ output: Output, asFingersChangeAt change: Int) throws -> Bool {
    let oneWay = try leaps(output, asFingersChangeAt: change, nudge: Limits.nudge)
    if oneWay == false { return false }
    return try leaps(output, asFingersChangeAt: change, nudge: Limits.nudge * -1) ?? oneWay ?? false
  }

  /// Nudges the fingers before and after the change, with no other movement. A follower answers each nudge alike.
  /// Nil if the output does not follow this way.
  private func leaps(_ output: Output, asFingersChangeAt change: Int, nudge: Point) throws -> Bool? {
    var hand = Continuation(trace, through: change - 1)
    // Fingers that move unlike each other also pinch and turn.
    func step(_ slot: Int) -> Point { nudge * (1 + Double(slot) / 2) }
    hand.move(by: step)
    let before = hand.move(by: step)
    hand.changeFingers(as: trace.events[change])
    let first = hand.move(by: step)
    let second = hand.move(by: step)
    let played = try control(hand.events)
    let paces = [before, second].map { played.step(of: output, at: $0).length }
    guard paces.allSatisfy({ $0 > 0 }), let pace = paces.max(), !played.glides(output, in: before...second)
    else { return nil }
    let leap = played.step(of: output, at: before + 1) + played.step(of: output, at: first)
    guard leap.length > pace * Limits.nudgesInALeap else { return false }
    // The nudges may have crossed a step that is there with any fingers. That is for `output-jump` to report.
    var steady = Continuation(trace, through: change - 1)
    let nudges = (0..<Limits.steadyNudges).map { _ in steady.move(by: step) }
    let unchanged = try control(steady.events)
    if nudges.dropFirst().contains(where: { unchanged.step(of: output, at: $0).length > leap.length / 2 }) {
      return false
    }
    return try goesByTravel(
      output, in: hand.events, played: played, at: [before, first], shift: nudge * Limits.nudgesInAShift,
      slack: pace)
  }
}

extension Transcript {
  /// A recognizer that is reset has ended its gesture, and its outputs follow nothing.
  fileprivate func resets(_ recognizer: Int?, in events: ClosedRange<Int>) -> Bool {
    guard let recognizer else { return false }
    return entries.contains { $0.isReset && $0.participant == recognizer && events.contains($0.event) }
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
