import TouchFuzz

extension Changes {
  /// Such as "212 of 4,000 gestures changed".
  package var headline: String {
    guard presence == .inBoth else {
      return presence == .added ? "this recognizer is new" : "this recognizer has gone"
    }
    let (changed, all) = (rows.reduce(0) { $0 + $1.changed }, rows.reduce(0) { $0 + $1.samples.count })
    guard !isEmpty else { return "no change in \(all.counting("gesture"))" }
    return changed == 0 ? "its findings changed" : "\(changed.grouped) of \(all.counting("gesture")) changed"
  }

  package var orderedRows: [Row] {
    rows.sorted { GestureLabel.order(of: $0.gesture) < GestureLabel.order(of: $1.gesture) }
  }

  /// A line for each way in which a gesture changed, and one for those that did not.
  package var table: [String] {
    guard !isEmpty else { return [] }
    let unchanged = orderedRows.filter { $0.changed == 0 }.map(\.gesture)
    return columns(orderedRows.flatMap { row in row.sentences.map { [row.gesture, $0] } }, indent: "  ")
      + (unchanged.isEmpty ? [] : ["  unchanged: " + unchanged.joined(separator: ", ")])
  }
}

extension Changes.Row {
  /// What changed, in a person's terms.
  var sentences: [String] {
    var sentences: [String] = []
    if lost + gained > 0 {
      let rates = [samples.count(where: \.wasRecognized), samples.count(where: \.isRecognized)].map {
        (Double($0) / Double(samples.count)).percent
      }
      let groups = [(lost, "lost", true), (gained, "gained", false)].filter { $0.0 > 0 }.map {
        count, word, isLost in
        let cluster = gesture == Changes.hostile ? nil : cluster(ofLost: isLost)
        return cluster.map { "\($0.quantifier) of the \(count.grouped) \(word) are \($0.range)" }
          ?? "\(count.grouped) \(word)"
      }
      sentences.append("recognized \(rates[0]) -> \(rates[1]); " + groups.joined(separator: "; "))
    }
    let delays = delays
    for (word, shifts) in [("later", delays), ("earlier", delays.reversed().map(-))]
    where shifts.last ?? 0 > 0 {
      let median = shifts.quantile(0.5)
      sentences.append(
        median > 0
          ? "recognized \(median.milliseconds) \(word) (median), \(shifts.quantile(0.95).milliseconds) (p95)"
          : "\(shifts.count { $0 > 0 }.grouped) recognized \(word), by up to \((shifts.last ?? 0).milliseconds)"
      )
    }
    let others = changed - lost - gained - delays.count { $0 != 0 }
    if others > 0 {
      sentences.append(
        "\(others.grouped) of \(samples.count.grouped) differ in their outputs, their actions or when they fail"
      )
    }
    return sentences
  }
}
