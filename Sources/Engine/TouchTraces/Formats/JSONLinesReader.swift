import Foundation

struct JSONLinesReader: FormatReader {
  private let lines: LineReader

  init(lines: LineReader) { self.lines = lines }

  func next() throws(TraceError) -> StoredTrace? {
    guard let (text, first) = try nextLine(isHeader: true) else { return nil }
    guard case .header(let version) = first else {
      throw lines.error("an event comes before the header line, {\"touchfuzz\": 1, ...}")
    }
    guard (1...traceFormatVersion).contains(version) else {
      throw lines.error(
        "the file is in format \(version), and this TouchFuzz reads format \(traceFormatVersion)"
          + (version > traceFormatVersion ? "; upgrade TouchFuzz" : ""))
    }
    let header = try lines.decode(EncodedHeader.self, from: text)
    let start = lines.lineNumber
    let device = header.device?.device ?? .iPhone13Pro
    guard device.isPossible else {
      throw lines.error("the device's width, height, scale and rate must be above 0 and under a million")
    }
    var builder = TraceBuilder(lines: lines)
    var last = start
    while let (text, line) = try nextLine(isHeader: false) {
      guard case .event(let event) = line else {
        lines.putBack(text)
        break
      }
      last = lines.lineNumber
      try builder.append(event, line: last)
    }
    guard !builder.isEmpty else {
      throw TraceError(file: lines.file, line: start, cause: "the trace has no events")
    }
    return StoredTrace(
      trace: Trace(device: device, label: header.label, events: builder.finish(line: last)), line: start,
      header: text)
  }

  private func nextLine(isHeader: Bool) throws(TraceError) -> (String, EncodedLine)? {
    guard let text = try lines.nextUncommented() else { return nil }
    do {
      return (text, try lines.decode(EncodedLine.self, from: text))
    } catch {
      let isOpen = text.count { $0 == "{" } > text.count { $0 == "}" }
      guard !isHeader, isOpen, lines.dropIfCutShort() else { throw error }
      return nil
    }
  }
}

extension LineReader {
  /// `text` is the line last read.
  package func decode<Value: Decodable>(_ type: Value.Type, from text: String) throws(TraceError) -> Value {
    do {
      return try decoder.decode(type, from: Data(text.utf8))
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
