import Foundation

/// Streams the lines of a text file, whatever its byte order mark and line endings.
package final class LineReader {
  package let file: String
  /// Of the line last returned, from 1.
  package private(set) var lineNumber: Int = 0

  /// What was mended or guessed, each kind once, as `file:line: text`.
  package private(set) var warnings: [String] = []

  private var returned: String?
  private var endsWithLineBreak: Bool = true
  private let stream: UnsafeMutablePointer<FILE>
  private var lookahead: [Int32] = []
  private var encoding: Encoding = .utf8
  private var followsCarriageReturn: Bool = false

  /// A tab may end an empty cell, so it stays. Joined files have a byte order mark in the middle.
  private static let padding: CharacterSet = CharacterSet.whitespaces.subtracting(["\t"]).union(["\u{FEFF}"])

  private enum Encoding { case utf8, utf16LittleEndian, utf16BigEndian }

  package init(file: String) throws(TraceError) {
    guard let stream = fopen(file, "rb") else {
      throw TraceError(file: file, line: nil, cause: String(cString: strerror(errno)))
    }
    self.file = file
    self.stream = stream
    let start = [getc(stream), getc(stream), getc(stream)]
    var markLength = 0
    switch (start[0], start[1], start[2]) {
    case (0xEF, 0xBB, 0xBF): markLength = 3
    case (0xFF, 0xFE, _): (encoding, markLength) = (.utf16LittleEndian, 2)
    case (0xFE, 0xFF, _): (encoding, markLength) = (.utf16BigEndian, 2)
    case (1..., 0, _): encoding = .utf16LittleEndian
    case (0, 1..., _): encoding = .utf16BigEndian
    default: break
    }
    if ferror(stream) != 0 {
      throw TraceError(file: file, line: nil, cause: String(cString: strerror(errno)))
    }
    lookahead = start.dropFirst(markLength).reversed()
  }

  deinit { fclose(stream) }

  package func error(_ cause: String) -> TraceError { TraceError(file: file, line: lineNumber, cause: cause) }

  /// The next line that is not blank, without the space around it.
  package func next() throws(TraceError) -> String? {
    if let line = returned.take() { return line }
    while let line = try nextLine() {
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

  private func nextLine() throws(TraceError) -> String? {
    var unit = nextUnit()
    if followsCarriageReturn, unit == 0x0A { unit = nextUnit() }
    guard unit != nil else { return nil }
    lineNumber += 1
    var units: [UInt16] = []
    while let value = unit, value != 0x0A, value != 0x0D {
      guard value != 0 else { throw error("this is not a text file") }
      guard units.count < TraceLimits.bytesInLine else { throw error("the line is longer than 1 MB") }
      units.append(value)
      unit = nextUnit()
    }
    (followsCarriageReturn, endsWithLineBreak) = (unit == 0x0D, unit != nil)
    return encoding == .utf8
      ? String(decoding: units.map { UInt8($0) }, as: UTF8.self) : String(decoding: units, as: UTF16.self)
  }

  private func nextUnit() -> UInt16? {
    guard let first = nextByte() else { return nil }
    if encoding == .utf8 { return first }
    guard let second = nextByte() else { return nil }
    return encoding == .utf16LittleEndian ? second << 8 | first : first << 8 | second
  }

  private func nextByte() -> UInt16? {
    let byte = lookahead.popLast() ?? getc_unlocked(stream)
    return byte == EOF ? nil : UInt16(byte)
  }
}
