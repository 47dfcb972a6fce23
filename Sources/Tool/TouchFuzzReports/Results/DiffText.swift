import TouchFuzzRunner
import TouchTraces

extension DiffResult: Presentable {
  package var verdict: String {
    switch presence {
    case .added: "new"
    case .removed: "gone"
    case .inBoth: isUnchanged ? "no change" : "changed"
    }
  }

  /// Such as "212 of 4,000 gestures differ".
  package var figures: String? {
    guard presence == .inBoth else { return nil }
    let changed = rows.reduce(0) { $0 + $1.changed }
    let all = rows.reduce(0) { $0 + $1.runs.count }
    if isUnchanged { return all.counting("gesture") }
    return changed == 0 ? "its findings differ" : "\(changed.grouped) of \(all.counting("gesture")) differ"
  }

  /// One edit shows in many ways. After the first, a change is only shown in full if it is the first call that came or went, or tells
  /// of another threshold.
  package var exhibits: [Exhibit] {
    var told: [Example] = []
    return examples.map { example in
      var exhibit = Exhibit(example)
      guard exhibit.label == .change else { return exhibit }
      let isFirstCall = example.isOfCall && !told.contains(where: \.isOfCall)
      let isNews = example.boundary.map { boundary in !told.contains { $0.boundary?.isLike(boundary) == true }
      }
      exhibit.isSlight = !(isNews ?? (told.isEmpty || isFirstCall))
      told.append(example)
      return exhibit
    }
  }

  package var blindSpots: [String] {
    Dictionary(grouping: unreachedChanges, by: \.file).sorted { $0.key < $1.key }.map { file, places in
      "changed, and never reached: \(file):" + places.map { String($0.line) }.joined(separator: ", ")
    }
  }

  package var histogram: [String] { examples.contains { $0.boundary != nil } ? gestureTable : [] }

  /// Where a threshold was found, ranges of sizes would only blur it.
  package var table: [String] {
    var named: Set<String> = []
    let others = zip(examples, exhibits).filter { example, exhibit in
      exhibit.label == .change && (example.kind.about.isEmpty || named.insert(example.kind.about).inserted)
        && exhibit.isSlight
    }.map { "  also: " + $1.message.printable }
    // The rows of a list may all differ alike.
    var seen: Set<String> = []
    return others.filter { seen.insert($0).inserted }
      + (examples.contains { $0.boundary != nil } ? [] : gestureTable)
  }

  /// A line for each way in which a gesture changed, and one for those that did not.
  private var gestureTable: [String] {
    guard !isUnchanged else { return [] }
    let unchanged = rows.filter { $0.changed == 0 }.map(\.group.name)
    return columns(rows.flatMap { row in row.sentences.map { [row.group.name, $0] } }, indent: "  ")
      + (unchanged.isEmpty ? [] : ["  unchanged: " + unchanged.joined(separator: ", ")])
  }

  package func encode(into subject: inout EncodedSubject) {
    subject.changed = !isUnchanged
    subject.presence = presence.rawValue
    subject.gestures = rows.map(EncodedGesture.init)
    subject.changes = zip(examples, subject.findings).map {
      EncodedChange(
        kind: $0.kind.name, about: $0.kind.about, example: $1,
        boundary: $0.boundary.map { EncodedBoundary(measure: $0.measure.rawValue, old: $0.old, new: $0.new) })
    }
    subject.unreachedChanges = unreachedChanges.map(\.description)
    subject.findings = []
  }

  package static func total(of results: [DiffResult]) -> String {
    results.allSatisfy(\.isUnchanged) ? "no change" : "\(results.count { !$0.isUnchanged }) changed"
  }
}

extension DiffResult.Example {
  fileprivate var isOfCall: Bool { if case .behavior(.call) = kind { true } else { false } }
}

extension DiffResult.Row {
  /// What changed, in a person's terms.
  var sentences: [String] {
    let delays = delays
    let others = changed - lost - gained - delays.count { $0 != 0 }
    let rest =
      "\(others.grouped) of \(runs.count.grouped) differ in their outputs, their actions or when they fail"
    return [
      recognitionSentence, Self.sentence(on: delays, "later"),
      Self.sentence(on: delays.reversed().map(-), "earlier"),
      others > 0 ? rest : nil,
    ].compactMap { $0 }
  }

  private var recognitionSentence: String? {
    guard lost + gained > 0 else { return nil }
    func share(_ count: Int) -> String { (Double(count) / Double(runs.count)).percent }
    func part(_ count: Int, _ word: String, _ cluster: Cluster?) -> String? {
      guard count > 0 else { return nil }
      guard let cluster, group != .hostile else { return "\(count.grouped) \(word)" }
      return "\(cluster.quantifier) of the \(count.grouped) \(word) are \(cluster.range)"
    }
    let parts = [part(lost, "lost", lostCluster), part(gained, "gained", gainedCluster)].compactMap { $0 }
    return
      "recognized \(share(runs.count(where: \.earlier.wasRecognized))) -> \(share(runs.count(where: \.isRecognized))); "
      + parts.joined(separator: "; ")
  }

  /// `shifts` are in seconds and in order, and positive in the direction of `word`.
  private static func sentence(on shifts: [Double], _ word: String) -> String? {
    guard let largest = shifts.last, largest > 0 else { return nil }
    let median = shifts.quantile(0.5)
    guard median > 0 else {
      return "\(shifts.count { $0 > 0 }.grouped) recognized \(word), by up to \(largest.milliseconds)"
    }
    return "recognized \(median.milliseconds) \(word) (median), \(shifts.quantile(0.95).milliseconds) (p95)"
  }
}
