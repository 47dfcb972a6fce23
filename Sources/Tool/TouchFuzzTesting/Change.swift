import TouchFuzzReports
import TouchFuzzRunner

/// What users would notice between two versions of a subject. Its description says it all in words.
public struct Change: Sendable, CustomStringConvertible {
  /// Some of the undisturbed gestures that were played.
  public struct Gestures: Sendable, CustomStringConvertible {
    /// How many there are.
    public let count: Int
    /// Their kinds, and where they lie in size, speed or heading.
    public let description: String

    /// Whether there are none.
    public var isEmpty: Bool { count == 0 }
  }

  /// Over the undisturbed gestures that both versions recognize. It is negative if recognition comes earlier.
  public struct Latency: Sendable {
    /// Half of the gestures are delayed by no more than this.
    public let median: Duration
    /// Nineteen in twenty are delayed by no more than this.
    public let p95: Duration
  }

  /// Whether nothing at all changed, under hostile gestures too.
  public let isEmpty: Bool
  /// The gestures that only the old version recognizes.
  public let noLongerRecognized: Gestures
  /// The gestures that only the new version recognizes.
  public let newlyRecognized: Gestures
  /// How much later recognition comes.
  public let addedLatency: Latency
  /// The outputs that moved beyond the tolerance, by name.
  public let movedOutputs: [String]
  /// The findings that only the new version has, each as its severity and its check, such as "error stuck".
  public let newFindings: [String]
  /// The findings that only the old version has, in the same form.
  public let fixedFindings: [String]
  /// The whole report.
  public let description: String

  init(_ report: SubjectReport<DiffResult>) {
    let rows = report.result.rows.filter { $0.group != .hostile }
    let delays = rows.flatMap(\.delays).sorted()
    let kinds = report.result.examples.map(\.kind)
    isEmpty = report.result.isUnchanged
    noLongerRecognized = Gestures(rows.map { ($0.group.name, $0.lost, $0.lostCluster) })
    newlyRecognized = Gestures(rows.map { ($0.group.name, $0.gained, $0.gainedCluster) })
    addedLatency = Latency(median: .seconds(delays.quantile(0.5)), p95: .seconds(delays.quantile(0.95)))
    movedOutputs = kinds.reduce(into: []) { names, kind in
      switch kind {
      case .behavior(.output(let name)), .behavior(.rest(let name)):
        if !names.contains(name) { names.append(name) }
      default: break
      }
    }
    newFindings = kinds.compactMap { if case .newFinding(let label) = $0 { label.description } else { nil } }
    fixedFindings = kinds.compactMap {
      if case .fixedFinding(let label) = $0 { label.description } else { nil }
    }
    description = report.changeText
  }
}

extension Change.Gestures {
  fileprivate init(_ groups: [(gesture: String, count: Int, cluster: Cluster?)]) {
    let words = groups.filter { $0.count > 0 }.map { gesture, count, cluster in
      count.counting(gesture + " gesture") + (cluster.map { ", \($0.quantifier) \($0.range)" } ?? "")
    }
    self.init(
      count: groups.reduce(0) { $0 + $1.count },
      description: words.isEmpty ? "none" : words.joined(separator: "; "))
  }
}
