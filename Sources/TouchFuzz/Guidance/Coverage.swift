/// Which of a subject's statements ever ran. It says what a pass is worth.
package struct Coverage: Sendable {
  package struct Line: Sendable {
    package let number: Int
    package let statements: Int
    package let reached: Int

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

  /// `text` gives the lines of a file.
  package init(_ statements: [(path: String, line: Int, isReached: Bool)], text: (String) -> [String]) {
    files = Dictionary(grouping: statements, by: \.path).sorted { $0.key < $1.key }.map { path, statements in
      let lines = Dictionary(grouping: statements, by: \.line).sorted { $0.key < $1.key }.map {
        Line(number: $0, statements: $1.count, reached: $1.count(where: \.isReached))
      }
      return File(path: path, lines: lines, text: text(path))
    }
  }

  package var statements: Int { files.flatMap(\.lines).reduce(0) { $0 + $1.statements } }
  package var reached: Int { files.flatMap(\.lines).reduce(0) { $0 + $1.reached } }
}
