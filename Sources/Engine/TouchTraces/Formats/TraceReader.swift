import Foundation

/// Reads the traces of one format, one at a time.
protocol FormatReader {
  mutating func next() throws(TraceError) -> StoredTrace?
}

/// A trace as it was read.
package struct StoredTrace {
  package var trace: Trace
  /// Where it starts in its file.
  package var line: Int
  /// Its header line, if it is from JSON Lines, for the keys that others add.
  package var header: String?
}

/// Reads a file of traces in any format, which it tells from the content. It holds one trace at a time.
package struct TraceReader {
  package let lines: LineReader
  private var format: any FormatReader

  /// Lines of titles and banners that may come before the first that shows the format.
  private static let longestPreamble: Int = 100

  /// `unitsPerPoint` is for recordings in a device's own units. With nil it is worked out, or guessed.
  package init(file: String, unitsPerPoint: Double? = nil) throws(TraceError) {
    try self.init(LineReader(file: file), unitsPerPoint: unitsPerPoint)
  }

  package init(_ lines: LineReader, unitsPerPoint: Double? = nil) throws(TraceError) {
    self.lines = lines
    format = try Self.format(of: lines, unitsPerPoint: unitsPerPoint)
  }

  /// Reads as far as the first line that shows the format.
  private static func format(of lines: LineReader, unitsPerPoint: Double?) throws(TraceError)
    -> any FormatReader
  {
    var preamble: [(text: String, line: Int)] = []
    var tentativeHeader: CSVHeader?
    while preamble.count < longestPreamble, let line = try lines.next() {
      if line.drop(while: \.isWhitespace).hasPrefix("{") {
        if (unitsPerPoint ?? 1) != 1 {
          lines.warn("JSON Lines is in points, so the scale was not applied", line: nil)
        }
        lines.putBack(line)
        return JSONLinesReader(lines: lines)
      }
      if let header = tentativeHeader?.fitted(to: line, lines: lines) {
        lines.putBack(line)
        return try CSVReader(lines: lines, header: header, unitsPerPoint: unitsPerPoint)
      }
      if line.hasPrefix("#") {
        tentativeHeader = CSVHeader(commented: line, line: lines.lineNumber) ?? tentativeHeader
        continue
      }
      preamble.append((line, lines.lineNumber))
      if let header = CSVHeader(line, lines: lines) {
        guard header.isTentative else {
          warnOfRows(in: preamble, above: header, lines: lines)
          return try CSVReader(lines: lines, header: header, unitsPerPoint: unitsPerPoint)
        }
        tentativeHeader = header
      } else if let dialect = KernelDialect(firstLine: line) {
        lines.putBack(line)
        return KernelLogReader(lines: lines, dialect: dialect, unitsPerPoint: unitsPerPoint)
      } else if let header = tentativeHeader, line.first?.isNumber == true {
        // Passing over it would lose a row in silence.
        throw lines.error(
          "the row does not have the \(header.names.count) cells that line \(header.line) names")
      }
    }
    throw unknownFormat(after: preamble, lines: lines)
  }

  private static func warnOfRows(
    in preamble: [(text: String, line: Int)], above header: CSVHeader, lines: LineReader
  ) {
    let nothing = LineReader(text: "", called: "")
    guard let row = preamble.first(where: { header.fitted(to: $0.text, lines: nothing) != nil }) else {
      return
    }
    lines.warn("rows above the header were left out", line: row.line)
  }

  private static func unknownFormat(after preamble: [(text: String, line: Int)], lines: LineReader)
    -> TraceError
  {
    guard let first = preamble.first else {
      return TraceError(file: lines.file, line: nil, cause: "the file is empty")
    }
    let cause = "this is not JSON Lines, evemu, getevent, or CSV with the columns t, x and y"
    for (text, line) in preamble {
      if let role = CSVHeader.missingRole(in: text) {
        return lines.error("\(cause): no column here is known as \(role.rawValue); call one so", line: line)
      }
    }
    return lines.error(cause, line: first.line)
  }

  package mutating func next() throws(TraceError) -> StoredTrace? { try format.next() }

  /// What was mended or guessed so far, each as `file:line: text`.
  package var warnings: [String] { lines.warnings }
}

extension Trace {
  /// The traces of a file in JSON Lines, CSV, evemu's format or `getevent`'s.
  ///
  /// `unitsPerPoint` is for the last three. By default CSV is in points, and for the others it comes from the file's
  /// own ranges, or is a guess.
  /// `warn` hears what was mended or guessed.
  public static func load(
    _ file: String, unitsPerPoint: Double? = nil, warn: (String) -> Void = { print("warning: " + $0) }
  ) throws(TraceError) -> [Trace] {
    var reader = try TraceReader(file: file, unitsPerPoint: unitsPerPoint)
    var traces = [Trace]()
    while let stored = try reader.next() { traces.append(stored.trace) }
    for warning in reader.warnings { warn(warning) }
    return traces
  }
}
