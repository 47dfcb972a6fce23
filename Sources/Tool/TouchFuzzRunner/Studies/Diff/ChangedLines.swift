import Instrumentation
import TouchTranscripts

extension Coverage {
  /// The lines of touch code that no run reached and that the old version, made of `oldFiles`, did not have.
  package func missedLines(changedSince oldFiles: [String]) -> [Location] {
    files.flatMap { file -> [Location] in
      let changed = changedLines(of: file.path, against: oldFiles)
      return file.lines.filter { $0.isTouchCode && $0.isMissed && changed[$0.number] != nil }
        .map { Location(file: file.path, line: $0.number) }
    }
  }
}

/// The text of each line of a file that the other version, made of `otherFiles`, does not have, by its number.
func changedLines(of path: String, against otherFiles: [String]) -> [Int: String] {
  let lines = sourceLines(atPath: path).map(withoutComment)
  let others = counterpart(of: path, among: otherFiles).map(sourceLines)?.map(withoutComment) ?? []
  // New indentation is no change.
  func squeezed(_ line: String) -> String { line.filter { !$0.isWhitespace } }
  var changed: [Int: String] = [:]
  for case .insert(let offset, _, _) in lines.map(squeezed).difference(from: others.map(squeezed)) {
    changed[offset + 1] = lines[offset]
  }
  return changed
}

/// After a quotation mark, two slashes may be part of a text, and so they stay.
private func withoutComment(_ line: String) -> String {
  guard let start = line.firstRange(of: "//")?.lowerBound, !line[..<start].contains("\"") else { return line }
  return String(line[..<start])
}

/// Two versions lie in different folders, and two single files may have any names.
private func counterpart(of path: String, among others: [String]) -> String? {
  func sharedEnding(_ other: String) -> Int {
    zip(path.split(separator: "/").reversed(), other.split(separator: "/").reversed()).prefix { $0 == $1 }
      .count
  }
  let nearest = others.max { sharedEnding($0) < sharedEnding($1) }
  return others.count == 1 ? nearest : nearest.flatMap { sharedEnding($0) > 0 ? $0 : nil }
}
