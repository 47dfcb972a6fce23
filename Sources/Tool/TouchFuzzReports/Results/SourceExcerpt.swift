import TouchFuzzRunner
import TouchTranscripts

/// The lines of source round a finding.
struct SourceExcerpt {
  private static let linesBefore: Int = 8
  private static let linesAfter: Int = 4
  /// Characters. Only generated code has more.
  private static let longestLine: Int = 1000

  let location: Location
  /// Without the indentation that they share.
  let lines: [(number: Int, text: String)]

  /// Nil if there is no such line.
  init?(around location: Location?) {
    guard let location else { return nil }
    let window = location.line - Self.linesBefore...location.line + Self.linesAfter
    let all = zip(1..., sourceLines(atPath: location.file)).filter { window.contains($0.0) }
      .map { ($0, $1.replacing("\t", with: "  ")) }
    guard all.contains(where: { $0.0 == location.line }) else { return nil }
    let indent =
      all.filter { !$1.allSatisfy(\.isWhitespace) }.map { $1.prefix { $0 == " " }.count }.min() ?? 0
    self.location = location
    lines = all.map { ($0, $1.dropFirst(indent).printable.cut(to: Self.longestLine)) }
  }

  /// With the finding's line marked.
  var text: [String] { lines.map { $1 + ($0 == location.line ? "  // <-- here" : "") } }
}
