import SourceAdapter
import SourceMarks
import TouchFuzz

/// Where the marked statements of one compiled library lie.
struct SourceMap {
  let statements: [MarkedStatement]
  let files: [SourceFile]
  /// The setup file's own statements are no part of a subject.
  let setupPath: String?

  /// A library may hold several subjects. One's code is its class, and each type or function that it ever entered.
  func coverage(of reached: Set<Int>, className: String?) -> Coverage? {
    guard statements.count <= Tracker.statementLimit else { return nil }
    var owners = Set(reached.filter(statements.indices.contains).map { statements[$0].owner })
    if let name = className?.split(separator: ".").last { owners.insert(String(name)) }
    let own = statements.enumerated().filter { owners.contains($1.owner) && $1.path != setupPath }
    guard !own.isEmpty else { return nil }
    return Coverage(own.map { ($1.path, $1.line, reached.contains($0)) }) { path in
      files.first { $0.path == path }?.lines ?? []
    }
  }
}
