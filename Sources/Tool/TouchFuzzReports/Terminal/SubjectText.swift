import HostSystem
import TouchFuzzRunner
import TouchTraces

extension SubjectReport where Result: Presentable {
  /// Characters of a line that the subject printed.
  private static var longestOutputLine: Int { 200 }

  private static var widestAdvice: Int { 98 }

  /// Its name, what it came to, and on what grounds.
  var cells: [String] {
    let name = subject.description.printable
    if let shortfall { return [name, "not tested", shortfall.text.printable] }
    let figures = [result.figures, coverage?.inShort].compactMap { $0 }.joined(separator: ", ")
    return [
      name, isPartlyTested ? result.verdictIfPartlyTested : result.verdict,
      ([figures] + hindrances).joined(separator: "; "),
    ]
  }

  /// The lines under its own.
  func remarks(isVerbose: Bool) -> [String] {
    var lines = construction.map { ["  built as: \($0.printable)"] } ?? []
    if result.stop == .interrupted, !result.failures.isEmpty {
      lines.append("  note: interrupted, so findings may be neither shrunk nor confirmed")
    }
    lines += result.notes.filter { isVerbose || !$0.isDetail }.map { "  note: \($0.text.printable)" }
    lines += gapLines(isVerbose: isVerbose)
    lines += accepted.map { "  accepted: \($1.check) in \($1.function): \($1.reason)".printable }
    lines += result.table + result.blindSpots.map { "  " + $0.printable }
    return isVerbose ? lines + (coverage?.missedLines ?? []) + result.histogram : lines
  }

  /// For a subject that is reported by itself, as in a test.
  package func summaryLines(seed: UInt64? = nil, isVerbose: Bool = false) -> [String] {
    let cells = cells
    let line = "\(cells[0]): " + cells.dropFirst().filter { !$0.isEmpty }.joined(separator: "; ")
    return [line + (seed.map { " (seed \($0))" } ?? "")] + remarks(isVerbose: isVerbose)
  }

  package func firstLine(of exhibit: Exhibit, _ style: TerminalStyle = TerminalStyle()) -> String {
    if style.isForXcode, let location = exhibit.location, fileExists(location.file) {
      let level =
        exhibit.label.isError
        ? "error" : exhibit.severity == .warning && exhibit.label != .fixedFinding ? "warning" : "note"
      return "\(location.file.absolutePath.printable):\(location.line):1: \(level): \(exhibit.headline)"
    }
    let place = (exhibit.location?.description ?? subject.description).printable
    guard style.isColored else { return "\(place): \(exhibit.label): \(exhibit.headline)" }
    let bold = "\u{1B}[1m"
    let tint = exhibit.label.isError ? "\u{1B}[31m" : "\u{1B}[33m"
    let plain = "\u{1B}[0m"
    return "\(bold)\(place): \(tint)\(exhibit.label):\(plain)\(bold) \(exhibit.headline)\(plain)"
  }

  /// All that follows an exhibit's first line. With `isWhole`, its trace has every change and every print.
  package func details(of exhibit: Exhibit, isWhole: Bool = false) -> [String] {
    var lines = exhibit.drawn.map { ["  drawn: " + $0.printable] } ?? []
    lines += traceLines(of: exhibit, isWhole: isWhole)
    for text in [exhibit.recipe.map { "To see it: " + $0 } ?? "", exhibit.advice] where !text.isEmpty {
      lines += text.printable.wrappedWords(within: Self.widestAdvice).map { "  " + $0 }
    }
    if let command = replayCommand(for: exhibit) { lines.append("  replay: " + command) }
    return lines
  }

  func traceLines(of exhibit: Exhibit, isWhole: Bool = false) -> [String] {
    let situation = exhibit.trial.conditions.situation.lines.map { "    with  " + $0.printable }
    let rows =
      exhibit.pair.map { TraceTable.lines(of: $0, message: exhibit.message, isWhole: isWhole) }
      ?? TraceTable.lines(
        of: exhibit.trial, exhibit.transcript, around: exhibit.event, message: exhibit.message,
        isWhole: isWhole)
    let table = situation + rows
    var last = (exhibit.lastOutput ?? "").split(separator: "\n").map(String.init)
    // The table has what was printed before the fatal turn.
    let shown = isWhole ? exhibit.transcript.prints.map(\.text) : []
    last.removeFirst((0...last.count).last { Array(shown.suffix($0)) == Array(last.prefix($0)) } ?? 0)
    guard !last.isEmpty else { return table }
    return table + ["  last output:"] + last.map { "    | " + $0.prefix(Self.longestOutputLine).printable }
  }
}
