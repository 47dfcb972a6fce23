import TouchTraces

/// An output's new value.
package struct Reading: Codable, Sendable {
  // Most events make a reading, so the fields are narrow, and in an order that leaves little padding.

  /// On the trace's clock.
  package let time: Double
  /// Nil while the output has no value.
  package let value: Point?
  /// What the subject was answering.
  package var turn: Turn = .event
  /// Whether a user would see it glide there.
  package var isAnimated: Bool = false
  private let narrowSite: Int32
  private let narrowOutput: Int32
  private let narrowEvent: Int32

  /// An index into the transcript's outputs.
  package var output: Int { Int(narrowOutput) }
  /// The index of the last event so far.
  package var event: Int { Int(narrowEvent) }
  /// The statement that last ran.
  package var site: Site.Index? { narrowSite < 0 ? nil : narrowSite }

  package init(output: Int, value: Point?, site: Site.Index? = nil, event: Int, time: Double) {
    narrowOutput = Int32(output)
    self.value = value
    narrowSite = site ?? -1
    narrowEvent = Int32(event)
    self.time = time
  }
}

/// Why the subject's code is running.
package enum Turn: Codable, Sendable {
  case event
  /// A timer that a touch set going, directly or through other timers.
  case timer
  /// A timer that would fire with no touch at all.
  case background
  /// An app call, or a timer that one set going.
  case appCall

  package var isOfTouch: Bool { self == .event || self == .timer }
}
