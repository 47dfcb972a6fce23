import TouchTraces
import TouchTranscripts

private typealias Limits = Tolerances.HiddenState

// The part of `state-leak` that judges an app call after a gesture that seems to have changed nothing.
extension CheckContext {
  mutating func judgeAppCallAtRest() throws {
    let stretches = transcript.stretches
    // With more fingers there would be no telling where another drag should land.
    guard trial.conditions.appCalls.count == 1, trace.fingers.count == 1, trial.conditions.firstRefusal == 0,
      let rest = stretches.last,
      case let call = trial.conditions.appCalls[0], call.time >= transcript.entries[rest.idle].time,
      transcript.answerToAppCall == nil, !transcript.outputs.contains(where: \.movesByItself),
      let culprit = transcript.entries[...rest.idle].last(where: \.isReturnFromUserCode),
      looksUntouched(after: stretches[...])
    else { return }
    evidence.insert(.secondGesture)
    guard let answer = try play(trial.untouched).answerToAppCall, try isObeyedAfterAnotherDrag()
    else {
      return
    }
    report(
      .ignoredAppCall, at: culprit.site, event: culprit.event,
      "after a gesture that left nothing changed, \(call.call.swift) does nothing; on a fresh instance it \(answer)"
    )
  }

  /// A call that any gesture puts an end to, such as one that shows a hint, is meant to be ignored.
  private func isObeyedAfterAnotherDrag() throws -> Bool {
    let handlers = Set(transcript.responders())
    return try Point.headings.contains { heading in
      let drag = StraightDrag(heading, length: Limits.lengthOfOtherDrag, moves: Limits.movesOfOtherDrag)
      let played = try play(trial.replacingGesture(at: 0, by: drag).callingAtRest)
      return !handlers.isDisjoint(with: played.responders()) && played.answerToAppCall != nil
    }
  }
}

extension Transcript {
  /// The first thing that an app call did, in words.
  fileprivate var answerToAppCall: String? {
    let reading = readings.first {
      $0.turn == .appCall && $0.site != nil && outputs[$0.output].owner == nil
        && outputs[$0.output].source != .argument
    }
    if let reading { return "changes " + outputs[reading.output].title }
    for entry in entries where entry.turn == .appCall {
      if case .called(let call) = entry.kind { return "calls " + calls[Int(call)] }
    }
    return nil
  }
}
