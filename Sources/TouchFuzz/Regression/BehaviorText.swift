import Foundation

// A behaviour in a baseline: a line a step, so that a change to one is a change to one line.
extension Behavior {
  var lines: [String] {
    let steps = steps.map { step in
      "\(step.time.milliseconds) \(step.state.name)" + (step.count > 1 ? " x\(step.count)" : "")
        + (step.recognizer.isEmpty ? "" : " by " + step.recognizer.escaped)
        + (step.values.isEmpty ? "" : ": " + step.values.line)
    }
    return (recognition.map { ["recognized at \($0.milliseconds)"] } ?? []) + steps
      + findings.map { "finding " + $0 }
  }

  /// Returns false if it is no such line.
  mutating func add(line: String) -> Bool {
    if let time = line.wholeMatch(of: /recognized at (-?\d+) ms/).flatMap({ Double($0.1) }) {
      recognition = time / 1000
    } else if line.hasPrefix("finding ") {
      findings.append(String(line.dropFirst("finding ".count)))
    } else {
      guard let match = line.wholeMatch(of: /(-?\d+) ms ([a-z]+)(?: x(\d+))?(?: by ([^:]+))?(?:: (.+))?/),
        let time = Double(match.1),
        let state = RecognizerState.allCases.first(where: { $0.name == match.2 }),
        let values = [String: [Double]](line: match.5 ?? "")
      else { return false }
      steps.append(
        Step(
          recognizer: match.4?.unescaped ?? "", state: state, count: match.3.flatMap { Int($0) } ?? 1,
          time: time / 1000, values: values))
    }
    return true
  }
}

extension [String: [Double]] {
  var line: String {
    sorted { $0.key < $1.key }.map { "\($0.key.escaped(keeping: ":")) = \($0.value.text)" }.joined(
      separator: "; ")
  }

  init?(line: Substring) {
    self = [:]
    for item in line.split(separator: "; ") {
      let parts = item.split(separator: " = ")
      guard parts.count == 2 else { return nil }
      let words = parts[1] == "nil" ? [] : parts[1].split { "(), ".contains($0) }
      let numbers = words.compactMap { Double($0) }
      guard numbers.count == words.count else { return nil }
      self[parts[0].unescaped] = numbers
    }
  }
}

extension StringProtocol {
  /// With what would end a name in a baseline percent-encoded.
  var escaped: String { escaped(keeping: "") }

  fileprivate func escaped(keeping kept: String) -> String {
    let special = CharacterSet(charactersIn: "%:;=").subtracting(CharacterSet(charactersIn: kept)).union(
      .controlCharacters
    ).union(.newlines)
    return unicodeScalars.enumerated().map { index, scalar in
      let isAtEdge = scalar == " " && (index == 0 || index == unicodeScalars.count - 1)
      return special.contains(scalar) || isAtEdge
        ? String(scalar).utf8.map { String(format: "%%%02X", $0) }.joined() : String(scalar)
    }.joined()
  }

  var unescaped: String { removingPercentEncoding ?? String(self) }
}
