import Instrumentation
import TouchFuzzRunner
import TouchTraces

extension SubjectReport {
  /// Spoiling gaps that are named without `--verbose`.
  private static var mostGapsShown: Int { 5 }

  /// The spoiling gaps that were reached, and a count of the others unless `isVerbose`.
  func gapLines(isVerbose: Bool) -> [String] {
    let reached = gaps.filter { !$0.isHarmless && $0.runs > 0 }
    let shown = isVerbose ? reached : Array(reached.prefix(Self.mostGapsShown))
    var lines = shown.map { "  gap: \($0.gap.text); it spoilt \(share(of: $0.runs))" }
    if !shown.isEmpty { lines.append("  " + Gap.advice) }
    lines += result.tallyOfGaps.runsByExcess.sorted(by: <).map {
      "  limit: \($0); it spoilt \(share(of: $1))"
    }

    let harmless = gaps.filter(\.isHarmless)
    let unreached = gaps.filter { !$0.isHarmless && $0.runs == 0 }
    if isVerbose {
      return lines + unreached.map { "  gap, never reached: \($0.gap.text)" }
        + harmless.map { "  harmless gap: \($0.gap.text)" }
    }
    let counts = [
      (reached.count - shown.count, "more that spoilt runs"), (unreached.count, "never reached"),
      (harmless.count, "harmless"),
    ]
    let parts = counts.filter { $0.0 > 0 }.map { "\($0) \($1)" }
    return parts.isEmpty ? lines : lines + ["  gaps: \(parts.joined(separator: ", ")); --verbose lists them"]
  }

  private func share(of runs: Int) -> String {
    let percent = 100 * runs / max(1, result.tallyOfGaps.runs)
    return "\(runs.counting("run")) (\(percent == 0 ? "under 1" : String(percent))%)"
  }
}

extension Gap {
  var text: String { "\(file):\(line): \(reason)".printable }
}

struct EncodedGap: Encodable {
  private let file: String
  private let line: Int
  private let symbol: String
  private let reason: String
  private let harmless: Bool
  private let runs: Int

  init(_ count: GapCount) {
    file = count.gap.file
    line = count.gap.line
    symbol = count.gap.symbol
    reason = count.gap.reason
    harmless = count.isHarmless
    runs = count.runs
  }
}
