import TouchGenerators
import TouchTraces

extension Check {
  public static let outputJump: Check = Check(
    id: "output-jump",
    summary: "A rotation steps by half a turn or a whole one while the fingers turned little.",
    needs: .rotation
  ) { playback, findings in
    let transcript = playback.transcript
    for (index, _) in transcript.outputs(withRole: .rotation) where transcript.outputs[index].isScalar {
      let (output, samples) = (transcript.outputs[index], transcript.samples(of: index))
      if samples.count > 1 { findings.evidence.insert(.rotation) }
      // In degrees, an ordinary step is as large as a wrap in radians, so only the largest is looked into.
      let pairs = zip(samples, samples.dropFirst()).filter {
        $1.continues && $1.event == $0.event + 1 && playback.trace.events[$1.event].isOnlyMoves
      }
      guard
        let (before, after) = pairs.max(by: {
          abs($0.1.value.x - $0.0.value.x) < abs($1.1.value.x - $1.0.value.x)
        }),
        let rough = Wrap(near: after.value.x - before.value.x, within: Wrap.roughly),
        playback.startsNearZero(output, halfTurn: rough.halfTurn),
        let wrap = playback.wrap(of: output, at: after.event), wrap.halfTurn == rough.halfTurn,
        wrap.isWhole || playback.isClearOfThePivot(output, at: after.event)
      else { continue }
      findings.add(
        .error, at: transcript.cause(ofActionAt: after.entry), callback: "action", in: transcript,
        "\(output.name) jumps by \(wrap.isWhole ? "a whole" : "half a") turn, from \(output.text(of: before.value)) to \(output.text(of: after.value))",
        advice:
          "The knob spins back. Add up steps that are each wrapped to half a turn either way, and never wrap the total."
      )
    }
  }
}

/// A step of half a turn or a whole one, in radians or degrees.
private struct Wrap {
  /// Shares by which a step may be off: with the fingers' own movement in it, and without.
  static let roughly: Double = 0.3
  static let exactly: Double = 0.03

  let halfTurn: Double
  let isWhole: Bool

  init?(near step: Double, within share: Double) {
    let sizes: [(halfTurn: Double, halves: Double)] = [(.pi, 1), (.pi, 2), (180, 1), (180, 2)]
    guard let size = sizes.first(where: { abs(abs(step) / ($0.halfTurn * $0.halves) - 1) < share }) else {
      return nil
    }
    (halfTurn, isWhole) = (size.halfTurn, size.halves == 2)
  }
}

extension Playback {
  /// The parts that a move is cut into. What is continuous then changes by little in each.
  private static let parts: Int = 64
  /// Points. Fingers that come this close to each other or to a pivot may really flip their bearing.
  private static let pivotDistance: Double = 60

  /// The wrap that is left when the move at `event` is made in many small steps.
  fileprivate func wrap(of output: Output, at event: Int, shiftedBy shift: Point = .zero) -> Wrap? {
    let (from, to, before) = (
      trace.events[event - 1].time, trace.events[event], trace.fingers(after: event - 1)
    )
    let small = (1...Self.parts).map { part in
      let share = Double(part) / Double(Self.parts)
      let touches = to.touches.map { touch in
        let start = before.first { $0.finger == touch.finger }?.position ?? touch.position
        return Touch(finger: touch.finger, phase: .moved, position: start + (touch.position - start) * share)
      }
      return TouchEvent(time: from + (to.time - from) * share, touches: touches)
    }
    let events = Trace(device: trace.device, events: trace.events[..<event] + small).mappingPositions(
      snaps: false
    ) { $0 + shift }.events
    let values = control(events).samples(of: output.key).filter { $0.event >= event - 1 }.map(\.value.x)
    return zip(values, values.dropFirst()).lazy.compactMap { Wrap(near: $1 - $0, within: Wrap.exactly) }.first
  }

  /// A pivot is a point, so a path beside it misses it. A wrong branch of `atan` is a line, and is met again.
  fileprivate func isClearOfThePivot(_ output: Output, at event: Int) -> Bool {
    var validator = TraceValidator()
    for event in trace.events[...event] {
      _ = validator.accept(event)
      let positions = validator.down.map(\.position)
      for (index, position) in positions.enumerated()
      where positions[..<index].contains(where: { ($0 - position).length < Self.pivotDistance }) {
        return false
      }
    }
    let touch = trace.events[event].touches[0]
    let start =
      trace.fingers(after: event - 1).first { $0.finger == touch.finger }?.position ?? touch.position
    return [Double.pi / 2, -.pi / 2].allSatisfy {
      wrap(
        of: output, at: event,
        shiftedBy: Point(length: Self.pivotDistance / 4, angle: (touch.position - start).angle + $0)) != nil
    }
  }

  /// Whether an output is a rotation, which starts near zero whatever the fingers' bearing, and no heading.
  func startsNearZero(_ output: Output, halfTurn: Double) -> Bool {
    guard output.recognizer != nil else { return true }
    let starts = knowledge.firstValues(of: output.key, playback: self)
    return starts.count >= 5 && starts.count { abs($0) < halfTurn / 4 } * 100 >= starts.count * 85
  }
}

/// What has been learned of a subject from gestures of the harness's own choosing. It is worked out once.
@MainActor
package final class SubjectKnowledge {
  private static let gestures: Int = 240
  private var transcripts: [Transcript]?
  private var firstValues: [Output.Key: [Double]] = [:]

  package init() {}

  fileprivate func firstValues(of key: Output.Key, playback: Playback) -> [Double] {
    if let known = firstValues[key] { return known }
    let device = playback.trace.device
    let stage = Stage(device: device, view: playback.subject.view(on: device))
    let kinds = GestureKind.all.filter { ["rotation", "twist", "line", "circle"].contains($0.name) }
    let transcripts =
      transcripts
      ?? (0..<Self.gestures).compactMap { run in
        let choices = Choices(seed: 0, run: run, stage: stage)
        let trace = try? Scenario(kinds[run % kinds.count].generator().draw(choices), choices).trace
        return trace.map { playback.play(Trial(trace: $0)) }
      }
    self.transcripts = transcripts
    // A value that has not changed yet, as at a `.began` on landing, says nothing.
    let values = transcripts.compactMap { $0.samples(of: key).map(\.value.x).first { $0 != 0 } }
    firstValues[key] = values
    return values
  }
}
