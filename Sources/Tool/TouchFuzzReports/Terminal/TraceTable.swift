import TouchChecks
import TouchTraces
import TouchTranscripts

/// A trace, a touch a line, with what came of each event.
struct TraceTable {
  /// How many rows of a long trace are shown before the one that matters, and after it.
  private struct Window {
    let before: Int
    let after: Int

    static let alone: Window = Window(before: 12, after: 3)
    static let whole: Window = Window(before: 1000, after: 1000)
    static let sideBySide: Window = Window(before: 7, after: 2)
  }

  private struct Line {
    var time: String = ""
    var touch: String
    var isAppCall: Bool = false
    var outcome: String = ""
    var changes: [String] = []
    var prints: [String] = []
  }

  private static let indent: String = "   "
  /// Characters: enough for "10 ms".
  private static let narrowestTime: Int = 5

  /// Characters in a line.
  private static let widest: Int = 100
  /// Characters that changes need beside the other columns. With less room they go under them.
  private static let narrowestChanges: Int = 30
  /// One event can move a dozen views, and the rest are counted.
  private static let mostChanges: Int = 4

  private let events: [TouchEvent]
  private let timeline: Timeline
  /// What is said of the trace. The outputs that it names come first.
  private let message: String

  /// Whether it has every change and every print, as someone who is debugging wants.
  private let isWhole: Bool

  private init(_ trial: Trial, _ transcript: Transcript, around event: Int?, message: String, isWhole: Bool) {
    events = trial.trace.events
    timeline = Timeline(transcript, of: trial, around: event, isWhole: isWhole)
    self.isWhole = isWhole
    self.message = message
  }

  /// The rows around an event, or with nil, the last ones.
  static func lines(
    of trial: Trial, _ transcript: Transcript, around event: Int?, message: String = "", isWhole: Bool = false
  )
    -> [String]
  {
    guard let origin = trial.trace.events.first?.time else { return [] }
    let table = TraceTable(trial, transcript, around: event, message: message, isWhole: isWhole)
    let rows = table.timeline.rows
    let focus = rows.firstIndex { $0.event == event } ?? rows.lastIndex { !$0.isTimer } ?? rows.count
    let earlier = isWhole ? transcript.prints.filter { $0.event < 0 }.map { printed($0.text) } : []
    return (earlier + table.lines(aroundRow: focus, isWhole ? .whole : .alone, origin: origin)).map {
      indent + $0
    }
  }

  /// Both runs around the moment at which they part: side by side, or one after the other if that is too wide.
  static func lines(of pair: Pair, message: String, isWhole: Bool = false) -> [String] {
    let origin = pair.sides.compactMap(\.trial.trace.events.first?.time).min() ?? 0
    let halves = pair.sides.map { side in
      let event = side.trial.trace.events.lastIndex { $0.time <= pair.time }
      let table = TraceTable(side.trial, side.transcript, around: event, message: message, isWhole: isWhole)
      let focus = table.timeline.rows.lastIndex { $0.time <= pair.time + 1e-9 } ?? 0
      return [side.title.printable + ":"]
        + table.lines(aroundRow: focus, isWhole ? .whole : .sideBySide, origin: origin)
    }
    let rows = (0..<max(halves[0].count, halves[1].count)).map { line in
      [halves[0].dropFirst(line).first ?? "", "|", halves[1].dropFirst(line).first ?? ""]
    }
    let sideBySide = columns(rows, indent: indent)
    return sideBySide.allSatisfy { $0.count <= widest } ? sideBySide : halves.joined().map { indent + $0 }
  }

  /// Times count from `origin`.
  private func lines(aroundRow focus: Int, _ window: Window, origin: Double) -> [String] {
    let rows = timeline.rows
    let isShort = rows.count <= window.before + window.after + 1
    let shown =
      isShort ? rows.indices : rows.indices.clamped(to: focus - window.before..<focus + window.after + 1)
    var lines = rows[shown].flatMap { self.lines(of: $0, origin: origin) }
    let before = shown.lowerBound + timeline.events.lowerBound
    let after = rows.count - shown.upperBound + events.count - timeline.events.upperBound
    if before > 0 { lines.insert(Line(touch: "(\(before.counting("row")) before)"), at: 0) }
    if after > 0 { lines.append(Line(touch: "(\(after.counting("row")) after)")) }
    return Self.layOut(lines)
  }

