import TouchTraces

private typealias Limits = Tolerances.Control

/// One finger that lands, goes one way and lifts. With no steps it is a tap, or a long press.
struct StraightDrag {
  /// Of length 1.
  let heading: Point
  /// Points of each move.
  let steps: [Double]
  /// Points a second.
  var speed: Double = Limits.speed
  /// Seconds that the finger first stays still.
  var hold: Double = 0

  static let tap: StraightDrag = StraightDrag(heading: .zero, steps: [])

  var length: Double { steps.reduce(0, +) }

  /// The finger is like `landing` in all but its phase.
  func events(landing: Touch, at start: Double) -> [TouchEvent] {
    var touch = landing
    touch.phase = .began
    var events = [TouchEvent(time: start, touches: [touch])]
    var time = start + hold
    touch.phase = .moved
    for step in steps {
      touch.position = touch.position + heading * step
      time += step / speed
      events.append(TouchEvent(time: time, touches: [touch]))
    }
    touch.phase = .ended
    return events + [TouchEvent(time: time + Limits.timeToLift, touches: [touch])]
  }

  /// As a trace of its own, by the finger or the Pencil that `other` begins with.
  func trace(from point: Point, like other: Trace) -> Trace {
    var landing = other.events[0].touches[0]
    (landing.finger, landing.position) = (1, point)
    return other.with(events: events(landing: landing, at: 0))
  }
}

extension StraightDrag {
  /// So many points in even moves.
  init(_ heading: Point, length: Double, moves: Int) {
    self.init(heading: heading, steps: Array(repeating: length / Double(moves), count: moves))
  }
}
