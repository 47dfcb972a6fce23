import Foundation
import Instrumentation
import TouchTraces

/// Which of a subject's statements ever ran. It says what a pass is worth.
package struct Coverage: Sendable {
  package struct Line: Sendable {
    package let number: Int
    package let statements: Int
    package let reached: Int
    package let isTouchCode: Bool

    package var isMissed: Bool { reached < statements }
    /// Such as a `guard` whose `else` never ran.
    package var isPartial: Bool { isMissed && reached > 0 }
  }

  package struct File: Sendable {
    package let path: String
    /// Those with statements on them, in order.
    package let lines: [Line]
    /// Every line of the file.
    package let text: [String]
  }

  package let files: [File]
  /// Those of the statements that a touch could reach, and how many of them ran.
  package let touchStatements: Int
  package let touchReached: Int

  /// A module may hold several subjects. One's code is its `type`, and each type or function that it ever entered.
  ///
  /// Nil if that code has no statements, or the module has too many to track.
  package init?(of reached: Set<Int>, in map: SourceMap, type: String?, alsoReached: Set<Int> = []) {
    guard map.statements.count <= Tracker.statementLimit else { return nil }
    var owners = Set(reached.filter(map.statements.indices.contains).map { map.statements[$0].owner })
    if let type { owners.insert(type) }
    let compiled = map.statements.enumerated().map { index, statement in
      (statement: statement, isReached: reached.contains(index) || alsoReached.contains(index))
    }
    let own = (compiled + map.leftOut.map { ($0, false) }).filter {
      owners.contains($0.statement.owner) && !map.setupFiles.contains($0.statement.file)
    }
    guard !own.isEmpty else { return nil }
    touchStatements = own.count(where: \.statement.isTouchCode)
    touchReached = own.count { $0.statement.isTouchCode && $0.isReached }
    let byPath = Dictionary(grouping: own) { map.files[$0.statement.file] }
    files = byPath.sorted { $0.key < $1.key }.map { path, statements in
      let lines = Dictionary(grouping: statements, by: \.statement.line).sorted { $0.key < $1.key }.map {
        Line(
          number: $0.key, statements: $0.value.count, reached: $0.value.count(where: \.isReached),
          isTouchCode: $0.value.contains(where: \.statement.isTouchCode))
      }
      return File(path: path, lines: lines, text: sourceLines(atPath: path))
    }
  }

  package var statements: Int { files.flatMap(\.lines).reduce(0) { $0 + $1.statements } }
  package var reached: Int { files.flatMap(\.lines).reduce(0) { $0 + $1.reached } }
}

/// Empty if the file has gone.
package func sourceLines(atPath path: String) -> [String] {
  let text = (try? readText(atPath: path)) ?? ""
  return text.split(omittingEmptySubsequences: false) { $0 == "\n" || $0 == "\r\n" || $0 == "\r" }.map(
    String.init)
}
