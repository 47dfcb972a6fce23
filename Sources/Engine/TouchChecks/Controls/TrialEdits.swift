import TouchTraces
import TouchTranscripts

// The edits that make a control of a trial. Each changes one thing, to see whether a suspect hangs on it.
extension Trial {
  func with(events: some Sequence<TouchEvent>) -> Trial { with(trace.with(events: events)) }

  /// Other events, and no rest after the last of them.
  func stopping(after events: some Sequence<TouchEvent>) -> Trial {
    var control = with(events: events)
    control.conditions.settles = false
    return control
  }

  /// The events from one on, at a fresh subject. It is on the same clock, so that both runs round times alike.
  func alone(from event: Int) -> Trial {
    var control = with(events: trace.events[event...])
    control.conditions.origin = conditions.origin ?? trace.events[0].time
    return control
  }

  func through(_ event: Int) -> Trial { with(events: trace.events[...event]) }

  /// With more gestures, once the subject has come to rest.
  func followed(by later: Trace) -> Trial { with(trace.followed(by: later, after: Tolerances.Control.pause)) }

  /// With the whole hand elsewhere.
  func shifted(by shift: Point) -> Trial { with(trace.mappingPositions(snaps: false) { $0 + shift }) }

  /// With the events from one on put off by so many seconds.
  func delayed(from event: Int, by delay: Double) -> Trial {
    var control = self
    for index in trace.events.indices.dropFirst(event) { control.trace.events[index].time += delay }
    return control
  }

  /// With a lift in place of the cancel in each of some events.
  func lifting(insteadOfCancelsAt events: some Sequence<Int>) -> Trial {
    var control = self
    for event in events {
      for (slot, touch) in trace.events[event].touches.enumerated() where touch.phase == .cancelled {
        control.trace.events[event].touches[slot].phase = .ended
      }
    }
    return control
  }

  func without(fingers: Set<Int>) -> Trial {
    with(events: trace.events.keeping { !fingers.contains($0.finger) }.filter { !$0.touches.isEmpty })
  }

  /// From an event on, each finger's path alone, once the one before has come to rest and with a lift at its end.
  func fingerByFinger(from first: Int) -> Trial {
    let all = Array(lifting(insteadOfCancelsAt: trace.events.indices).trace.events[first...])
    var events: [TouchEvent] = []
    for (start, landing) in all.enumerated() {
      for finger in landing.touches.filter({ $0.phase == .began }).map(\.finger) {
        let delay = events.last.map { $0.time + Tolerances.Control.pause - landing.time } ?? 0
        for event in all[start...] {
          guard let touch = event.touches.first(where: { $0.finger == finger }) else { continue }
          events.append(TouchEvent(time: event.time + delay, touches: [touch]))
          if touch.phase.isFinal { break }
        }
      }
    }
    return with(events: trace.events[..<first] + events)
  }

  /// With the app's one call put off until the last gesture has come to rest.
  var callingAtRest: Trial {
    changing { $0.appCalls[0].time = (trace.events.last?.time ?? 0) + Tolerances.Control.pause }
  }

  func resampled(at rate: Int, phase: Int = 0) -> Trial { with(trace.resampled(at: rate, phase: phase)) }

  func changing(_ edit: (inout Conditions) -> Void) -> Trial {
    var control = self
    edit(&control.conditions)
    return control
  }

  func attending(to attention: Attention) -> Trial { changing { $0.attention.formUnion(attention) } }

  /// With the gesture that lands at an event, and all after it, replaced by a drag from the same place.
  func replacingGesture(at landing: Int, by drag: StraightDrag) -> Trial {
    let first = trace.events[landing]
    return with(events: trace.events[..<landing] + drag.events(landing: first.touches[0], at: first.time))
  }

  /// As a device would send it, for a person to see.
  var asDemonstration: Trial { with(trace.mappingPositions { $0 }).changing { $0.attention = [] } }
}
