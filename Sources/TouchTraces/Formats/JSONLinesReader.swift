import Foundation

/// A trace as it was read, with what else its header held.
package struct StoredTrace<Extra> {
  package var trace: Trace
  package var extra: Extra
  /// Of the header.
  package var line: Int
}

/// For a reader that wants nothing more from a header.
package struct NoExtra: Decodable {}

/// Reads the traces of a JSON Lines file one at a time. `Extra` decodes further keys of each header.
package struct JSONLinesReader<Extra: Decodable> {
  private let lines: LineReader
  private var current: StoredTrace<Extra>?
  private var validator: TraceValidator = TraceValidator()
  private var hasReadHeader: Bool = false

  package init(file: String) throws(TraceError) { lines = try LineReader(file: file) }

  package mutating func next() throws(TraceError) -> StoredTrace<Extra>? {
    while let text = try lines.next() {
      switch try lines.decode(EncodedLine.self, from: text) {
      case .header(let version):
        let finished = try finish()
        try start(text, version: version)
        if let finished { return finished }
      case .event(let event): try append(event)
      }
    }
    guard hasReadHeader else { throw TraceError(file: lines.file, line: nil, cause: "the file is empty") }
    return try finish()
  }

  private mutating func start(_ text: String, version: Int) throws(TraceError) {
    guard (1...traceFormatVersion).contains(version) else {
      throw lines.error(
        "the file is in format \(version), and this TouchFuzz reads format \(traceFormatVersion)"
          + (version > traceFormatVersion ? "; upgrade TouchFuzz" : ""))
    }
    let header = try lines.decode(EncodedHeader.self, from: text)
    let device = header.device?.device ?? .iPhone13Pro
    guard [device.width, device.height, device.scale, device.rate].allSatisfy({ $0 > 0 && $0 < 1e6 }) else {
      throw lines.error("the device's width, height, scale and rate must be above 0 and under a million")
    }
    let trace = Trace(device: device, label: header.label, events: [])
    current = StoredTrace(
      trace: trace, extra: try lines.decode(Extra.self, from: text), line: lines.lineNumber)
    validator = TraceValidator()
    hasReadHeader = true
  }

  private mutating func append(_ event: TouchEvent) throws(TraceError) {
    guard let count = current?.trace.events.count else {
      throw lines.error("an event comes before the header line, {\"touchfuzz\": 1, ...}")
    }
    if let fault = validator.accept(event) { throw lines.error(fault) }
    guard count < TraceLimits.eventsInTrace else { throw lines.error("the trace has over a million events") }
    guard validator.down.count <= TraceLimits.fingers else {
      throw lines.error("more than \(TraceLimits.fingers) fingers are down")
    }
    guard event.time - (current?.trace.events.first ?? event).time < TraceLimits.duration else {
      throw lines.error("the trace lasts for decades; \"t\" must be in seconds")
    }
    current?.trace.events.append(event)
  }

  private mutating func finish() throws(TraceError) -> StoredTrace<Extra>? {
    guard let finished = current else { return nil }
    current = nil
    guard !finished.trace.events.isEmpty else {
      throw TraceError(file: lines.file, line: finished.line, cause: "the trace has no events")
    }
    return finished
  }
}

extension LineReader {
  /// `text` is the line last read.
  package func decode<Value: Decodable>(_ type: Value.Type, from text: String) throws(TraceError) -> Value {
    do {
      return try JSONDecoder().decode(type, from: Data(text.utf8))
    } catch {
      throw self.error((error as? DecodingError)?.cause ?? "a number is out of range")
    }
  }
}

extension DecodingError {
  /// What is wrong, in the words of the file rather than those of Swift.
  package var cause: String {
    func subject(_ context: Context) -> String {
      context.codingPath.last { $0.intValue == nil }.map { "\"\($0.stringValue)\"" } ?? "the line"
    }
    switch self {
    case .keyNotFound(let key, _): return "\"\(key.stringValue)\" is missing"
    case .valueNotFound(_, let context): return "\(subject(context)) is null"
    case .typeMismatch(let type, let context):
      let names =
        [(Double.self, "a number"), (Int.self, "a whole number"), (String.self, "text")]
        as [(Any.Type, String)]
      return "\(subject(context)) is not \(names.first { $0.0 == type }?.1 ?? "of the right kind")"
    case .dataCorrupted(let context):
      return context.codingPath.isEmpty
        ? "this is not valid JSON, or a number in it is out of range" : context.debugDescription
    @unknown default: return "this is not valid JSON"
    }
  }
}
