import HostSystem
import TouchTraces
import TouchTranscripts

private typealias Limits = Tolerances.StaleVelocity

extension Check {
  /// A velocity is still large at `.ended` after every finger rested for half a second.
  public static let staleVelocity: Check = Check(
    .staleVelocity,
    summary: "A velocity is still large at .ended after every finger rested for half a second.",
    needs: .restedLift, demand: Demand(controls: 8), exemptions: LateVelocity.exemptions.map(\.name)
  ) { context in
    let transcript = context.transcript
    // The framework's own velocities are stale too, and nobody can mend those.
    for (index, output) in transcript.outputs.enumerated() where output.role == .velocity && !output.isBuiltIn
    {
      for sample in transcript.samples(of: index) where sample.state == .ended {
        guard let rest = context.rest(before: sample) else { continue }
        context.evidence.insert(.restedLift)
        guard output.isLarge(sample.value), sample.value != output.initial,
          try !context.isSpared(
            LateVelocity(output: output, sample: sample, rest: rest), by: LateVelocity.exemptions)
        else { continue }
        context.report(
          .staleVelocity, at: transcript.cause(ofActionAt: sample.entry), in: .touches(.ended),
          "\(output.name) is still \(output.text(of: sample.value)) after a rest of \(rest.duration.milliseconds)"
        )
      }
    }
  }
}

/// A time in which no finger moved, and after which they only lifted.
private struct Rest {
  /// The index of the event that ends it.
  let firstLift: Int
  /// Seconds.
  let duration: Double
}

/// A large velocity at the lift after such a rest.
private struct LateVelocity {
  let output: Output
  let sample: Transcript.Sample
  let rest: Rest

  static let exemptions: [Exemption<LateVelocity>] = [
    Exemption("it fades with a longer rest") { suspect, context in
      let sample = suspect.sample
      let control = context.trial.stopping(after: context.trace.events[...sample.event])
        .delayed(from: suspect.rest.firstLift, by: Limits.longerRest)
      guard let later = try context.play(control).samples(of: suspect.output.key).last else { return true }
      return later.state != .ended || later.event != sample.event
        || later.value.length < Limits.shareLeft * sample.value.length
    }
  ]
}

extension Output {
  fileprivate func isLarge(_ velocity: Point) -> Bool {
    let isInPoints = form == .point || name.lowercasedWords.contains("speed")
    return velocity.length >= (isInPoints ? Limits.largeSpeed : Limits.largeRate)
  }
}

extension CheckContext {
  /// The rest before the lifts that ended a gesture, whether the fingers left together or one by one.
  fileprivate func rest(before sample: Transcript.Sample) -> Rest? {
    let events = trace.events
    guard sample.event > 0, transcript.entries[sample.entry].time == events[sample.event].time else {
      return nil
    }
    for lift in (1...sample.event).reversed() {
      guard events[lift].touches.allSatisfy({ $0.phase == .ended }) else { return nil }
      let pause = events[lift].time - events[lift - 1].time
      if pause >= Limits.rest { return Rest(firstLift: lift, duration: pause) }
    }
    return nil
  }
}
