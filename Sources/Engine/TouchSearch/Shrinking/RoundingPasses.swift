import TouchTraces

// The passes that make a trace easier to read.
extension TraceShrinker {
  /// Gives every gap the simplest round length at once, or failing that, each gap in turn.
  mutating func roundTimes() throws {
    let shortest = TraceComplexity.roundGaps[0]
    if try accept(events.enumerated().map { TouchEvent(time: Double($0) * shortest, touches: $1.touches) }) {
      return
    }
    for index in events.indices.dropFirst() {
      let gap = events[index].time - events[index - 1].time
      // One that is longer than the gap is tried as well, in case the fault needs at least so long.
      let longest = TraceComplexity.roundGaps.first { $0 >= gap } ?? .infinity
      for round in TraceComplexity.roundGaps.filter({ $0 <= longest }) + [(gap * 1000).rounded() / 1000] {
        var edited = events
        for later in index..<edited.count { edited[later].time += round - gap }
        if try accept(edited) { break }
      }
    }
  }

  /// Moves the trace home and rounds it as a whole, and then each position by itself.
  mutating func roundPositions() throws {
    let shift = TraceComplexity.home - events[0].touches[0].position
    for shift in [shift, Point(x: shift.x, y: 0), Point(x: 0, y: shift.y)] { try move { $0 + shift } }
    for unit in TraceComplexity.roundUnits.dropFirst(2) { try move { $0.rounded(to: unit) } }

    var previous: [Int: Point] = [:]
    for index in events.indices {
      for slot in events[index].touches.indices where !events[index].touches[slot].phase.isFinal {
        let touch = events[index].touches[slot]
        // Every touch on that pixel moves, since the fault may be that they share it.
        for target in simplerPositions(for: touch.position, after: previous[touch.finger]) {
          if try move({ $0 == touch.position ? target : $0 }) { break }
        }
        previous[touch.finger] = events[index].touches[slot].position
      }
    }
  }

  private func simplerPositions(for position: Point, after previous: Point?) -> [Point] {
    let rounded = TraceComplexity.roundUnits.map(position.rounded)
    let origin = previous ?? TraceComplexity.home
    let axis = (position - origin).heading
    // Fingers stay apart, and moves keep a length, unless they were found that way.
    let alongAxis = [10.0, 20, 50, 100].dropFirst(previous == nil ? 2 : 0).map { origin + axis * $0 }
    let taken = Set(events.flatMap { $0.touches.map(\.position) })
    let byOneCoordinate = rounded.suffix(3).flatMap {
      [Point(x: $0.x, y: position.y), Point(x: position.x, y: $0.y)]
    }
    return ([TraceComplexity.home] + alongAxis + rounded + byOneCoordinate).filter { !taken.contains($0) }
  }

  @discardableResult
  private mutating func move(_ transform: (Point) -> Point) throws -> Bool {
    try accept(best.trace.mappingPositions(transform).events)
  }
}
