import TouchFuzzRunner
import TouchTraces

/// How a report is printed for a person.
package struct TerminalStyle {
  package var isColored: Bool = false
  /// Whether it has histograms, the lines that were never reached, idle checks and slight warnings.
  package var isVerbose: Bool = false
  /// Whether slight warnings are shown in full all the same, as when their check was asked for by name.
  package var showsEveryWarning: Bool = false

  /// Whether traces have every change, and what the subject printed.
  package var showsWholeTraces: Bool = false
  package var isForXcode: Bool = false

  package init() {}

  fileprivate func shows(_ exhibit: Exhibit) -> Bool { !exhibit.isSlight || isVerbose || showsEveryWarning }
}

extension Report where Result: Presentable {
  /// The findings, then a line for each subject, and then the verdict. Findings are in the compiler's form, so
  /// that editors can jump to them.
  ///
  /// The blocks in `printed` have been shown already, and are left out.
  package func terminalText(_ style: TerminalStyle = TerminalStyle(), after printed: [[String]] = [])
    -> String
  {
    var blocks = blocksOfFindings(style).filter { !printed.contains($0) }
    // A change is never slight enough to go unmentioned, and its subject lists it.
    let counted = subjects.flatMap(\.result.exhibits).filter { !style.shows($0) && $0.label != .change }
    let ending = [counted.countLine].compactMap { $0 } + shardedSearches.map(\.message) + [lastLine]
    blocks.append(subjectLines(isVerbose: style.isVerbose) + ending)
    return blocks.map { $0.joined(separator: "\n") + "\n" }.joined(separator: "\n")
  }

  /// The lines of each finding that is shown in full.
  package func blocksOfFindings(_ style: TerminalStyle) -> [[String]] {
    subjects.flatMap { subject in
      subject.result.exhibits.filter(style.shows).map {
        [subject.firstLine(of: $0, style)] + subject.details(of: $0, isWhole: style.showsWholeTraces)
      } + [subject.result.appendix]
    }
    .filter { !$0.isEmpty }
  }

  /// Such as "1 error; 2 of 3 tested, 56% of touch code reached; 1 partly tested (seed 7)".
  package var lastLine: String {
    var parts = subjects.isEmpty ? [] : [Result.total(of: subjects.map(\.result))]
    if isIncomparable, !hasObjection { parts = ["a change was not compared"] }
    parts.append(
      "\(tested.count - partlyTested.count) of \(subjects.count + skipped.count) tested"
        + (touchReach.map { ", \($0.percent)% of touch code reached" } ?? ""))
    if !partlyTested.isEmpty { parts.append("\(partlyTested.count) partly tested") }
    if let unaffected {
      parts.append("\(unaffected.count) not reached by the changes since \(unaffected.reference.printable)")
    }
    if !unreadable.isEmpty { parts.append(unreadable.count.counting("source") + " not read") }
    if wasInterrupted { parts.append("interrupted") }
    let part = shard.map { ", shard \($0)" } ?? ""
    return parts.joined(separator: "; ") + (seed.map { " (seed \($0)\(part))" } ?? "")
  }

  private func subjectLines(isVerbose: Bool) -> [String] {
    var rows = subjects.map { (cells: $0.cells, remarks: $0.remarks(isVerbose: isVerbose)) }
    for subject in skipped {
      let lines = subject.reason.split(separator: "\n").map(\.printable)
      rows.append(
        (
          [subject.subject.description.printable, "not tested", lines.first ?? ""],
          lines.dropFirst().map { "  " + $0 }
        ))
    }
    return zip(columns(rows.map(\.cells)), rows).flatMap { [$0] + $1.remarks }
  }
}

extension [Exhibit] {
  /// Nil if there are none.
  fileprivate var countLine: String? {
    guard !isEmpty else { return nil }
    let kinds = Dictionary(grouping: self, by: \.title).sorted { $0.key < $1.key }.map {
      $0.value.count == 1 ? $0.key : "\($0.value.count) \($0.key)"
    }
    return
      "\(count.counting("slight warning")) (\(kinds.joined(separator: ", "))); --verbose shows \(count == 1 ? "it" : "them")"
  }
}