  private static func layOut(_ lines: [Line]) -> [String] {
    let timeWidth = max(narrowestTime, lines.map(\.time.count).max() ?? 0)
    // A call may be long, and must not push the other rows' columns aside.
    let aligned = columns(
      lines.map { [$0.time.rightAligned(in: timeWidth), $0.isAppCall ? "" : $0.touch, " " + $0.outcome] })
    let starts = zip(aligned, lines).map { start, line in
      guard line.isAppCall else { return start }
      return line.time.rightAligned(in: timeWidth) + "  " + line.touch
        + (line.outcome.isEmpty ? "" : "   " + line.outcome)
    }
    let room = widest - indent.count
    let column = (aligned.map(\.count).max() ?? 0) + 2
    let isBeside = room - column >= narrowestChanges
    let margin = isBeside ? column : timeWidth + 4
    return zip(starts, lines).flatMap { start, line -> [String] in
      var rest = line.changes.wrapped(within: room - margin)[...]
      let first =
        isBeside && start.count < column ? rest.popFirst().map { start.padded(to: column) + $0 } : nil
      let own = [first ?? start] + rest.map { "".padded(to: margin) + $0 }
      return own.map { line.isAppCall ? $0 : $0.cut(to: room) } + line.prints.map(printed)
    }
  }

  /// It is not cut, since the end of a line may be just what its author wants to see.
  private static func printed(_ text: String) -> String { "       | " + text.printable }

  /// A line for each touch. The time is on the first, and what came of the event on the last.
  private func lines(of row: Timeline.Row, origin: Double) -> [Line] {
    var lines = (row.isTimer ? [row.cause] : events[row.event].touches.map(\.text)).map { Line(touch: $0) }
    lines[0].time = row.time.isNaN ? "later" : (row.time - origin).milliseconds
    lines[lines.count - 1].outcome = outcome(of: row)
    lines[lines.count - 1].changes = changes(in: row)
    lines[lines.count - 1].prints = row.prints
    lines[0].isAppCall = row.appCall != nil
    return lines
  }

  /// The handlers that ran, or else the states that each recognizer went through, named if there are several.
  private func outcome(of row: Timeline.Row) -> String {
    let transcript = timeline.transcript
    if row.isFatal, case .spoilt(let death) = transcript.ending { return death.gap == nil ? "limit" : "gap" }
    if row.isFatal { return transcript.ending.death?.cause.isHang == true ? "hang" : "crash" }
    let isScene = transcript.isJudgedByResponse
    if isScene, !row.handlers.isEmpty { return row.handlers.joined(separator: ", ").printable }
    // In a scene, the framework's own recognizers only matter through their handlers.
    return zip(transcript.participants, row.states).filter {
      !$1.isEmpty && (!isScene || $0.declaration != nil)
    }
    .map { participant, states in
      let owner = transcript.recognizerCount > 1 ? participant.name.printable + ": " : ""
      return owner + states.map(\.name).joined(separator: " > ")
    }.joined(separator: ", ")
  }

  private func changes(in row: Timeline.Row) -> [String] {
    let all = row.changeTexts(in: timeline.transcript, message: message)
    let texts = all.map(\.text.printable)
    let shown = max(Self.mostChanges, all.count(where: \.isNamed))
    return isWhole || texts.count <= shown + 1 ? texts : texts.prefix(shown) + ["\(texts.count - shown) more"]
  }
}

extension Touch {
  var text: String {
    let verb =
      switch phase {
      case .began: "down"
      case .moved: "move"
      case .ended: "up  "
      case .cancelled: "cancelled"
      }
    let press = force.map { " force " + Double($0).text(decimals: 2) } ?? ""
    return "finger \(finger) \(verb) \(position)" + (phase == .began && tilt != nil ? " Pencil" : "") + press
  }
}
