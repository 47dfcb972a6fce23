import TouchTraces

extension Check {
  public static let fingerJump: Check = Check(
    id: "finger-jump",
    summary: "A finger lands or lifts while none moves, and a translation, scale or rotation changes.",
    needs: .fingerChange
  ) { playback, findings in
    let transcript = playback.transcript
    let outputs = transcript.outputs(withRole: .translation, .scale, .rotation)
    guard !outputs.isEmpty, playback.trace.events.count(where: { !$0.isOnlyMoves }) > 2 else { return }
    let steps = playback.trace.steps
    for (index, role) in outputs {
      let (output, samples) = (transcript.outputs[index], transcript.samples(of: index))
      for (before, after) in zip(samples, samples.dropFirst())
      where after.continues && after.event > before.event {
        let between = steps[before.event + 1...after.event]
        // A gesture may snap or coast as it ends, unless it ends with fingers still down.
        let endsEarly = after.state == .ended && between[after.event].fingers > 0 && output.recognizer != nil
        guard after.state == .changed || endsEarly, between.allSatisfy({ $0.distance == 0 }),
          let change = between.firstIndex(where: \.changesFingers)
        else { continue }
        findings.evidence.insert(.fingerChange)
        guard role.isJump(from: before.value, to: after.value),
          // A built-in's translation is only ever cleared on purpose.
          after.value != role.neutral
            || !endsEarly && !output.isBuiltInMethod
              && role.isTotal(before.value, after: steps[...before.event]),
          role != .rotation || playback.startsNearZero(output, halfTurn: .pi)
            || playback.startsNearZero(output, halfTurn: 180)
              && abs(after.value.x - before.value.x) > 2 * .pi,
          // A filter that is still settling, or a step that falls to zero, changes whatever the fingers do.
          playback.values(of: output, withFingersKeptFrom: change, to: after.event).allSatisfy({
            role.isJump(from: $0, to: after.value)
          })
        else { continue }
        let verb = playback.trace.events[change].touches.contains { $0.phase == .began } ? "lands" : "lifts"
        findings.add(
          .error, at: transcript.cause(ofActionAt: after.entry), callback: "action", in: transcript,
          "\(output.name) jumps from \(output.text(of: before.value)) to \(output.text(of: after.value)) as a finger \(verb)",
          advice:
            "The content leaps. Whenever a finger lands or lifts, move the starting point so that the value stays."
        )
        return
      }
    }
  }
}

extension OutputRole {
  /// What a user would see: a point, a hundredth of the size, about a degree.
  fileprivate func isJump(from old: Point, to new: Point) -> Bool {
    (new - old).length > (self == .translation ? 1 : self == .scale ? 0.01 * abs(old.x) : 0.02)
  }

  /// Whether a value is more than one event could have made. A step may be cleared at any time, a total not.
  fileprivate func isTotal(_ value: Point, after steps: ArraySlice<Trace.Step>) -> Bool {
    // The first step takes in the distance that it took to begin.
    let (slop, longest) = (20.0, steps.map(\.distance).max() ?? 0)
    // No two fingers are closer than this, in points, so a step cannot scale or turn them by more.
    let span = 40.0
    return (value - neutral).length > (self == .translation ? longest + slop : (2 * longest + slop) / span)
  }
}

extension Playback {
  /// What an output comes to if no finger lands or lifts in a still stretch: with those events left out, and
  /// with zero-length moves in their place.
  fileprivate func values(of output: Output, withFingersKeptFrom first: Int, to last: Int) -> [Point] {
    let still = trace.fingers(after: first - 1).map {
      Touch(finger: $0.finger, phase: .moved, position: $0.position)
    }
    return [trace.events[first...last].filter(\.isOnlyMoves), Array(trace.events[first...last])].compactMap {
      stretch in
      control(trace.events[..<first] + stretch.map { TouchEvent(time: $0.time, touches: still) }).samples(
        of: output.key
      ).last?.value
    }
  }
}
