import TouchFuzz
import TouchTraces

extension Failure {
  /// Rows of a long trace that are shown before and after the one at fault.
  private static let context: (before: Int, after: Int) = (12, 3)

  /// The trace, a touch a line, with the states that came of each event.
  package var table: [String] {
    guard !trial.trace.events.isEmpty else { return [] }
    var rows = timeline.rows
    let (events, isFatal) = (
      trial.trace.events, finding.check == Check.crash.id || finding.check == Check.hang.id
    )
    let described = rows.count { !$0.isTimer }
    var fatalRow: Int?
    if isFatal, let event = finding.event, !timeline.recognizers.isEmpty {
      fatalRow = rows.count
      if event < described { rows.append(Timeline.Row(time: .nan, event: event, isTimer: true)) }
    }
    rows += events.indices.dropFirst(described).map {
      Timeline.Row(time: events[$0].time, event: $0, isTimer: false)
    }

    let focus = rows.lastIndex { $0.event == finding.event } ?? rows.count
    let shown =
      rows.count <= Self.context.before + Self.context.after + 1
      ? rows.indices : rows.indices.clamped(to: focus - Self.context.before..<focus + Self.context.after + 1)
    var cells: [[String]] =
      shown.lowerBound > 0 ? [["", "(\(shown.lowerBound.counting("row")) before)"]] : []
    for index in shown {
      let row = rows[index]
      let time = row.time.isNaN ? "later" : ((row.time - events[0].time) * 1000).text(decimals: 0) + " ms"
      let outcome = index == fatalRow ? finding.check : timeline.outcome(of: row)
      let actions = row.isTimer ? ["timer"] : events[row.event].touches.map(\.text)
      for (line, action) in actions.enumerated() {
        cells.append([line == 0 ? time : "", action, line == actions.count - 1 ? " " + outcome : ""])
      }
    }
    if shown.upperBound < rows.count {
      cells.append(["", "(\((rows.count - shown.upperBound).counting("row")) after)"])
    }
    let width = max(5, cells.map(\.[0].count).max() ?? 0)
    return columns(cells.map { [$0[0].rightAligned(in: width)] + $0.dropFirst() }, indent: "   ")
  }
}

extension Timeline {
  /// The states that each recognizer went through, named if there are several.
  func outcome(of row: Row) -> String {
    zip(recognizers, row.states).filter { !$1.isEmpty }.map { name, states in
      (recognizers.count > 1 ? name.printable + ": " : "") + states.map(\.name).joined(separator: " > ")
    }.joined(separator: ", ")
  }
}

extension Touch {
  fileprivate var text: String {
    let verb =
      switch phase {
      case .began: "down"
      case .moved: "move"
      case .ended: "up  "
      case .cancelled: "cancelled"
      }
    return "finger \(finger) \(verb) \(position)"
  }
}
