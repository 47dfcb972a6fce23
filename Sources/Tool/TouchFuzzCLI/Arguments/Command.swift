import TouchFuzzReports
import TouchFuzzRunner

struct Option: Sendable {
  let name: String
  /// What its value is called in the help. Nil for a flag.
  let value: String?
  let help: String

  init(_ name: String, _ value: String? = nil, help: String) {
    self.name = name
    self.value = value
    self.help = help
  }
}

/// A subcommand. Parsing and help are both made from this.
struct Command: Sendable {
  let name: String
  let operands: String
  let summary: String
  let options: [Option]
  let example: String
  let run: @MainActor (Arguments) throws -> ExitStatus

  var readsSource: Bool { options.contains { [Option.className.name, Option.setup.name].contains($0.name) } }

  var help: String {
    let rows = (options + [.help]).map { [$0.name + ($0.value.map { " " + $0 } ?? ""), $0.help] }
    let lines =
      [
        "usage: touchfuzz \(name) \(operands)" + (options.isEmpty ? "" : " [options]"), "", summary, "",
        "options:",
      ]
      + columns(rows, indent: "  ") + ["", "example: touchfuzz \(name) \(example)"]
    return lines.joined(separator: "\n") + "\n"
  }
}
