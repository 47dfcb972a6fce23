internal import SwiftSyntax

/// Changes to one file's bytes. None adds or removes a line, so the compiler's lines are the user's.
struct Edits {
  private var edits: [(range: Range<Int>, text: String)] = []

  /// Of two insertions at one place, the earlier comes first.
  mutating func insert(_ text: String, at offset: Int) { edits.append((offset..<offset, text)) }

  mutating func replace(_ range: Range<Int>, with text: String) { edits.append((range, text)) }

  mutating func remove(_ node: some SyntaxProtocol) { replace(node.span, with: "") }

  /// The text of `range` with the edits that lie in it. An edit inside a replaced stretch is dropped.
  func render(_ range: Range<Int>, of bytes: [UInt8]) -> String {
    let inside = edits.filter {
      $0.range.lowerBound >= range.lowerBound && $0.range.upperBound <= range.upperBound
    }
    let ordered = inside.sorted {
      ($0.range.lowerBound, $0.range.isEmpty ? 0 : 1, $1.range.count) < (
        $1.range.lowerBound, $1.range.isEmpty ? 0 : 1, $0.range.count
      )
    }
    var result = [UInt8]()
    var offset = range.lowerBound
    for edit in ordered where edit.range.lowerBound >= offset {
      result += bytes[offset..<edit.range.lowerBound]
      result += edit.text.utf8
      result += bytes[edit.range].filter { $0 == 0x0A || $0 == 0x0D }
      offset = edit.range.upperBound
    }
    return String(decoding: result + bytes[offset..<range.upperBound], as: UTF8.self)
  }
}

extension String {
  /// A Swift string literal with this value.
  package var asLiteral: String {
    var text = "\""
    for scalar in unicodeScalars {
      text +=
        scalar.value < 0x20 || scalar == "\"" || scalar == "\\"
        ? "\\u{\(String(scalar.value, radix: 16))}" : String(scalar)
    }
    return text + "\""
  }
}

extension SourceFile {
  /// The path as the compiler reports it. `#sourceLocation` takes no escapes, so what needs one is replaced.
  package var pathInDiagnostics: String {
    String(
      String.UnicodeScalarView(
        path.unicodeScalars.map { $0.value < 0x20 || $0 == "\"" || $0 == "\\" ? "?" : $0 }))
  }

  /// A line that makes the next one count as `line` of this file.
  func locationDirective(line: Int) -> String {
    "\n#sourceLocation(file: \"\(pathInDiagnostics)\", line: \(line))\n"
  }

}
