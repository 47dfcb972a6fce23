import TouchFuzzRunner
import TouchTraces

extension Coverage {
  /// Stretches that the terminal lists for each file. JSON and the page have them all.
  private static let mostStretches: Int = 16

  var inShort: String {
    let (noun, total, count) =
      touchStatements > 0
      ? ("touch statement", touchStatements, touchReached) : ("statement", statements, reached)
    return count == total
      ? "all \(total.counting(noun)) reached" : "\(count.grouped) of \(total.counting(noun)) reached"
  }

  var missedLines: [String] {
    files.flatMap { file in
      [("never reached", false), ("only partly reached", true)].compactMap { title, isPartial -> String? in
        let stretches = file.stretches { $0.isMissed && $0.isPartial == isPartial }
        guard !stretches.isEmpty else { return nil }
        let rest = stretches.count - Self.mostStretches
        return "  \(title): \(file.path.printable):"
          + stretches.prefix(Self.mostStretches).joined(separator: ", ")
          + (rest > 0 ? " and \(rest) more" : "")
      }
    }
  }
}

extension Coverage.File {
  /// Such as "12" and "15-19". Lines with no statement do not break a stretch.
  fileprivate func stretches(where isListed: (Coverage.Line) -> Bool) -> [String] {
    lines.split { !isListed($0) }.map { stretch in
      let first = stretch[stretch.startIndex].number
      let last = stretch[stretch.endIndex - 1].number
      return first == last ? "\(first)" : "\(first)-\(last)"
    }
  }
}
