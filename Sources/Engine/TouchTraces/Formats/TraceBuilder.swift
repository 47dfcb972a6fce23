/// Gathers the events of one trace for any reader. It mends a recording that begins or ends mid-gesture, and
/// refuses what is broken or too large.
struct TraceBuilder {
  private let lines: LineReader
  private var events: [TouchEvent] = []
  private var validator: TraceValidator = TraceValidator()
  private var seen: Set<Int> = []

  init(lines: LineReader) { self.lines = lines }

  var isEmpty: Bool { events.isEmpty }

  mutating func append(_ event: TouchEvent, line: Int) throws(TraceError) {
    let unlanded = event.touches.filter { seen.insert($0.finger).inserted && $0.phase != .began }
    if !unlanded.isEmpty {
      lines.warn("the recording begins mid-gesture, so a finger lands where it is first seen", line: line)
      let landings = unlanded.map { Touch(finger: $0.finger, phase: .began, position: $0.position) }
      try accept(TouchEvent(time: event.time, touches: landings), line: line)
    }
    var rest = event
    rest.touches.removeAll { touch in touch.phase == .moved && unlanded.contains(touch) }
    if unlanded.isEmpty || !rest.touches.isEmpty { try accept(rest, line: line) }
  }

  private mutating func accept(_ event: TouchEvent, line: Int) throws(TraceError) {
    if let fault = validator.accept(event) ?? excess(in: event) {
      throw TraceError(file: lines.file, line: line, cause: fault)
    }
    events.append(event)
  }

  private func excess(in event: TouchEvent) -> String? {
    if events.count >= TraceLimits.eventsInTrace { return "the trace has over a million events" }
    if validator.down.count > TraceLimits.fingers {
      return "more than \(TraceLimits.fingers) fingers are down"
    }
    if let first = events.first, event.time - first.time >= TraceLimits.duration {
      return "the trace lasts for decades; times must be in seconds"
    }
    return event.touches.contains { $0.position.length > TraceLimits.coordinate }
      ? "a position is far off any screen" : nil
  }

  /// Lifts the fingers that are still down, one frame later.
  consuming func finish(line: Int) -> [TouchEvent] {
    guard let last = events.last, !validator.down.isEmpty else { return events }
    lines.warn("the recording ends mid-gesture, so the fingers lift where they were last seen", line: line)
    let lifts = validator.down.map { Touch(finger: $0.finger, phase: .ended, position: $0.position) }
    return events + [TouchEvent(time: last.time + 1 / [TouchEvent].usualRate, touches: lifts)]
  }
}

extension [Double] {
  var median: Double? { isEmpty ? nil : sorted()[count / 2] }
}

extension [TouchEvent] {
  /// Hertz.
  static var usualRate: Double { 60 }

  /// The median of the seconds between a move and the event before, leaving out equal timestamps.
  var frameTime: Double? {
    zip(self, dropFirst()).filter { $1.isOnlyMoves }.map { $1.time - $0.time }.filter { $0 > 0 }.median
  }

  var rate: Double { frameTime.map { Swift.min(Swift.max(1, (1 / $0).rounded()), 1000) } ?? Self.usualRate }

  var extent: Frame { Frame(around: flatMap { $0.touches.map(\.position) }) }
}
