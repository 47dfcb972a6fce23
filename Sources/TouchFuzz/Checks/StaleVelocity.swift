import TouchTraces

/// Seconds with no event after which a finger has surely stopped.
private let rest: Double = 0.5
/// Seconds by which the rest is lengthened, to tell a stale velocity from one that is fading.
private let longerRest: Double = 3

extension Check {
  public static let staleVelocity: Check = Check(
    id: "stale-velocity",
    summary: "A velocity is still large at .ended after every finger rested for half a second.",
    needs: .restedLift
  ) { playback, findings in
    let (transcript, events) = (playback.transcript, playback.trace.events)
    for (index, _) in transcript.outputs(withRole: .velocity) {
      let output = transcript.outputs[index]
      // Points a second, or else radians or scale a second.
      let large: Double = !output.isScalar || output.name.lowercased().contains("speed") ? 50 : 1
      for sample in transcript.samples(of: index) where sample.state == .ended && sample.event > 0 {
        var lift = events[sample.event]
        let pause = lift.time - events[sample.event - 1].time
        guard pause >= rest, lift.touches.allSatisfy({ $0.phase == .ended }),
          transcript.entries[sample.entry].time == lift.time
        else { continue }
        findings.evidence.insert(.restedLift)
        guard sample.value.length >= large, sample.value != transcript.initialValue(of: index) else {
          continue
        }
        lift.time += longerRest
        guard let later = playback.control(events[..<sample.event] + [lift]).samples(of: output.key).last,
          later.state == .ended,
          later.event == sample.event, later.value.length >= 0.9 * sample.value.length
        else { continue }
        findings.add(
          .error, at: transcript.cause(ofActionAt: sample.entry), callback: "touchesEnded", in: transcript,
          "\(output.name) is still \(output.text(of: sample.value)) after a rest of \(pause.milliseconds)",
          advice:
            "What was put down slides on. A resting finger sends no moves, so take the lift's timestamp into account."
        )
      }
    }
  }
}
