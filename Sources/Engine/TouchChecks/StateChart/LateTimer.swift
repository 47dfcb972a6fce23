import TouchTraces
import TouchTranscripts

extension Check {
  /// A timer from one attempt assigns the state after that attempt was reset.
  public static let lateTimer: Check = Check(
    .lateTimer, summary: "A timer from one attempt assigns the state after that attempt was reset.",
    needs: .timer, demand: Demand(controls: 2), exemptions: LateAssignment.exemptions.map(\.name)
  ) { context in
    guard context.evidence.contains(.timer) else { return }
    for recognizer in context.transcript.participants.indices {
      let assignments = context.transcript.lateAssignments(of: recognizer)
      // Those that need a control come last, since the allowance may run out.
      for late in assignments.filter(\.doesHarm) + assignments.filter({ !$0.doesHarm }) {
        guard try !context.isSpared(late, by: LateAssignment.exemptions) else { continue }
        context.report(
          .lateTimer, at: late.entry, in: .timer,
          "a timer from an earlier attempt assigns .\(late.state.name)")
      }
    }
  }
}

private struct LateAssignment {
  let entry: Entry
  let state: RecognizerState
  /// Whether a later attempt was under way.
  let isInAttempt: Bool

  /// To fail a recognizer that has no touches does nothing.
  var doesHarm: Bool { isInAttempt || state.isActive || state == .ended }

  static let exemptions: [Exemption<LateAssignment>] = [
    Exemption("the next touch would cancel it") { late, context in
      try !late.doesHarm && !context.wouldMeetANewTouch(late)
    }
  ]
}

extension CheckContext {
  /// Whether the timer still fires if a finger lands first. Some code only cancels its timer at the next touch.
  fileprivate func wouldMeetANewTouch(_ late: LateAssignment) throws -> Bool {
    let before = trace.events[...late.entry.event]
    let firing = late.entry.time
    let halfWait = (firing - before[late.entry.event].time) / 2
    var touch = before[0].touches[0]
    touch.finger = (trace.fingers.max() ?? 0) + 1
    let landing = TouchEvent(time: firing - halfWait, touches: [touch])
    touch.phase = .ended
    let lift = TouchEvent(time: firing + halfWait, touches: [touch])
    return try play(trial.stopping(after: before + [landing, lift])).lateAssignments(
      of: late.entry.participant
    ).contains {
      $0.entry.event == before.count
    }
  }
}

extension Transcript {
  /// The assignments to a recognizer's state that come from a timer of one of its earlier attempts.
  fileprivate func lateAssignments(of recognizer: Int) -> [LateAssignment] {
    var late: [LateAssignment] = []
    var attempt = 0
    var isInAttempt = false
    // By timer: the attempt that scheduled it, or that scheduled the timer which set it going.
    var origins: [Int32: Int] = [:]
    var originOfFiring: Int?
    for entry in entries {
      switch entry.kind {
      case .delivered where entry.participant == recognizer: isInAttempt = true
      case .reset where entry.participant == recognizer:
        attempt += 1
        isInAttempt = false
      case .scheduled(let timer): origins[timer] = isInAttempt ? originOfFiring ?? attempt : nil
      case .fired(let timer): originOfFiring = origins[timer]
      case .firingEnded: originOfFiring = nil
      case .assigned(_, let state) where entry.participant == recognizer:
        guard let originOfFiring, originOfFiring < attempt else { continue }
        late.append(LateAssignment(entry: entry, state: state, isInAttempt: isInAttempt))
      default: break
      }
    }
    return late
  }
}
