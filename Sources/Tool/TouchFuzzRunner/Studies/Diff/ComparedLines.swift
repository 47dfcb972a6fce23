import Instrumentation
import TouchSearch
import TouchTranscripts

/// Which lines of one version ran in a run that could be compared. A spoilt run cannot, so neither can the lines
/// that lead only to a gap, nor those after it.
package struct ComparedLines {
  /// Those with statements.
  package private(set) var compared: Set<Location> = []
  /// Those with touch statements that were not compared.
  private var others: Set<Location> = []

  /// `alsoReached` ran as the code was loaded.
  package init(_ reach: Reach, in map: SourceMap, alsoReached: Set<Int>) {
    func place(_ statement: SourceMap.Statement) -> Location {
      Location(file: map.files[statement.file], line: statement.line)
    }
    var spoilt: Set<Location> = []
    for (index, statement) in map.statements.enumerated() {
      if reach.judged.contains(index) || alsoReached.contains(index) {
        compared.insert(place(statement))
      } else if reach.statements.contains(index) {
        spoilt.insert(place(statement))
      }
    }
    compared.subtract(spoilt)
    others = spoilt.union((map.statements + map.leftOut).filter(\.isTouchCode).map(place)).subtracting(
      compared)
  }

  /// The first line of `files` that the other version does not have, and that was not compared or that such a line
  /// depends on. `elsewhere` were compared through other subjects.
  package func firstChangeLeftOut(in files: [String], against otherFiles: [String], elsewhere: Set<Location>)
    -> Location?
  {
    let leftOut = others.subtracting(elsewhere)
    let names = Dictionary(grouping: leftOut, by: \.file).flatMap { file, places in
      let lines = sourceLines(atPath: file)
      return places.filter { $0.line <= lines.count }.flatMap { Self.words(in: lines[$0.line - 1]) }
    }
    for file in files {
      let statementLines = compared.union(others).filter { $0.file == file }.map(\.line).sorted()
      func isLeftOut(_ line: Int?) -> Bool {
        line.map { leftOut.contains(Location(file: file, line: $0)) } == true
      }
      let changed = changedLines(of: file, against: otherFiles).sorted(by: <).first { line, text in
        if statementLines.contains(line) { return isLeftOut(line) }
        if let name = Self.nameDeclared(in: text) { return names.contains(name) }
        // Such as a case's label, or the second line of a call.
        return !Self.words(in: text).isEmpty
          && (isLeftOut(statementLines.last { $0 < line }) || isLeftOut(statementLines.first { $0 > line }))
      }
      if let changed { return Location(file: file, line: changed.key) }
    }
    return nil
  }

  private static func words(in text: String) -> [Substring] {
    text.split { !$0.isLetter && !$0.isNumber && $0 != "_" }
  }

  private static func nameDeclared(in text: String) -> Substring? {
    text.firstMatch(of: /^[\w@()\s]*?\b(?:let|var|func|class|struct|enum|typealias|import)\s+(\w+)/)?.1
  }
}
