import TouchTraces

/// A transcript as people read it: what came of each event, and of each timer that did something.
package struct Timeline: Codable, Sendable {
  package struct Row: Codable, Sendable {
    package var time: Double
    /// The index of the event, or of the last one before the timer.
    package var event: Int
    package var isTimer: Bool
    /// For each recognizer, the states that it went through. Empty if it was told nothing.
    package var states: [[RecognizerState]]
    package var hasAction: Bool = false
    /// By output, as read at the row's last action: one number, or two.
    package var values: [Int: [Double]] = [:]

    package init(time: Double, event: Int, isTimer: Bool, states: [[RecognizerState]] = []) {
      (self.time, self.event, self.isTimer, self.states) = (time, event, isTimer, states)
    }
  }

  package var recognizers: [String] = []
  package var outputs: [String] = []
  package var rows: [Row] = []
  /// The APIs in use that virtual time does not cover.
  package var realTimeAPIs: [String] = []

  package init() {}

  package init(_ transcript: Transcript, of trace: Trace) {
    recognizers = transcript.recognizers.map(\.name)
    realTimeAPIs = transcript.recognizers.compactMap(\.realTimeAPI)
    outputs = transcript.outputs.map(\.name)
    let silent = [[RecognizerState]](repeating: [], count: recognizers.count)
    var eventRows = trace.events.enumerated().map {
      Row(time: $1.time, event: $0, isTimer: false, states: silent)
    }
    var (timerRows, timerRow) = ([Row](), Row?.none)
    for entry in transcript.entries where entry.event >= 0 {
      switch entry.kind {
      case .fired: timerRow = Row(time: entry.time, event: entry.event, isTimer: true, states: silent)
      case .firingEnded:
        if let row = timerRow, row.states != silent { timerRows.append(row) }
        timerRow = nil
      default:
        if timerRow?.add(entry, of: transcript) == nil { eventRows[entry.event].add(entry, of: transcript) }
      }
    }
    rows = (eventRows + timerRows).sorted {
      ($0.event, $0.isTimer ? 1 : 0, $0.time) < ($1.event, $1.isTimer ? 1 : 0, $1.time)
    }
  }
}

extension Timeline.Row {
  fileprivate mutating func add(_ entry: Transcript.Entry, of transcript: Transcript) {
    switch entry.kind {
    case .assigned(_, let new): states[entry.recognizer].append(new)
    case .imposed: states[entry.recognizer].append(entry.state)
    case .returned where states[entry.recognizer].isEmpty: states[entry.recognizer] = [entry.state]
    case .action(let range):
      hasAction = true
      for reading in transcript.readings(in: range) {
        let value = reading.value
        values[reading.output] = transcript.outputs[reading.output].isScalar ? [value.x] : [value.x, value.y]
      }
    default: break
    }
  }
}
