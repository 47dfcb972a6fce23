import TouchTraces

/// Keeps a subject's part of a baseline under 200 kB, since people commit and review it.
struct BaselineBudget {
  /// Bytes of its records. A first recording leaves room for what a change will add.
  private static let most: (atFirst: Int, later: Int) = (180_000, 195_000)
  /// Bytes of a record's line of heading, beside its label, and of the indent and the break of each other line.
  private static let margins: (heading: Int, line: Int) = (12, 3)

  private let kept: [Baseline.Record]

  /// What is `kept` from an earlier recording stays, whatever its size.
  init(beside kept: [Baseline.Record]) { self.kept = kept }

  /// In order. The largest are left out, but never the smallest that shows a finding.
  func indicesThatFit(among records: [Baseline.Record]) -> [Int] {
    let sizes = records.map(Self.size)
    var room = (kept.isEmpty ? Self.most.atFirst : Self.most.later) - kept.map(Self.size).reduce(0, +)
    var shown = Set(kept.flatMap(\.findings))
    var fitting: [Int] = []
    for index in records.indices.sorted(by: { sizes[$0] < sizes[$1] })
    where sizes[index] <= room || !shown.isSuperset(of: records[index].findings) {
      room -= sizes[index]
      shown.formUnion(records[index].findings)
      fitting.append(index)
    }
    return fitting.sorted()
  }

  private static func size(of record: Baseline.Record) -> Int {
    let heading = margins.heading + (record.trace.label ?? "").baselineName.utf8.count
    let lines = BaselineText.lines(of: record, initial: []).map { $0.utf8.count + margins.line }
    return CompactTraces.line(of: record.trace).utf8.count + heading + lines.reduce(0, +)
  }
}
