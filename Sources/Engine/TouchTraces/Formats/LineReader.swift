import Foundation

/// Hands out the lines of a text file, whatever its line endings, and knows which line it is on.
package final class LineReader {
  package let file: String
  /// Of the line last returned, from 1.
  package private(set) var lineNumber: Int = 0

  /// What was mended or guessed, each kind once, as `file:line: text`.
  package private(set) var warnings: [String] = []

  /// One serves every line, since making one is slow.
  let decoder: JSONDecoder = JSONDecoder()

  private var unread: Substring.UTF8View
  private var returned: String?
  private var endsWithLineBreak: Bool = true

  /// A tab may end an empty cell, so it stays. Joined files have a byte order mark in the middle.
  private static let padding: CharacterSet = CharacterSet.whitespaces.subtracting(["\t"]).union(["\u{FEFF}"])

  package convenience init(file: String) throws(TraceError) {
    self.init(text: try readText(atPath: file), called: file)
  }

  /// `lineNumber` is that of the line before the text.
  package init(text: String, called name: String, lineNumber: Int = 0) {
    file = name
    unread = text[...].utf8
    self.lineNumber = lineNumber
  }

  /// A reader that goes on from here, and leaves this one where it is.
  func lookingAhead() -> LineReader {
    let ahead = LineReader(text: "", called: file)
    ahead.catchUp(with: self)
    return ahead
  }

  /// Moves to where another reader of the same text is.
  func catchUp(with other: LineReader) {
    lineNumber = other.lineNumber
    unread = other.unread
    returned = other.returned
    endsWithLineBreak = other.endsWithLineBreak
  }

  package func error(_ cause: String) -> TraceError { TraceError(file: file, line: lineNumber, cause: cause) }

  func error(_ cause: String, line: Int) -> TraceError { TraceError(file: file, line: line, cause: cause) }

  /// The next line that is not blank, without the space around it.
  package func next() throws(TraceError) -> String? {
    if let line = returned.take() { return line }
    while let line = try nextLine() {
      // Trimming is slow, and few lines need it.
      if Self.isVisible(line.utf8.first), Self.isVisible(line.utf8.last) { return line }
      let trimmed = line.trimmingCharacters(in: Self.padding)
      if !trimmed.allSatisfy(\.isWhitespace) { return trimmed }
    }
    return nil
  }

  func nextUncommented() throws(TraceError) -> String? {
    while let line = try next() {
      if !line.hasPrefix("#") { return line }
    }
    return nil
  }

  /// Makes `line`, the last one read, the next as well.
  func putBack(_ line: String) { returned = line }

  func warn(_ text: String, line: Int?) {
    if !warnings.contains(where: { $0.hasSuffix(text) }) {
      warnings.append(TraceError(file: file, line: line, cause: text).description)
    }
  }

  /// Whether the line last read, which is broken, is the last and was never finished. If so, it warns.
  func dropIfCutShort() -> Bool {
    if !endsWithLineBreak { warn("the last line is cut short, so it was left out", line: lineNumber) }
    return !endsWithLineBreak
  }

  private static func isVisible(_ byte: UInt8?) -> Bool {
    byte.map { (UInt8(ascii: "!")...UInt8(ascii: "~")).contains($0) } ?? false
  }

  private func nextLine() throws(TraceError) -> String? {
    guard !unread.isEmpty else { return nil }
    lineNumber += 1
    let line = unread.prefix { $0 != UInt8(ascii: "\n") && $0 != UInt8(ascii: "\r") }
    guard !line.contains(0) else { throw error(TraceError.unknownEncoding) }
    guard line.count <= TraceLimits.bytesInLine else { throw error("the line is longer than 1 MB") }
    unread = unread[line.endIndex...]
    endsWithLineBreak = !unread.isEmpty
    unread = unread.dropFirst(unread.starts(with: "\r\n".utf8) ? 2 : 1)
    return String(Substring(line))
  }
}
