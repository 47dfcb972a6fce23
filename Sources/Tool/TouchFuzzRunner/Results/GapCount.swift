import Instrumentation
import TouchSearch

/// A gap in a subject's code, and how often it was reached.
package struct GapCount: Sendable {
  package let gap: Gap
  package let isHarmless: Bool
  /// The runs that reached it. A spoiling gap spoilt them.
  package let runs: Int
}

extension Tally {
  /// The gaps that runs reached, most often first, and then the others of the files in `files`.
  package func gaps(in map: SourceMap?, files: Set<String>) -> [GapCount] {
    let unreached = (map?.spoilingGaps ?? []).filter { runsBySpoilingGap[$0] == nil }
    let spoiling = (runsBySpoilingGap.keys + unreached).map {
      GapCount(gap: $0, isHarmless: false, runs: runsBySpoilingGap[$0] ?? 0)
    }
    let harmless = (map?.harmlessGaps ?? []).enumerated().map { index, gap in
      GapCount(gap: gap, isHarmless: true, runs: runsByHarmlessGap[index] ?? 0)
    }
    return (spoiling + harmless).filter { $0.runs > 0 || files.contains($0.gap.file) }.sorted {
      (-$0.runs, $0.gap.file, $0.gap.line, $0.gap.symbol) < (
        -$1.runs, $1.gap.file, $1.gap.line, $1.gap.symbol
      )
    }
  }
}
