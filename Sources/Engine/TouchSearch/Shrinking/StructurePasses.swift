import TouchTraces

// The passes that make a trace shorter.
extension TraceShrinker {
  /// Drops runs of whole gestures, long runs first.
  mutating func dropGestures() throws {
    try dropRuns(count: \.best.trace.gestureRanges.count) { shrinker, run in
      let ranges = shrinker.best.trace.gestureRanges
      var events = shrinker.events
      events.removeSubrange(ranges[run.lowerBound].lowerBound..<ranges[run.upperBound - 1].upperBound)
      return try shrinker.accept(events)
    }
  }

  /// Finds, by halving, an early event after which every finger can lift or be cancelled at once.
  mutating func cutTail() throws {
    var passes = 0
    var fails = events.count - 1
    while fails > passes + 1 {
      let count = (passes + fails) / 2
      if try cutTail(keeping: count) { fails = count } else { passes = count }
    }
    if fails > 0 { _ = try cutTail(keeping: min(fails, events.count - 1)) }
  }

  private mutating func cutTail(keeping count: Int) throws -> Bool {
    guard count < events.count, let last = events.last, let phase = last.touches.last?.phase else {
      return false
    }
    let lifts = best.trace.fingers(after: count - 1).map {
      Touch(finger: $0.finger, phase: phase == .cancelled ? .cancelled : .ended, position: $0.position)
    }
    // The fault may need the fingers to stay until a timer fires, or to be gone before it does.
    for time in [events[count].time, last.time] {
      if try accept(events[..<count] + [TouchEvent(time: time, touches: lifts)]) { return true }
    }
    return false
  }

  /// Starts later, with the fingers that are down by then landing where they are.
  mutating func cutHead() throws {
    var count = events.count / 2
    while count > 0, !budget.isExhausted {
      let earlier = events[...count].flatMap(\.touches)
      let landings = best.trace.fingers(after: count).compactMap { finger, position in
        var landing = earlier.last { $0.finger == finger && $0.phase == .began }
        landing?.position = position
        return landing
      }
      let isCut = try accept(
        [TouchEvent(time: events[count].time, touches: landings)] + events[(count + 1)...])
      count = isCut ? min(count, events.count / 2) : count / 2
    }
  }

  mutating func dropFingers() throws {
    try dropRuns(count: \.best.trace.fingers.count) { shrinker, run in
      let dropped = Set(shrinker.best.trace.fingers[run])
      return try shrinker.accept(shrinker.events.keeping { !dropped.contains($0.finger) })
    }
  }

  private var moving: [Int] { events.indices.filter { events[$0].touches.contains { $0.phase == .moved } } }

  /// Drops the moves of runs of events.
  mutating func dropMoves() throws {
    try dropRuns(count: \.moving.count) { shrinker, run in
      var events = shrinker.events
      for index in shrinker.moving[run] { events[index].touches.removeAll { $0.phase == .moved } }
      return try shrinker.accept(events)
    }
  }

  /// Makes one event of two, at the time of either. A finger that is in both keeps its later position.
  mutating func mergeEvents() throws {
    var index = 0
    while index + 1 < events.count, !budget.isExhausted {
      let first = events[index]
      let second = events[index + 1]
      var touches = first.touches.filter { touch in !second.touches.contains { $0.finger == touch.finger } }
      touches += second.touches
      var isMerged = false
      for time in [second.time, first.time] where !isMerged {
        var merged = events
        merged.replaceSubrange(index...index + 1, with: [TouchEvent(time: time, touches: touches)])
        isMerged = try accept(merged)
      }
      if !isMerged { index += 1 }
    }
  }

  /// Lets a finger stay down and make the next one's moves, as they are or turned back.
  mutating func joinGestures() throws {
    for index in events.indices.dropLast().reversed() where index + 1 < events.count {
      guard events[index].touches.count == 1, events[index + 1].touches.count == 1,
        case (let lift, let landing) = (events[index].touches[0], events[index + 1].touches[0]),
        lift.phase == .ended, landing.phase == .began
      else { continue }
      for sign in [1.0, -1] {
        let rest = events[(index + 2)...].map { event in
          let touches = event.touches.map { touch in
            let position = best.trace.device.snapped(
              lift.position + (touch.position - landing.position) * sign)
            return touch.finger == landing.finger
              ? Touch(finger: lift.finger, phase: touch.phase, position: position) : touch
          }
          return TouchEvent(time: event.time, touches: touches)
        }
        if try accept(events[..<index] + rest) { break }
      }
    }
  }

  /// Keeps one finger still, all the way or in one event.
  mutating func stillFingers() throws {
    for finger in best.trace.fingers {
      try accept(events.keeping { $0.finger != finger || $0.phase != .moved })
      for index in events.indices.reversed() where index < events.count && events[index].touches.count > 1 {
        var edited = events
        edited[index].touches.removeAll { $0.finger == finger && $0.phase == .moved }
        try accept(edited)
      }
    }
  }

  mutating func liftInsteadOfCancelling() throws {
    for index in events.indices where events[index].touches.contains(where: { $0.phase == .cancelled }) {
      var edited = events
      for slot in edited[index].touches.indices where edited[index].touches[slot].phase == .cancelled {
        edited[index].touches[slot].phase = .ended
      }
      try accept(edited)
    }
  }

  /// Drops a move and makes the one before it longer, for a fault that needs distance and not the steps.
  mutating func stretchMoves() throws {
    for index in events.indices.dropFirst().reversed() where index < events.count && events[index].isOnlyMoves
    {
      for factor in [2.0, 5] {
        var edited = events
        var positions = [Int: Point]()
        edited.remove(at: index)
        for slot in edited.indices {
          for (place, touch) in edited[slot].touches.enumerated() {
            if touch.phase == .began { positions[touch.finger] = touch.position }
            guard let landing = positions[touch.finger] else { continue }
            edited[slot].touches[place].position = best.trace.device.snapped(
              landing + (touch.position - landing) * factor)
          }
        }
        if try accept(edited) { break }
      }
    }
  }

  /// Drops a finger's last move and makes the rest go to and fro over its first, for a fault that needs turns,
  /// however they are made.
  mutating func retraceMoves() throws {
    for finger in best.trace.fingers {
      let places = events.indices.compactMap { index in
        events[index].touches.firstIndex { $0.finger == finger && !$0.phase.isFinal }.map {
          (event: index, slot: $0)
        }
      }
      guard places.count > 3, let last = places.last else { continue }
      var edited = events
      for (earlier, place) in zip(places, places.dropFirst(2)) {
        edited[place.event].touches[place.slot].position =
          edited[earlier.event].touches[earlier.slot].position
      }
      edited[last.event].touches.remove(at: last.slot)
      if try accept(edited) { return }
    }
  }

  /// Offers runs of things to `drop`, from all of them down to each one, last first.
  private mutating func dropRuns(
    count: (TraceShrinker) -> Int, drop: (inout TraceShrinker, Range<Int>) throws -> Bool
  ) throws {
    var length = count(self)
    while length > 0, !budget.isExhausted {
      var end = count(self)
      while end > 0, !budget.isExhausted {
        let start = max(0, end - length)
        end = try drop(&self, start..<end) ? min(start, count(self)) : start
      }
      length /= 2
    }
  }
}
