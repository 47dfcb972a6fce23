import TouchTraces
import TouchTranscripts

// The part of `stranded` that judges a run in which the app makes a call in mid-gesture, or during an animation.
extension CheckContext {
  /// The rest is held to the stops of the situation that the call leaves. Until those have been learnt, a finding is only
  /// a suspicion, which the search confirms.
  mutating func judgeRestAfterAppCall() throws {
    // What a cancel or a second finger leaves is judged with no call.
    guard trial.conditions.appCalls.count == 1, trace.hasOneFingerAtATime, !trace.hasCancellation,
      let stretch = transcript.stretches.last, case let call = trial.conditions.appCalls[0],
      call.time >= trace.events[stretch.events.lowerBound].time,
      call.time < transcript.entries[stretch.idle].time
    else { return }
    guard !transcript.appCallCancelsTouches else { return }
    let lastReadings = transcript.lastReadings(in: stretch)
    let snapping = transcript.outputs.indices.filter { index in
      let output = transcript.outputs[index]
      return normal.stops[output.normalName] != nil && output.isNumeric && output.quantity != nil
        && !output.movesByItself
        && !output.isLatecomer && transcript.isSeen(index, after: stretch)
        && transcript.readings[stretch.readings].contains {
          $0.output == index && $0.turn.isOfTouch && $0.site != nil
        }
    }
    guard !snapping.isEmpty else { return }

    let control = try play(trial.callingAtRest)
    for index in snapping.sorted(by: { transcript.outputs[$0].prominence < transcript.outputs[$1].prominence }
    ) {
      let output = transcript.outputs[index]
      guard let last = lastReadings[index], let rest = transcript.readings[last].value, rest.isFinite,
        let usual = normal.stops[output.normalName], let idle = control.stretches.last?.idle,
        usual.contains(control.index(of: output).map { control.value(of: $0, at: idle) } ?? output.initial),
        let stops = stopsMissed(
          by: rest, of: output, whereWaitingGives: control.value(of: output), usual: usual),
        !transcript.calls(in: stretch).contains(where: { stops.exemptingCalls.contains($0.name) })
      else { continue }
      let writer = transcript.readings[stretch.readings].last {
        $0.output == index && $0.turn.isOfTouch && $0.site != nil
      }
      return report(
        .strandedByAppCall, at: writer?.site, event: trace.events.lastIndex { $0.time <= call.time } ?? 0,
        "after the app's call, \(output.title) rests at \(output.text(of: rest)); "
          + "plain gestures then leave it at \(stops.values.map { output.text(of: $0) }.alternatives)"
      ) {
        $0.describe(output, restingAt: rest, missing: stops)
        $0.matter = call.call.member
      }
    }
  }

  /// Nil unless the call leaves the output at a stop when it waits for the rest, and at none when it does not.
  private func stopsMissed(by rest: Point, of output: Output, whereWaitingGives waited: Point?, usual: Stops)
    -> Stops?
  {
    guard !usual.isSame(rest, waited) else { return nil }
    guard let after = normalAfterAppCalls else {
      return usual.contains(rest) && usual.contains(waited) ? nil : usual
    }
    // A call that switches the gesture off leaves the stops as they were.
    guard
      let stops = after.changedOutputs.contains(output.normalName) ? after.stops[output.normalName] : usual
    else {
      return nil
    }
    return stops.contains(waited) && !stops.contains(rest) && !stops.continues(to: rest) ? stops : nil
  }
}

extension Transcript {
  /// What such a call leaves is what any cancel would.
  fileprivate var appCallCancelsTouches: Bool {
    entries.contains {
      $0.turn == .appCall && ($0.kind == .delivered(.cancelled) || $0.isAction && $0.state == .cancelled)
    }
  }
}
