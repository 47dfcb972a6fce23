import TouchTraces

// The passes that take away what a screen or a Pencil adds to a plain touch.
extension TraceShrinker {
  /// Lifts fingers where they last were: all of them, or failing that, each in turn.
  mutating func liftInPlace() throws {
    let fingers = best.trace.fingers
    if try accept(events.liftingInPlace(Set(fingers))) { return }
    for finger in fingers { try accept(events.liftingInPlace([finger])) }
  }

  /// Makes a finger of a Pencil, or at least keeps its force and its tilt as they were on landing.
  mutating func usePlainFingers() throws {
    let edits: [(inout Touch) -> Void] = [
      { $0.force = nil }, { $0.tilt = nil }, { if $0.phase != .began { $0.tilt = nil } },
    ]
    for edit in edits {
      var edited = events
      for index in edited.indices {
        for slot in edited[index].touches.indices { edit(&edited[index].touches[slot]) }
      }
      try accept(edited)
    }
  }
}

extension [TouchEvent] {
  fileprivate func liftingInPlace(_ fingers: Set<Int>) -> [TouchEvent] {
    var edited = self
    var positions: [Int: Point] = [:]
    for (index, event) in enumerated() {
      for (slot, touch) in event.touches.enumerated() where fingers.contains(touch.finger) {
        if touch.phase.isFinal {
          edited[index].touches[slot].position = positions[touch.finger] ?? touch.position
        } else {
          positions[touch.finger] = touch.position
        }
      }
    }
    return edited
  }
}
