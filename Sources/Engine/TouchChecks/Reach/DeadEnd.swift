import TouchTraces
import TouchTranscripts

private typealias Limits = Tolerances.DeadEnd

extension Check {
  /// Gestures have brought the subject to a rest from which no gesture changes anything.
  public static let deadEnd: Check = Check(
    .deadEnd, summary: "Gestures have brought the subject to a rest from which no gesture changes anything.",
    needs: .lastingChange, demand: Demand(period: 2, controls: 6, needsNormalBehavior: true),
    exemptions: Standstill.exemptions.map(\.name)
  ) { context in
    guard context.transcript.isJudgedByResponse, context.findings.isEmpty,
      context.trial.conditions.firstRefusal == 0,
      let suspect = context.standstill(), try !context.isSpared(suspect, by: Standstill.exemptions)
    else { return }
    let (stretch, transcript) = (suspect.stretch, context.transcript)
    let isPlain = stretch.events.lowerBound == 0 && suspect.isUndisturbed(in: context.trace)
    let (wayThere, wayBack) = (context.trial.through(stretch.events.upperBound), suspect.wayBack(in: context))
    let demonstration = wayThere.followed(by: wayBack).asDemonstration
    // In another situation, the room or the options that were picked for it may be to blame.
    let isSure =
      try !isPlain && !context.trial.conditions.isVaried
      && !suspect.lacksRoom(after: wayThere, for: wayBack, in: context)
    // The code that first hears of the futile gesture is what turns it down.
    let futile = try context.play(demonstration)
    let refusal = futile.entries.first { $0.event > stretch.events.upperBound && $0.isReturnFromUserCode }
    let site =
      futile[refusal?.site] ?? transcript[transcript.readings[stretch.readings].last { $0.site != nil }?.site]
    let output = suspect.changes.min { $0.prominence < $1.prominence } ?? suspect.changes[0]
    let rest = output.text(of: transcript.value(of: output, afterEvent: stretch.events.upperBound))
    context.report(
      .deadEnd(isSure: isSure), at: site, event: stretch.events.upperBound,
      "once \(output.title) rests at \(rest), no gesture changes anything"
    ) {
      $0.demonstration = demonstration
      $0.matter = output.normalName
    }
  }
}

/// The last stretch that left something changed, if it ran into a limit or a later gesture did nothing.
private struct Standstill {
  let stretch: Stretch
  /// There is at least one.
  let changes: [Output]

  static let exemptions: [Exemption<Standstill>] = [
    Exemption("it has gone, or is switched off") { suspect, context in
      let transcript = context.transcript
      let isOff =
        suspect.changes.contains { $0.quantity == .state } && suspect.isUndisturbed(in: context.trace)
      return isOff
        || suspect.changes.compactMap(transcript.index).contains {
          !transcript.isSeen($0, after: suspect.stretch)
        }
    },
    // As slide to confirm does, or the last card.
    Exemption("it says that it has finished") { suspect, context in
      let hasFlag =
        suspect.changes.contains { $0.form == .flag || $0.form == .choice }
        && suspect.isUndisturbed(in: context.trace)
      return hasFlag
        || context.transcript.calls(in: suspect.stretch).contains { context.normal.isSpecial(call: $0.name) }
    },
    Exemption("plain gestures never take it back") { suspect, context in
      !suspect.changes.contains { $0.isNumeric && context.normal.reversibleOutputs.contains($0.normalName) }
    },
    Exemption("some gesture still works") { suspect, context in
      let rest = context.trial.through(suspect.stretch.events.upperBound)
      let again = context.trace.with(events: context.trace.events[suspect.stretch.events])
      // Mostly the way back does, and that is quick to try.
      let first = try context.play(
        rest.followed(by: suspect.wayBack(in: context)).followed(by: again).attending(to: .targets))
      if first.hasEffect(after: suspect.stretch, beside: context.normal) { return true }
      @MainActor func works(_ gestures: [Trace]) throws -> Bool {
        try context.play(gestures.reduce(rest) { $0.followed(by: $1) }).hasEffect(
          after: suspect.stretch, beside: context.normal)
      }
      return try works(context.everyGesture(at: first.targets))
        || works(context.sweeps(of: first.targets, touchedBy: again))
    },
    // As a card does that is thrown away. A view that has been switched off does not listen either, but it still shows.
    Exemption("all that listens has left the screen") { suspect, context in
      guard !suspect.changes.contains(where: { $0.quantity == .state }) else { return false }
      let wayThere = context.trial.through(suspect.stretch.events.upperBound)
      let rest = try context.play(wayThere.attending(to: [.targets, .listeners]))
      // A corner may still show, which is hard to hit.
      let cutOff = rest.listeners.filter(\.isClipped).map(\.frame)
      return rest.targets.filter(\.listens).allSatisfy { target in
        cutOff.contains { $0.contains(target.frame.center) }
      }
    },
  ]

