import TouchTraces
import TouchTranscripts

private typealias Limits = Tolerances.FingerJump

extension Check {
  /// A finger lands or lifts, and a translation, a scale, a rotation or what follows the fingers leaps.
  public static let fingerJump: Check = Check(
    .fingerJump, summary: "A finger lands or lifts, and what follows the fingers leaps.",
    needs: .fingerChange, demand: Demand(controls: 24, needsNormalBehavior: true),
    exemptions: StillChange.exemptions.map(\.name) + FollowerShift.namesOfExemptions
  ) { context in
    let count = context.findings.count
    try context.judgeRolesAsFingersChange()
    if context.findings.count == count { try context.judgeFollowersAsFingersChange() }
  }
}

/// What an output with a role does between two actions, while a finger lands or lifts and none moves.
private struct StillChange {
  let output: Output
  let role: OutputRole
  let before: Transcript.Sample
  let after: Transcript.Sample
  let steps: [Trace.Step]
  /// The first event in which a finger lands or lifts.
  let event: Int
  /// A gesture may snap or coast as it ends, unless it ends with fingers still down.
  let endsEarly: Bool

  static let exemptions: [Exemption<StillChange>] = [
    Exemption("it is too small to see") { change, _ in
      !change.isVisible((change.after.value - change.before.value).length)
    },
    // A step may be cleared at any time, and a total may not.
    Exemption("it is cleared on purpose") { change, _ in
      change.after.value == change.role.neutral
        && (change.endsEarly || change.output.isBuiltIn || !change.wasTotal)
    },
    // That follows the line between the fingers, so it rightly changes with them.
    Exemption("it is a heading") { change, context in
      guard change.role == .rotation, !context.normal.startsNearZero(change.output, halfTurn: .pi) else {
        return false
      }
      let isInDegrees = context.normal.startsNearZero(change.output, halfTurn: 180)
      return !isInDegrees || abs(change.after.value.x - change.before.value.x) <= 2 * .pi
    },
    Exemption("it is a filter that is still settling") { change, context in
      let passage = Passage.fingerChange(change.event...change.after.event, nudge: .zero)
      guard let leap = try context.course(of: change.output, over: passage).leap else { return true }
      return leap.part != 1 || !change.isVisible(leap.size)
    },
  ]

  init?(
    _ output: Output, _ role: OutputRole, from before: Transcript.Sample, to after: Transcript.Sample,
    steps: [Trace.Step]
  ) {
    guard after.continues, after.event > before.event else { return nil }
    let between = steps[before.event + 1...after.event]
    endsEarly = after.state == .ended && steps[after.event].fingers > 0 && output.owner != nil
    guard after.state == .changed || endsEarly, between.allSatisfy({ $0.distance == 0 }),
      let event = between.firstIndex(where: \.changesFingers)
    else { return nil }
    self.output = output
    self.role = role
    self.before = before
    self.after = after
    self.steps = steps
    self.event = event
  }

  private func isVisible(_ leap: Double) -> Bool {
    switch role {
    case .translation: leap > Limits.visibleDistance
    case .scale: leap > Limits.visibleShareOfScale * abs(before.value.x)
    case .rotation, .velocity: leap > Limits.visibleAngle
    }
  }

  /// Whether the earlier value is more than one event could have made.
  private var wasTotal: Bool {
    let longestMove = steps[...before.event].map(\.distance).max() ?? 0
    let size = (before.value - role.neutral).length
    if role == .translation { return size > longestMove + Limits.slop }
    return size > (2 * longestMove + Limits.slop) / Limits.smallestSpan
  }
}

extension CheckContext {
  fileprivate mutating func judgeRolesAsFingersChange() throws {
    let outputs = transcript.outputs(withRole: .translation, .scale, .rotation)
    guard !outputs.isEmpty, trace.events.count(where: { !$0.isOnlyMoves }) > 2 else { return }
    for (index, role, isSure) in outputs {
      let suspects = stillChanges(of: index, role)
      if !suspects.isEmpty { evidence.insert(.fingerChange) }
      guard let change = try first(of: suspects, notSparedBy: StillChange.exemptions) else { continue }
      let occasion = "as a finger \(trace.events[change.event].verb)"
      report(
        .fingerJump, at: transcript.cause(ofActionAt: change.after.entry), in: .action,
        caveat: isSure ? nil : .guessedRole,
        change.output.jump(from: change.before.value, to: change.after.value, occasion))
      if isSure { return }
    }
  }

  private mutating func stillChanges(of output: Int, _ role: OutputRole) -> [StillChange] {
    let steps = steps()
    let samples = transcript.samples(of: output)
    return samples.indices.dropFirst().compactMap { position in
      let (last, after) = (samples[position - 1], samples[position])
      // The leap may only come with a later event in which nothing moves.
      guard let event = steps.changeWithNoMove(upTo: after.event),
        let before = samples[..<position].last(where: { $0.event < event || $0.value != last.value }),
        before.value == last.value
      else { return nil }
      return StillChange(transcript.outputs[output], role, from: before, to: after, steps: steps)
    }
  }
}

extension [Trace.Step] {
  /// The last event in which a finger landed or lifted, if none moves from that one up to `event`.
  fileprivate func changeWithNoMove(upTo event: Int) -> Int? {
    let last = self[...event].lastIndex { $0.changesFingers || $0.distance > 0 }
    return last.flatMap { self[$0].distance == 0 ? $0 : nil }
  }
}

extension TouchEvent {
  var hasLanding: Bool { touches.contains { $0.phase == .began } }

  /// Of an event that changes the fingers.
  var verb: String { hasLanding ? "lands" : "lifts" }
}
