import Foundation
import TouchTraces

extension Double {
  /// A share, as "97.5%".
  package var percent: String { (self * 100).text(decimals: 1) + "%" }
}

extension StringProtocol {
  /// With control characters spelled out, so that a subject's text cannot move the cursor or set a colour.
  package var printable: String {
    unicodeScalars.map { $0.properties.generalCategory == .control ? $0.escaped(asASCII: true) : String($0) }
      .joined()
  }

  /// The same for a text of several lines, which stay.
  package var printableLines: String {
    split(separator: "\n", omittingEmptySubsequences: false).map(\.printable).joined(separator: "\n")
  }

  package func padded(to width: Int) -> String {
    self + String(repeating: " ", count: Swift.max(0, width - count))
  }

  /// Broken between words into lines that fit.
  func wrappedWords(within width: Int) -> [String] {
    String(self).split(separator: " ").map(String.init).wrapped(within: width, separator: " ")
  }

  /// With an ellipsis for what does not fit.
  func cut(to width: Int) -> String { count <= width ? String(self) : prefix(width - 1) + "…" }

  package func rightAligned(in width: Int) -> String {
    String(repeating: " ", count: Swift.max(0, width - count)) + self
  }
}

/// Lines up cells in columns, two spaces apart.
package func columns(_ rows: [[String]], indent: String = "") -> [String] {
  var widths: [Int] = []
  for row in rows {
    for (column, cell) in row.enumerated() {
      if column == widths.count { widths.append(0) }
      widths[column] = max(widths[column], cell.count)
    }
  }
  return rows.map { row in
    var line = indent + zip(row, widths).map { $0.padded(to: $1) }.joined(separator: "  ")
    while line.hasSuffix(" ") { line.removeLast() }
    return line
  }
}

extension [String] {
  /// The items, on as few lines as they fit.
  func wrapped(within width: Int, separator: String = ", ") -> [String] {
    reduce(into: []) { lines, item in
      if let last = lines.last, last.count + separator.count + item.count <= width {
        lines[lines.count - 1] += separator + item
      } else {
        lines.append(item)
      }
    }
  }
}
