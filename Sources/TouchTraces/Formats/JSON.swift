import Foundation

/// A JSON value to write. Unlike `JSONEncoder`, it keeps keys in the order given and does not throw on NaN.
package indirect enum JSON: Sendable {
  case null
  case bool(Bool)
  case integer(Int)
  case number(Double)
  case string(String)
  case array([JSON])
  case object([(key: String, value: JSON)])

  package static func fields(_ pairs: KeyValuePairs<String, JSON>) -> JSON { .object(Array(pairs)) }

  package static func optional(_ text: String?) -> JSON { text.map(JSON.string) ?? .null }

  /// The value on one line.
  package var text: String {
    switch self {
    case .null: "null"
    case .bool(let value): String(value)
    case .integer(let value): String(value)
    case .number(let value): value.isFinite ? value.exactText : "null"
    case .string(let value): Self.quoted(value)
    case .array(let values): "[" + values.map(\.text).joined(separator: ", ") + "]"
    case .object(let pairs):
      "{" + pairs.map { Self.quoted($0.key) + ": " + $0.value.text }.joined(separator: ", ") + "}"
    }
  }

  private static func quoted(_ text: String) -> String {
    var result = "\""
    for scalar in text.unicodeScalars {
      switch scalar {
      case "\"": result += "\\\""
      case "\\": result += "\\\\"
      case "\n": result += "\\n"
      case "\0"..<" ", "\u{7f}", "\u{2028}", "\u{2029}": result += String(format: "\\u%04x", scalar.value)
      default: result.unicodeScalars.append(scalar)
      }
    }
    return result + "\""
  }
}

extension Double {
  /// The shortest text that reads back as this very number.
  package var exactText: String { Int(exactly: self).map(String.init) ?? description }

  /// Of a number of seconds.
  package var milliseconds: String { (self * 1000).text(decimals: 0) + " ms" }

  /// The number for a person to read, with at most `decimals` places.
  package func text(decimals: Int) -> String {
    let unit = pow(10, Double(decimals))
    return abs(self) < 1e12 ? ((self * unit).rounded() / unit).exactText : description
  }
}
