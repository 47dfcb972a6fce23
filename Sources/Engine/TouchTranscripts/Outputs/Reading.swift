import TouchTraces

/// An output's new value.
package struct Reading: Codable, Sendable {
  /// An index into the transcript's outputs.
  package var output: Int
  /// Nil while the output has no value.
  package var value: Point?
  /// The statement that last ran.
  package var site: Site.Index?
  /// What the subject was answering.
  package var turn: Turn = .event
  /// Whether a user would see it glide there.
  package var isAnimated: Bool = false
  /// The index of the last event so far.
  package var event: Int
  /// On the trace's clock.
  package var time: Double

  package init(output: Int, value: Point?, site: Site.Index? = nil, event: Int, time: Double) {
    self.output = output
    self.value = value
    self.site = site
    self.event = event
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
