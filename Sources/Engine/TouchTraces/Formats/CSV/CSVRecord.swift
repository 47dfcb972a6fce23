import Foundation

/// The cells of one row, as RFC 4180 has them. A quoted cell may hold separators, doubled quotes and line breaks.
struct CSVRecord {
  /// Without their quotes, or the space around them.
  private(set) var cells: [String] = []
  /// Where the row starts.
  let line: Int

  private static let quote: UInt8 = UInt8(ascii: "\"")
  private static let space: UInt8 = UInt8(ascii: " ")

  /// `text` is the line last read from `lines`. More are read for as long as a quote is open.
  /// A space as the separator stands for any run of spaces.
  init(_ text: String, separator: UInt8, lines: LineReader) throws(TraceError) {
    line = lines.lineNumber
    var rest = Array(text.utf8)[...]
    while true {
      rest = rest.drop { $0 == Self.space }
      var cell = rest.first == Self.quote ? try takeQuoted(from: &rest, lines: lines) : []
      let unquoted = rest.prefix { $0 != separator }
      // Text after the closing quote shows that two stray quotes have swallowed the rows between them.
      if cell.contains(UInt8(ascii: "\n")), unquoted.contains(where: { $0 != Self.space }) {
        throw unclosedQuote(in: lines)
      }
      cell += unquoted
      cells.append(Self.trimmedText(of: cell))
      guard unquoted.endIndex < rest.endIndex else { return }
      rest = rest[(unquoted.endIndex + 1)...]
    }
  }

  /// Empty where the row stops short of the column.
  subscript(column: Int) -> String { column < cells.count ? cells[column] : "" }

  /// Takes the bytes from an opening quote to its closing one, and returns those between.
  private func takeQuoted(from rest: inout ArraySlice<UInt8>, lines: LineReader) throws(TraceError) -> [UInt8]
  {
    var cell: [UInt8] = []
    rest.removeFirst()
    while true {
      guard let byte = rest.popFirst() else {
        guard cell.count <= TraceLimits.bytesInLine, let next = try lines.next() else {
          throw unclosedQuote(in: lines)
        }
        cell.append(UInt8(ascii: "\n"))
        rest = Array(next.utf8)[...]
        continue
      }
      if byte == Self.quote {
        guard rest.first == Self.quote else { return cell }
        rest.removeFirst()
      }
      cell.append(byte)
    }
  }

  private func unclosedQuote(in lines: LineReader) -> TraceError {
    lines.error("a quote opens a cell and is not closed at the end of it", line: line)
  }

  private static func trimmedText(of bytes: [UInt8]) -> String {
    let text = String(decoding: bytes, as: UTF8.self)
    // Trimming is slow, and few cells need it.
    let isPadded = text.first?.isWhitespace == true || text.last?.isWhitespace == true
    return isPadded ? text.trimmingCharacters(in: .whitespacesAndNewlines) : text
  }
}
