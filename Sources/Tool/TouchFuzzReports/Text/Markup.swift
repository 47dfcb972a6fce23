extension StringProtocol {
  /// As the text of an XML or HTML element or attribute. XML cannot hold most control characters, so they are
  /// spelled out.
  var markupEscaped: String {
    unicodeScalars.map { scalar in
      switch scalar {
      case "&": "&amp;"
      case "<": "&lt;"
      case ">": "&gt;"
      case "\"": "&quot;"
      case "'": "&#39;"
      case "\n": "&#10;"
      case "\0"..<" ", "\u{FFFE}", "\u{FFFF}": scalar.escaped(asASCII: true)
      default: String(scalar)
      }
    }.joined()
  }
}

/// An element. Attribute values are escaped here, and `content` is markup already.
func element(_ name: String, _ attributes: KeyValuePairs<String, String> = [:], _ content: String? = nil)
  -> String
{
  let start = name + attributes.map { " \($0.key)=\"\($0.value.markupEscaped)\"" }.joined()
  return content.map { "<\(start)>\($0)</\(name)>" } ?? "<\(start)/>"
}
