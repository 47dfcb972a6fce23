import TouchTraces

// How the search for a boundary measures and varies a trace with one finger at a time.
extension Trace {
  /// Points.
  private static let smallStep: Double = 0.5
  /// These keep the search quick.
  private static let mostSmallSteps: Int = 400
  private static let mostEventsInSmallSteps: Int = 4000

  private var landing: Point { events.first?.touches.first?.position ?? .zero }

  /// Seconds.
  var length: Double { (events.last?.time ?? 0) - (events.first?.time ?? 0) }

  /// The furthest that a finger gets from where it landed.
  var travel: Double {
    var landings: [Int: Point] = [:]
    var furthest = 0.0
    for touch in events.flatMap(\.touches) {
      if touch.phase == .began { landings[touch.finger] = touch.position }
      furthest = max(furthest, (touch.position - (landings[touch.finger] ?? touch.position)).length)
    }
    return furthest
  }

  /// Of a trace with one finger at a time, the part from each landing to its lift.
  var strokes: [Trace] {
    let landings = events.indices.filter { events[$0].touches[0].phase == .began }
    return zip(landings, landings.dropFirst() + [events.count]).map { with(events: events[$0..<$1]) }
  }

  /// Seconds from the first stroke to the second.
  var pause: Double {
    let next = strokes.first?.events.count ?? 0
    return next < events.count ? events[next].time - events[next - 1].time : 0
  }

  func stretchingPause(by factor: Double) -> Trace {
    var trace = self
    let delay = pause * (factor - 1)
    for index in events.indices.dropFirst(strokes.first?.events.count ?? 0) {
      trace.events[index].time += delay
    }
    return trace
  }

  /// Each finger's path is scaled about its own landing. It may leave the screen, so that any threshold is within reach.
  func enlarged(by factor: Double) -> Trace {
    var trace = self
    var landings: [Int: Point] = [:]
    for (index, event) in events.enumerated() {
      trace.events[index].coalesced = []
      for (slot, touch) in event.touches.enumerated() {
        if touch.phase == .began { landings[touch.finger] = touch.position }
        let origin = landings[touch.finger] ?? touch.position
        trace.events[index].touches[slot].position = origin + (touch.position - origin) * factor
      }
    }
    return trace
  }

  /// With more moves on the way to each, at the same speed.
  var inSmallSteps: Trace {
    let count = Swift.min(Self.mostSmallSteps, Int(travel / Self.smallStep) + 1)
    guard count * events.count <= Self.mostEventsInSmallSteps else { return self }
    let later = zip(events, events.dropFirst()).flatMap { before, event -> [TouchEvent] in
      guard event.isOnlyMoves else { return [event] }
      let start = before.touches[0].position
      return (1...count).map { step in
        let share = Double(step) / Double(count)
        var move = event.touches[0]
        move.position = start + (move.position - start) * share
        return TouchEvent(time: before.time + (event.time - before.time) * share, touches: [move])
      }
    }
    return with(events: events.prefix(1) + later)
  }

  /// With only its movement along one axis, first the one that it mostly follows.
  var alongEachAxis: [Trace] {
    let way = (events.last?.touches.first?.position ?? landing) - landing
    let level = mappingPositions { Point(x: $0.x, y: landing.y) }
    let upright = mappingPositions { Point(x: landing.x, y: $0.y) }
    return abs(way.x) >= abs(way.y) ? [level, upright] : [upright, level]
  }
}
