import TouchTraces
import TouchTranscripts

/// The rare things about a trial. A fault that needs one of them is only a warning, so a search prefers the runs
/// that show it without, and shrinking never brings one in.
package struct RareConditions: OptionSet, Hashable, Codable, Sendable, BitwiseCopyable {
  package let rawValue: UInt8

  package init(rawValue: UInt8) { self.rawValue = rawValue }

  /// One of the driver's hazards is switched on.
  static var hazard: RareConditions { RareConditions(rawValue: 1 << 0) }
  /// Two fingers are on one pixel at once.
  package static var sharedPixel: RareConditions { RareConditions(rawValue: 1 << 1) }

  /// The app makes a call.
  static var appCall: RareConditions { RareConditions(rawValue: 1 << 2) }
  /// The subject has surroundings that not every app gives it.
  static var surroundings: RareConditions { RareConditions(rawValue: 1 << 3) }

  package init(of trial: Trial, under settings: [Setting]) {
    self = trial.trace.putsFingersOnOnePixel ? .sharedPixel : []
    if settings.contains(where: { $0.isHazard && trial.conditions[$0] }) { insert(.hazard) }
    if !trial.conditions.appCalls.isEmpty { insert(.appCall) }
  }
}

extension Trace {
  /// By how many points each finger is moved further than the one before, to part them.
  private static let parting: Point = Point(x: 2, y: 1)

  fileprivate var putsFingersOnOnePixel: Bool {
    var validator = TraceValidator()
    return events.contains { event in
      _ = validator.accept(event)
      return event.touches.contains { touch in
        validator.down.contains { $0.finger != touch.finger && $0.position == touch.position }
      }
    }
  }

  /// With each finger on a path of its own, a little beside where it was.
  package var withFingersParted: Trace {
    let order = fingers
    var trace = self
    for (index, event) in events.enumerated() {
      for (slot, touch) in event.touches.enumerated() {
        let rank = Double((order.firstIndex(of: touch.finger) ?? 0) % Device.fingerLimit)
        trace.events[index].touches[slot].position = touch.position + Self.parting * rank
      }
    }
    return trace
  }
}
