import TouchTraces
import TouchTranscripts

extension Check {
  /// A gesture goes differently after another, and a long pause, than on a fresh instance.
  public static let stateLeak: Check = Check(
    relation: .stateLeak,
    summary: "A gesture goes differently after another, and a long pause, than on a fresh instance.",
    needs: .secondGesture, demand: Demand(controls: 6, needsNormalBehavior: true),
    exemptions: exemptionsOfEarlierGestures.map(\.name)
  ) { context in
    guard context.trial.conditions.appCalls.isEmpty else {
      try context.judgeAppCallAtRest()
      return nil
    }
    if context.transcript.isJudgedByResponse { return try context.breachByHiddenState() }
    guard let sequel = try Sequel(context) else { return nil }
    context.evidence.insert(.secondGesture)
    var breach = sequel.breach
    breach?.function = context.profile.name(of: .reset)
    return breach
  }
}

/// The gestures after a trace's last long pause, as they went there and as they go on a fresh instance.
struct Sequel {
  let pair: Pair
  /// The entry at which the earlier gestures had come to rest.
  let idle: Int
  /// How many events came before.
  let offset: Int

  var used: Transcript { pair.first.transcript }
  var fresh: Transcript { pair.second.transcript }

  /// Nil if there is no such pause, or a recognizer has not finished by then, which is `stuck`.
  @MainActor
  init?(_ context: CheckContext) throws {
    let used = context.transcript
    let events = context.trace.events
    guard let idle = used.entries.lastIndex(where: { $0.isIdle && $0.event + 1 < events.count }),
      used.isEveryRecognizerReset(before: idle)
    else { return nil }
    self.idle = idle
    offset = used.entries[idle].event + 1
    let alone = context.trial.alone(from: offset)
    pair = Pair(context.ownSide("after an earlier gesture"), try context.side("on a fresh instance", alone))
  }

  fileprivate var breach: Breach? {
    // The app's own values carry on by design.
    let anyDifference = pair.firstDifference(offset: offset) {
      $0.owner == nil || !$0.isNumeric ? nil : Tolerances.Relation.withinAClockReading
    }
    guard var difference = anyDifference else { return nil }
    var fault: Fault = appHasMovedOn ? .leakedStateOrAppState : .leakedState
    if used.milestones(from: offset) != fresh.milestones(from: 0) {
      difference = pair.firstDifference(offset: offset) { _ in nil } ?? difference
    } else if used.outputs.indices.contains(where: { Leftover(of: $0, in: self)?.carriesOn == true }) {
      fault = .carriedValue
    }
    var cause = pair.cause(of: difference)
    let reset = used.entries[..<idle].last { $0.isReset && $0.participant == cause?.entry.participant }
    cause?.site = used[reset?.site]
    let (after, new) = difference.outcomes
    return Breach(
      fault, "after an earlier gesture \(after), and on a fresh instance \(new)", pair, cause: cause)
  }

  private var appHasMovedOn: Bool {
    used.outputs.enumerated().contains { index, output in
      output.owner == nil && output.source != .argument && used.value(of: index, at: idle) != output.initial
    }
  }
}

/// An action other than one in `.changed`.
private struct Milestone: Equatable {
  let participant: String
  let state: RecognizerState
  let event: Int
}

extension Transcript {
  fileprivate func isEveryRecognizerReset(before index: Int) -> Bool {
    participants.indices.allSatisfy { participant in
      participants[participant].kind != .recognizer
        || entries[..<index].last { $0.participant == participant }?.isReset ?? true
    }
  }

  fileprivate func milestones(from offset: Int) -> [Milestone] {
    actionEntries(from: offset).map { entries[$0] }.filter { $0.state != .changed }.map {
      Milestone(participant: participants[$0.participant].name, state: $0.state, event: $0.event - offset)
    }
  }
}
