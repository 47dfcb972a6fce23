// Edits that keep a trace's events, and change where and when they happen.
extension Trace {
  /// With `snaps`, each new position is put on the nearest pixel.
  package func mappingPositions(snaps: Bool = true, _ transform: (Point) -> Point) -> Trace {
    func place(_ position: Point) -> Point {
      snaps ? device.snapped(transform(position)) : transform(position)
    }
    var trace = self
    for (index, event) in events.enumerated() {
      for (slot, touch) in event.touches.enumerated() {
        trace.events[index].touches[slot].position = place(touch.position)
      }
      for (slot, sample) in event.coalesced.enumerated() {
        trace.events[index].coalesced[slot].position = place(sample.position)
      }
    }
    return trace
  }

  /// The same events, spread over `factor` times as long.
  package func slowed(by factor: Double) -> Trace {
    var trace = self
    for index in events.indices {
      trace.events[index].time = events[0].time + (events[index].time - events[0].time) * factor
      for slot in events[index].coalesced.indices { trace.events[index].coalesced[slot].age *= factor }
    }
    return trace
  }

  /// Nudged by far less than a pixel or a frame. A result that this changes hangs on the last bit of a sum.
  package func nudged(_ sign: Double) -> Trace {
    let stretch = 1e-7 * sign
    let secondsAnEvent = 1e-9 * sign
    var trace = self
    for index in events.indices { trace.events[index].time += secondsAnEvent * Double(index) }
    let origin = events.first?.touches.first?.position ?? .zero
    // Stretched more along one axis, so that it breaks a tie between the two as well.
    return trace.mappingPositions(snaps: false) {
      Point(x: $0.x + ($0.x - origin.x) * stretch, y: $0.y + ($0.y - origin.y) * stretch * 2)
    }
  }

  /// A trace of other events on the same device.
  package func with(events: some Sequence<TouchEvent>) -> Trace {
    Trace(device: device, events: Array(events))
  }
}

extension Trace {
  /// With `later` after a pause of so many seconds, made by other fingers.
  package func followed(by later: Trace, after pause: Double) -> Trace {
    guard let end = events.last?.time, let start = later.events.first?.time else {
      return events.isEmpty ? later : self
    }
    let offset = fingers.max() ?? 0
    var trace = later
    for index in trace.events.indices {
      trace.events[index].time += end + pause - start
      for slot in trace.events[index].touches.indices { trace.events[index].touches[slot].finger += offset }
      for slot in trace.events[index].coalesced.indices {
        trace.events[index].coalesced[slot].finger += offset
      }
    }
    trace.events.insert(contentsOf: events, at: 0)
    return trace
  }
}

extension [TouchEvent] {
  /// The same events with only some of their touches. One may be left with none.
  package func keeping(_ isKept: (Touch) -> Bool) -> [TouchEvent] {
    map { TouchEvent(time: $0.time, touches: $0.touches.filter(isKept)) }
  }
}
