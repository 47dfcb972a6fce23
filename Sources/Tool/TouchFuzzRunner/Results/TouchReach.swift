import TouchTranscripts

/// How much of the touch code of a whole report was reached. A statement that several subjects share counts once.
package struct TouchReach: Sendable {
  /// The percentage below which `fuzz` gives no pass, unless the user names another.
  package static let usualFloor: Int = 50

  package let statements: Int
  package let reached: Int

  /// Nil if there are no touch statements, as when the source is not adapted.
  package init?(of report: Report<some SubjectResult>) {
    var statements: [Location: Int] = [:]
    var reached: [Location: Int] = [:]
    for subject in report.subjects {
      for file in subject.coverage?.files ?? [] {
        for line in file.lines where line.isTouchCode {
          let place = Location(file: file.path, line: line.number)
          statements[place] = max(statements[place] ?? 0, line.statements)
          // What ran in a subject that was not really tested proves nothing.
          if subject.shortfall == nil { reached[place] = max(reached[place] ?? 0, line.reached) }
        }
      }
    }
    for skipped in report.skipped {
      statements.merge(
        Dictionary(skipped.touchStatements.map { ($0, 1) }, uniquingKeysWith: +), uniquingKeysWith: max)
    }
    self.statements = statements.values.reduce(0, +)
    self.reached = reached.values.reduce(0, +)
    guard self.statements > 0 else { return nil }
  }

  /// Rounded down, so that what is below a floor never shows as on it.
  package var percent: Int { 100 * reached / statements }
}

extension Report {
  /// Whether a subject ran a statement on these lines, which are by path.
  func reaches(_ lines: [String: [ClosedRange<Int>]]) -> Bool {
    subjects.flatMap { $0.coverage?.files ?? [] }.contains { file in
      let ranges = lines[file.path] ?? []
      return file.lines.contains { line in line.reached > 0 && ranges.contains { $0.contains(line.number) } }
    }
  }
}
