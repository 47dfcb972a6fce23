import TouchGenerators
import TouchTraces
import TouchTranscripts

private typealias Limits = Tolerances.Relation

// The traces that relations derive from the one that was played.
extension Trace {
  /// Whether it is one short gesture that nothing cancels. Only those are varied in speed and size.
  var isOneGesture: Bool {
    guard let first = events.first, let last = events.last else { return false }
    return last.time - first.time < Transcript.idleTime && !hasCancellation
      && last.touches.allSatisfy(\.phase.isFinal)
  }

  /// The gesture a little slower, faster, smaller and larger, and turned a little either way. Every threshold
  /// has a thin band in which anything tips the result, and a difference that survives all these is not in one.
  var neighbours: [Trace] {
    let origin = events[0].touches[0].position
    return Limits.neighbourDurations.map(slowed)
      + Limits.neighbourSizes.map { size in mappingPositions { origin + ($0 - origin) * size } }
      + Limits.neighbourAngles.map { angle in mappingPositions { origin + ($0 - origin).turned(by: angle) } }
  }

  /// With noise on every move. `seed` picks the noise.
  func jittered(seed: Int) -> Trace {
    let stream = RandomStream(seed: 0, index: seed)
    var trace = self
    var lastNoises: [Int: Point] = [:]
    for index in events.indices {
      for (slot, touch) in events[index].touches.enumerated() {
        let noise = Point(x: stream.gaussian(Limits.jitter), y: stream.gaussian(Limits.jitter))
        // A lift stays as far from the last move as it was.
        let added = touch.phase.isFinal ? lastNoises[touch.finger] ?? .zero : noise
        trace.events[index].touches[slot].position = device.snapped(touch.position + added)
        lastNoises[touch.finger] = added
      }
    }
    return trace
  }

  /// With a zero-length move after each landing and after some other events, as changes of force cause.
  func withZeroLengthMoves(seed: Int) -> Trace {
    let stream = RandomStream(seed: 1, index: seed)
    var trace = with(events: [])
    var validator = TraceValidator()
    for (index, event) in events.enumerated() {
      _ = validator.accept(event)
      trace.events.append(event)
      guard index + 1 < events.count, !validator.down.isEmpty else { continue }
      if event.isOnlyMoves, !stream.bernoulli(Limits.shareOfStillMoves) { continue }
      let time = event.time + min((events[index + 1].time - event.time) / 2, 1 / device.rate)
      let touches = validator.down.map { Touch(finger: $0.finger, phase: .moved, position: $0.position) }
      trace.events.append(TouchEvent(time: time, touches: touches))
    }
    return trace
  }
}
