import TouchFuzz
import TouchTraces

/// A trace, a touch a line, with the states that came of each event.
private struct TraceTable {
  let events: [TouchEvent]
  let timeline: Timeline
  /// The timeline's, and then one for each event that it never got to.
  var rows: [Timeline.Row]
  /// What to show in place of a row's states.
  var overrides: [Int: String] = [:]

  init(_ trial: Trial, _ timeline: Timeline) {
    (events, self.timeline) = (trial.trace.events, timeline)
    let rest = events.enumerated().dropFirst(timeline.rows.count { !$0.isTimer })
    rows = timeline.rows + rest.map { Timeline.Row(time: $1.time, event: $0, isTimer: false) }
  }

  /// A long trace is cut to so many rows around `focus`. Times count from `origin`.
  func lines(around focus: Int, before: Int, after: Int, origin: Double) -> [String] {
    let shown =
      rows.count <= before + after + 1
      ? rows.indices : rows.indices.clamped(to: focus - before..<focus + after + 1)
    var cells: [[String]] =
      shown.lowerBound > 0 ? [["", "(\(shown.lowerBound.counting("row")) before)"]] : []
    for index in shown {
      let row = rows[index]
      let time = row.time.isNaN ? "later" : (row.time - origin).milliseconds
      let actions = row.isTimer ? ["timer"] : events[row.event].touches.map(\.text)
      for (line, action) in actions.enumerated() {
        let outcome = line == actions.count - 1 ? " " + (overrides[index] ?? timeline.outcome(of: row)) : ""
        cells.append([line == 0 ? time : "", action, outcome])
      }
    }
    if shown.upperBound < rows.count {
      cells.append(["", "(\((rows.count - shown.upperBound).counting("row")) after)"])
    }
    let width = max(5, cells.map(\.[0].count).max() ?? 0)
    return columns(cells.map { [$0[0].rightAligned(in: width)] + $0.dropFirst() })
  }
}

extension Failure {
  /// The trace around the fault, or the two runs of a relation side by side.
  package var table: [String] {
    if let pair = finding.pair { return pair.table }
    guard let origin = trial.trace.events.first?.time else { return [] }
    var table = TraceTable(trial, timeline)
    if [Check.crash.id, Check.hang.id].contains(finding.check), let event = finding.event,
      !timeline.recognizers.isEmpty
    {
      // The timeline stops short of the death. If it holds the last event, a timer was to blame.
      if timeline.rows.contains(where: { $0.event == event }) {
        table.rows.insert(Timeline.Row(time: .nan, event: event, isTimer: true), at: timeline.rows.count)
      }
      table.overrides[timeline.rows.count] = finding.check
    }
    let focus = table.rows.lastIndex { $0.event == finding.event } ?? table.rows.count
    return table.lines(around: focus, before: 12, after: 3, origin: origin).map { "   " + $0 }
  }
}

extension Pair {
  /// Both runs around the moment at which they part.
  package var table: [String] {
    let trials = sides.map(\.trial)
    let origin = trials.compactMap(\.trace.events.first?.time).min() ?? 0
    let halves = zip(sides, trials).map { side, trial in
      let table = TraceTable(trial, side.timeline)
      let focus = table.rows.lastIndex { $0.time <= time + 1e-9 } ?? 0
      return [side.title.printable + ":"] + table.lines(around: focus, before: 7, after: 2, origin: origin)
    }
    let rows = (0..<max(halves[0].count, halves[1].count)).map { line in
      [line < halves[0].count ? halves[0][line] : "", "|", line < halves[1].count ? halves[1][line] : ""]
    }
    return columns(rows, indent: "   ")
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
