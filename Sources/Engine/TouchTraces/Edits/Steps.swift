// What the events of a trace do to the fingers.
extension Trace {
  /// What one event does to the fingers.
  package struct Step {
    /// Points: the furthest that any finger moved.
    package var distance: Double
    /// How many fingers are down afterwards.
    package var fingers: Int32
    package var changesFingers: Bool
  }

  package var steps: [Step] {
    var down: [(finger: Int, position: Point)] = []
    return events.map { event in
      var step = Step(distance: 0, fingers: 0, changesFingers: false)
      for touch in event.touches {
        if touch.phase != .moved { step.changesFingers = true }
        guard let slot = down.firstIndex(where: { $0.finger == touch.finger }) else {
          down.append((touch.finger, touch.position))
          continue
        }
        step.distance = max(step.distance, (touch.position - down[slot].position).length)
        if touch.phase.isFinal { down.remove(at: slot) } else { down[slot].position = touch.position }
      }
      step.fingers = Int32(down.count)
      return step
    }
  }

  /// The fingers that are down once the event with this index is over.
  package func fingers(after event: Int) -> [(finger: Int, position: Point)] {
    var validator = TraceValidator()
    for event in events.prefix(event + 1) { _ = validator.accept(event) }
    return validator.down
  }

  /// Whether any one event knows of two fingers, counting those that lift in it.
  package var hasSeveralFingersAtOnce: Bool {
    var down = 0
    for event in events {
      down += event.touches.count { $0.phase == .began }
      if down > 1 { return true }
      down -= event.touches.count(where: \.phase.isFinal)
    }
    return false
  }

  package var hasOneFingerAtATime: Bool { !events.isEmpty && !hasSeveralFingersAtOnce }

  package var hasCancellation: Bool { events.contains { $0.touches[0].phase == .cancelled } }
}
