import TouchTraces

/// The start of a trace, carried on by hand to see how an output answers.
struct Continuation {
  private(set) var events: [TouchEvent]
  private(set) var fingers: [(finger: Int, position: Point)]

  /// Seconds between the events that are added.
  static let period: Double = 1.0 / 120

  /// With the events of `trace` up to and with `last`.
  init(_ trace: Trace, through last: Int) {
    events = Array(trace.events[...last])
    fingers = trace.fingers(after: last)
  }

  var lastEvent: Int { events.count - 1 }

  /// Moves each finger, by its place among those that are down. Returns the new event's index.
  @discardableResult
  mutating func move(after delay: Double = period, by step: (_ slot: Int) -> Point) -> Int {
    for slot in fingers.indices { fingers[slot].position = fingers[slot].position + step(slot) }
    return append(
      fingers.map { Touch(finger: $0.finger, phase: .moved, position: $0.position) }, after: delay)
  }

  /// Fingers that move unlike each other also pinch and turn.
  mutating func nudge(by step: Point) -> Int { move { step * (1 + Double($0) / 2) } }

  /// Lands and lifts the fingers that `event` does, and moves none.
  mutating func changeFingers(as event: TouchEvent) {
    var touches: [Touch] = []
    for touch in event.touches where touch.phase != .moved {
      if let slot = fingers.firstIndex(where: { $0.finger == touch.finger }) {
        touches.append(
          Touch(finger: touch.finger, phase: touch.phase, position: fingers.remove(at: slot).position))
      } else {
        touches.append(touch)
        fingers.append((touch.finger, touch.position))
      }
    }
    append(touches, after: Self.period)
  }

  @discardableResult
  private mutating func append(_ touches: [Touch], after delay: Double) -> Int {
    events.append(TouchEvent(time: events[lastEvent].time + delay, touches: touches))
    return lastEvent
  }
}
