import TouchFuzzReports

/// What users would notice between two versions of a subject. Its description says it all in words.
public struct Change: Sendable, CustomStringConvertible {
  /// Some of the undisturbed gestures that were played.
  public struct Gestures: Sendable, CustomStringConvertible {
    public let count: Int
    public let description: String

    public var isEmpty: Bool { count == 0 }
  }

  /// Over the undisturbed gestures that both versions recognize. It is negative if recognition comes earlier.
  public struct Latency: Sendable {
    public let median: Duration
    public let p95: Duration
  }

  /// Whether nothing at all changed, under hostile gestures too.
  public let isEmpty: Bool
  public let noLongerRecognized: Gestures
  public let newlyRecognized: Gestures
  public let addedLatency: Latency
  /// The outputs that moved beyond the tolerance, by name.
  public let movedOutputs: [String]
  /// Each as its severity and its check, such as "error stuck".
  public let newFindings: [String]
  public let fixedFindings: [String]
  public let description: String

  init(_ report: SubjectReport) {
    let changes = report.changes ?? Changes()
    let rows = changes.rows.filter { $0.gesture != Changes.hostile }
    func gestures(areLost: Bool) -> Gestures {
      let groups = rows.map { ($0, areLost ? $0.lost : $0.gained) }.filter { $1 > 0 }
      let words = groups.map { row, count in
        count.counting(row.gesture + " gesture")
          + (row.cluster(ofLost: areLost).map { ", \($0.quantifier) \($0.range)" } ?? "")
      }
      return Gestures(
        count: groups.reduce(0) { $0 + $1.1 },
        description: words.isEmpty ? "none" : words.joined(separator: "; "))
    }
    func subjects(of kind: (String) -> Difference.Kind) -> [String] {
      changes.examples.map(\.kind).filter { $0 == kind($0.subject) }.map(\.subject)
    }
    let delays = rows.flatMap(\.delays).sorted()
    (isEmpty, noLongerRecognized, newlyRecognized) = (
      changes.isEmpty, gestures(areLost: true), gestures(areLost: false)
    )
    addedLatency = Latency(median: .seconds(delays.quantile(0.5)), p95: .seconds(delays.quantile(0.95)))
    (movedOutputs, newFindings, fixedFindings) = (
      subjects { .output($0) }, subjects { .newFinding($0) }, subjects { .fixedFinding($0) }
    )
    description = report.changeText
  }
}
