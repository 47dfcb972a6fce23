/// Follows events one at a time, and says what is wrong with the first that no recognizer could be given.
package struct TraceValidator {
  /// Where each finger that is down was last reported.
  package private(set) var down: [(finger: Int, position: Point)] = []
  private var time: Double = -.infinity

  package init() {}

  /// Takes the next event, and returns its fault if it has one.
  package mutating func accept(_ event: TouchEvent) -> String? {
    guard event.time.isFinite else { return "the time is not a finite number" }
    guard event.time >= time else { return "time runs backwards, from \(time) to \(event.time)" }
    guard !event.touches.isEmpty else { return "the event has no touches" }
    time = event.time
    for (index, touch) in event.touches.enumerated() {
      let finger = touch.finger
      guard touch.position.x.isFinite, touch.position.y.isFinite else {
        return "the position of finger \(finger) is not finite"
      }
      guard !event.touches[..<index].contains(where: { $0.finger == finger }) else {
        return "finger \(finger) is listed twice in one event"
      }
      switch (touch.phase, down.firstIndex { $0.finger == finger }) {
      case (.began, nil): down.append((finger, touch.position))
      case (.began, _?): return "finger \(finger) lands while it is down"
      case (_, nil): return "finger \(finger) is \(touch.phase.name) but is not down"
      case (.moved, let slot?): down[slot].position = touch.position
      case (_, let slot?): down.remove(at: slot)
      }
    }
    return nil
  }
}

extension Trace {
  /// Why no device would send this trace, or nil if one could.
  ///
  /// This is stricter than what can be played. It keeps generated and shrunk traces clear of all that UIKit
  /// leaves open, such as cancelling only some fingers, so that no finding rests on it.
  package var implausibility: String? {
    var validator = TraceValidator()
    for event in events {
      let before = validator.down
      if let fault = validator.accept(event) { return fault }
      var landed = 0
      for touch in event.touches {
        if device.snapped(touch.position) != touch.position { return "a touch is off the pixel grid" }
        if touch.phase == .began { landed += 1 }
        if touch.phase.isFinal, let last = before.first(where: { $0.finger == touch.finger }),
          (touch.position - last.position).length > (touch.phase == .ended ? Device.longestLiftOffset : 0)
        {
          return "a finger leaves too far from where it was"
        }
        if touch.phase == .cancelled,
          !validator.down.isEmpty || event.touches.contains(where: { $0.phase != .cancelled })
        {
          return "a cancellation spares a finger"
        }
      }
      if before.count + landed > Device.fingerLimit { return "too many fingers are down" }
    }
    return events.isEmpty ? "there are no events" : validator.down.isEmpty ? nil : "a finger never lifts"
  }
}
