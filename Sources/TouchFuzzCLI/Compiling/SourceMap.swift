import SourceAdapter
import SourceMarks
import TouchFuzz

/// Where the marked statements of one compiled library lie.
struct SourceMap {
  let statements: [MarkedStatement]
  /// Those that ran as the library was loaded.
  let reachedOnLoading: Set<Int>
  /// Of the whole source, not the slice.
  let index: SourceIndex
  /// The setup file's own statements are no part of a subject.
  let setupPath: String?

  /// A library may hold several subjects. One's code is its class, and each type or function that it ever entered.
  func coverage(of reached: Set<Int>, className: String?) -> Coverage? {
    guard statements.count <= Tracker.statementLimit else { return nil }
    var owners = Set(reached.filter(statements.indices.contains).map { statements[$0].owner })
    if let className { owners.insert(className) }
    let compiled = statements.enumerated().map { ($1, reached.contains($0) || reachedOnLoading.contains($0)) }
    // What only the app would call was not even compiled.
    let lines = Set(statements.map { Finding.Location(file: $0.path, line: $0.line) })
    let leftOut = index.recognizers.filter { recognizer in
      owners.contains(recognizer.name) && statements.contains { $0.path == recognizer.file.path }
    }
    .flatMap(\.statements).filter { !lines.contains(Finding.Location(file: $0.path, line: $0.line)) }

    let own = (compiled + leftOut.map { ($0, false) }).filter {
      owners.contains($0.0.owner) && $0.0.path != setupPath
    }
    guard !own.isEmpty else { return nil }
    return Coverage(own.map { ($0.path, $0.line, $1) }) { path in
      index.files.first { $0.path == path }?.lines ?? []
    }
  }
}
