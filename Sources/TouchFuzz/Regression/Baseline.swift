import Foundation
import TouchTraces

/// Concrete traces, and what each subject did with them. It holds no seed, so no later generator changes it.
package struct Baseline {
  package struct Entry {
    package var trace: Trace
    var behavior: Behavior
  }

  package var subjects: [(name: String, entries: [Entry])] = []
  /// The checks that its findings are from. One that a later TouchFuzz adds is no change in the subject.
  package var checks: [String] = Check.builtIn.map(\.id).filter { $0 != Check.nondeterministicID }

  package static let fileName: String = "behavior.txt"
  private static let formatVersion: Int = 1
  private static let firstWords: String = "touchfuzz baseline, format "

  package init() {}

  package static func exists(in folder: String) -> Bool { access(folder + "/" + fileName, F_OK) == 0 }

  package func entries(of subject: String) -> [Entry]? { subjects.first { $0.name == subject }?.entries }

  // MARK: Writing

  /// The text names the file of traces, which is named by content and written first. So one rename replaces
  /// the baseline, whole or not at all.
  package func write(to folder: String) throws {
    let old =
      Self.exists(in: folder) ? try Self.header(of: LineReader(file: folder + "/" + Self.fileName)) : nil
    var (numbers, traces, lines) = ([Trace: Int](), "", [String]())
    for (name, entries) in subjects {
      let outputs = entries.reduce(into: [String: [Double]]()) {
        $0.merge($1.behavior.outputs) { first, _ in first }
      }
      lines += ["", "subject " + name.escaped] + (outputs.isEmpty ? [] : ["outputs " + outputs.line])
      for entry in entries {
        if numbers[entry.trace] == nil {
          (numbers[entry.trace], traces) = (numbers.count + 1, traces + entry.trace.jsonLines())
        }
        lines.append("trace \(numbers[entry.trace] ?? 0): " + (entry.trace.label ?? "shrunk").escaped)
        lines += entry.behavior.lines.map { "  " + $0 }
      }
    }
    let tracesFile = "traces-\(ContentDigest(traces).hex.prefix(8)).jsonl"
    let header = [
      Self.firstWords + String(Self.formatVersion), "traces " + tracesFile,
      "checks " + checks.joined(separator: " "),
    ]
    try writeWhole(traces, to: folder + "/" + tracesFile)
    try writeWhole((header + lines).joined(separator: "\n") + "\n", to: folder + "/" + Self.fileName)
    if let old, old != tracesFile { unlink(folder + "/" + old) }
  }

  // MARK: Reading

  package init(folder: String) throws(TraceError) {
    let lines = try LineReader(file: folder + "/" + Self.fileName)
    var reader = try TraceReader(file: folder + "/" + Self.header(of: lines))
    var (traces, outputs) = ([Trace](), [String: [Double]]())
    while let stored = try reader.next() { traces.append(stored.trace) }
    while let line = try lines.next() {
      let (word, rest) = (line.prefix { $0 != " " }, line.drop { $0 != " " }.dropFirst())
      if word == "checks" {
        checks = rest.split(separator: " ").map(String.init)
      } else if word == "subject" {
        subjects.append((rest.unescaped, []))
        outputs = [:]
      } else if word == "outputs", let values = [String: [Double]](line: rest) {
        outputs = values
      } else if word == "trace", !subjects.isEmpty, let number = Int(rest.prefix { $0 != ":" }),
        traces.indices.contains(number - 1)
      {
        var behavior = Behavior()
        behavior.outputs = outputs
        subjects[subjects.count - 1].entries.append(Entry(trace: traces[number - 1], behavior: behavior))
      } else {
        guard let count = subjects.last?.entries.count, count > 0,
          subjects[subjects.count - 1].entries[count - 1].behavior.add(line: line)
        else {
          throw lines.error("this is no line of a baseline; restore the file, or delete it and record again")
        }
      }
    }
    guard !subjects.isEmpty, subjects.allSatisfy({ !$0.entries.isEmpty }) else {
      throw lines.error("the baseline is cut short")
    }
  }

  /// Checks the format, and returns the name of the file of traces.
  private static func header(of lines: LineReader) throws(TraceError) -> String {
    guard let first = try lines.next(), first.hasPrefix(firstWords),
      let version = Int(first.dropFirst(firstWords.count))
    else {
      throw lines.error("this is not a baseline that TouchFuzz wrote")
    }
    guard version <= formatVersion else {
      throw lines.error(
        "the baseline is in format \(version), and this TouchFuzz reads format \(formatVersion); upgrade TouchFuzz"
      )
    }
    guard let name = try lines.next()?.wholeMatch(of: /traces (traces-\w+\.jsonl)/)?.1 else {
      throw lines.error("the line that names the file of traces is missing")
    }
    return String(name)
  }
}
