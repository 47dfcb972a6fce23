import HostSystem
import TouchTraces

/// A baseline on disk: a text that people review, and the file of traces that it names.
package struct BaselineFolder {
  /// Format 1 has its traces as JSON Lines, and format 2 as `CompactTraces`.
  private static let formatVersion: Int = 2
  private static let firstWords: String = "touchfuzz baseline, format "
  private static let digitsInName: Int = 8

  package let path: String

  package init(_ path: String) { self.path = path }

  package var exists: Bool { fileExists(textPath) }

  private var textPath: String { path + "/behavior.txt" }

  /// The file of traces is named by its content and written first. So one rename replaces the baseline, whole
  /// or not at all.
  package func write(_ baseline: Baseline) throws {
    let oldTracesFile = exists ? try Self.readHeader(LineReader(file: textPath)) : nil
    var numbers: [Trace: Int] = [:]
    var distinct: [Trace] = []
    var lines: [String] = []
    for section in baseline.sections {
      let outputs = section.records.flatMap(\.outline.outputs)
      lines += ["", "subject " + section.subject.description.baselineName, "model \(section.modelRevision)"]
      if !outputs.isEmpty { lines.append("outputs " + BaselineText.initialValues(of: outputs)) }
      if section.records.contains(where: { $0.outline.history?.isEmpty == false }) {
        lines.append(BaselineText.historyLine)
      }
      for record in section.records {
        let number = numbers[record.trace] ?? numbers.count + 1
        if numbers.updateValue(number, forKey: record.trace) == nil { distinct.append(record.trace) }
        lines.append("trace \(number): " + (record.trace.label ?? "shrunk").baselineName)
        lines += BaselineText.lines(of: record, initial: outputs).map { "  " + $0 }
      }
    }
    let traces = CompactTraces.text(of: distinct)
    let tracesFile = "traces-\(ContentDigest(traces).hex.prefix(Self.digitsInName)).txt"
    let header = [
      Self.firstWords + String(Self.formatVersion), "traces " + tracesFile,
      "checks " + baseline.checks.map(\.rawValue).joined(separator: " "),
    ]
    try writeWhole(traces, to: path + "/" + tracesFile)
    try writeWhole((header + lines).joined(separator: "\n") + "\n", to: textPath)
    if let oldTracesFile, oldTracesFile != tracesFile { removeFile(path + "/" + oldTracesFile) }
  }

  package func read() throws(TraceError) -> Baseline {
    let lines = try LineReader(file: textPath)
    var text = BaselineText()
    text.traces = try Self.traces(inFile: path + "/" + Self.readHeader(lines))
    while let line = try lines.next() {
      guard text.read(line) else {
        throw lines.error("this is no line of a baseline; restore the file, or delete it and record again")
      }
    }
    let sections = text.baseline.sections
    guard !sections.isEmpty, sections.allSatisfy({ !$0.records.isEmpty }) else {
      throw lines.error("the baseline is cut short")
    }
    return text.baseline
  }

  private static func traces(inFile file: String) throws(TraceError) -> [Trace] {
    if file.hasSuffix(".txt") { return try CompactTraces.read(file: file) }
    return try Trace.load(file, warn: { _ in })
  }

  /// Checks the format, and returns the name of the file of traces.
  private static func readHeader(_ lines: LineReader) throws(TraceError) -> String {
    guard let first = try lines.next(), first.hasPrefix(firstWords),
      let version = Int(first.dropFirst(firstWords.count))
    else { throw lines.error("this is not a baseline that TouchFuzz wrote") }
    guard version <= formatVersion else {
      throw lines.error(
        "the baseline is in format \(version), and this TouchFuzz reads format \(formatVersion); upgrade TouchFuzz"
      )
    }
    guard let name = try lines.next()?.wholeMatch(of: /traces (traces-\w+\.(?:jsonl|txt))/)?.1 else {
      throw lines.error("the line that names the file of traces is missing")
    }
    return String(name)
  }
}
