import TouchTraces

/// An output's new value.
@usableFromInline
package struct Reading: Codable, Sendable {
  // Most events make a reading, so the fields are narrow, and in an order that leaves little padding.

  /// On the trace's clock.
  @usableFromInline package let time: Double
  /// Nil while the output has no value.
  @usableFromInline package let value: Point?
  /// What the subject was answering.
  @usableFromInline package var turn: Turn = .event
  /// Whether a user would see it glide there.
  @usableFromInline package var isAnimated: Bool = false
  @usableFromInline let narrowSite: Int32
  @usableFromInline let narrowOutput: Int32
  @usableFromInline let narrowEvent: Int32

  /// An index into the transcript's outputs.
  @inlinable package var output: Int { Int(narrowOutput) }
  /// The index of the last event so far.
  @inlinable package var event: Int { Int(narrowEvent) }
  /// The statement that last ran.
  @inlinable package var site: Site.Index? { narrowSite < 0 ? nil : narrowSite }

  @inlinable package init(output: Int, value: Point?, site: Site.Index? = nil, event: Int, time: Double) {
    narrowOutput = Int32(output)
    self.value = value
    narrowSite = site ?? -1
    narrowEvent = Int32(event)
    self.time = time
  }
}

/// Why the subject's code is running.
@usableFromInline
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