  func isUndisturbed(in trace: Trace) -> Bool {
    let events = trace.events[stretch.events]
    return events.allSatisfy { $0.touches.count == 1 && $0.touches[0].phase != .cancelled }
      && events.count(where: \.hasLanding) == 1
  }

  /// Whether what moved has left the view that takes its touches. That view's size is mostly a guess.
  @MainActor
  func lacksRoom(after wayThere: Trial, for wayBack: Trace, in context: CheckContext) throws -> Bool {
    let rest = try context.play(wayThere.attending(to: [.targets, .listeners]))
    let landing = lastMove(in: context).landing
    return rest.targets.smallestListener(at: landing)?.contains(wayBack.events[0].touches[0].position)
      == false
      || rest.listeners.contains { $0.obstacles.contains(.edgeOfRoom) }
  }

  /// Where a finger last changed something, and where it had landed. Another finger may have landed before it.
  @MainActor
  private func lastMove(in context: CheckContext) -> (landing: Point, end: Point) {
    let (events, transcript) = (context.trace.events, context.transcript)
    let last = transcript.readings[stretch.readings].last {
      $0.turn == .event && transcript.outputs[$0.output].owner == nil
    }
    let touch = events[last?.event ?? stretch.events.upperBound].touches[0]
    let landing = events[stretch.events].flatMap(\.touches).first { $0.finger == touch.finger } ?? touch
    return (landing.position, touch.position)
  }

  /// A drag from where the finger last changed something, back the way that it came.
  @MainActor
  func wayBack(in context: CheckContext) -> Trace {
    let (trace, transcript) = (context.trace, context.transcript)
    let (landing, end) = lastMove(in: context)
    let length = changes.first { $0.quantity == .length && $0.form == .number }
    let heading = (end - landing).heading
    // One long move may have gone far past the limit.
    let moved = length.map { output in
      let before = transcript.value(of: output, afterEvent: stretch.events.lowerBound - 1) ?? .zero
      return ((transcript.value(of: output, afterEvent: stretch.events.upperBound) ?? before) - before).length
    }
    let start = landing + heading * min(moved ?? .infinity, (end - landing).along(heading))
    return StraightDrag(heading * -1, length: Limits.length, moves: Limits.moves).trace(
      from: start.rounded(to: 1), like: trace)
  }
}

extension CheckContext {
  fileprivate mutating func standstill() -> Standstill? {
    let stretches = transcript.stretches
    guard stretches.count > 1 else { return nil }
    for (index, stretch) in stretches.enumerated().reversed() {
      let changes = transcript.lastingChanges(in: stretch)
      guard !changes.isEmpty else {
        if transcript.hasEffect(in: stretch, beside: normal) { return nil }
        continue
      }
      evidence.insert(.lastingChange)
      let isSuspect = index < stretches.count - 1 || index > 0 && runsIntoLimit(stretch, changing: changes)
      return isSuspect ? Standstill(stretch: stretch, changes: changes) : nil
    }
    return nil
  }

  /// Whether a finger went on after the last change, to something that can rest anywhere.
  private func runsIntoLimit(_ stretch: Stretch, changing changes: [Output]) -> Bool {
    guard changes.contains(where: { $0.isNumeric && normal.stops[$0.normalName] == nil }),
      let last = transcript.readings[stretch.readings].last(where: { reading in
        changes.contains { $0.key == transcript.outputs[reading.output].key }
      })
    else { return false }
    let (changed, lifted) = (
      trace.events[last.event].touches[0], trace.events[stretch.events.upperBound].touches[0]
    )
    return (lifted.position - changed.position).length >= Limits.overshoot
  }
}

extension Transcript {
  fileprivate func hasEffect(after earlier: Stretch, beside normal: NormalBehavior) -> Bool {
    stretches.contains {
      $0.events.lowerBound > earlier.events.upperBound && hasEffect(in: $0, beside: normal)
    }
  }

  /// A view that only lights up under the finger has had none.
  fileprivate func hasEffect(in stretch: Stretch, beside normal: NormalBehavior) -> Bool {
    readings[stretch.readings].contains {
      $0.turn.isOfTouch && outputs[$0.output].owner == nil && normal.gain(of: outputs[$0.output]) != nil
    }
      || calls(in: stretch).contains { normal.isSpecial(call: $0.name) }
      || !lastingChanges(in: stretch).isEmpty
  }
}
