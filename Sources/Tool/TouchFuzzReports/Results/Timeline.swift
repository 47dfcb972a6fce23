import TouchTraces
import TouchTranscripts

/// A transcript as people read it: what came of each event, and of each timer that did something.
struct Timeline {
  struct Row {
    /// NaN for the timer that a subject died in.
    var time: Double
    /// The index of the event, or of the last one before the timer.
    var event: Int
    /// Whether it is of a timer or an app call, and so has no touches.
    var isTimer: Bool
    /// For each participant, the states that it went through. Empty if it was told nothing.
    var states: [[RecognizerState]]
    /// By output: a recognizer's as they were at the row's last action, and the scene's that changed.
    var values: [Int: Point] = [:]
    /// The scene's outputs that changed, in order.
    var changes: [(output: Int, from: Point?, to: Point?)] = []
    /// The user's handlers and touch methods that ran, as "dragged(_:) began".
    var handlers: [String] = []
    /// What the subject called, in order.
    var calls: [String] = []
    /// What it printed.
    var prints: [String] = []
    /// The Swift of the call that the app made.
    var appCall: String?
    /// Whether the subject died here.
    var isFatal: Bool = false

    fileprivate var isEventful: Bool {
      appCall != nil || !changes.isEmpty || !calls.isEmpty || !prints.isEmpty
        || states.contains { !$0.isEmpty }
    }
  }

  let transcript: Transcript
  /// In order of time. Events that the run never got to have rows too.
  private(set) var rows: [Row] = []

  /// The events that have rows. Of a very long trace those are the ones round `focus`.
  let events: Range<Int>

  /// With `isWhole`, rows have the subject's prints, and the changes of recognizers' outputs too.
  init(_ transcript: Transcript, of trial: Trial, around focus: Int?, isWhole: Bool = false) {
    let trace = trial.trace
    var appCalls = trial.conditions.appCalls[...]
    var unmade: [Int] = []
    let events = Transcript.eventsShown(of: trace.events.count, around: focus)
    self.events = events
    self.transcript = transcript
    let silent = [[RecognizerState]](repeating: [], count: transcript.participants.count)
    var entries = transcript.entries.drop { $0.event < events.lowerBound }
    var cursor = Cursor(transcript, isWhole: isWhole)
    var prints = isWhole ? transcript.prints.drop { $0.event < events.lowerBound } : []
    func takePrints(of event: Int, before time: Double = .infinity) -> [String] {
      let taken = prints.prefix { $0.event <= event && $0.time < time }
      prints = prints.dropFirst(taken.count)
      return taken.map(\.text)
    }
    for (index, event) in zip(events, trace.events[events]) {
      var row = Row(time: event.time, event: index, isTimer: false, states: silent)
      while let entry = entries.first, entry.event == index {
        entries.removeFirst()
        let appCall = if case .appCalled(let number) = entry.kind { Int(number) } else { Int?.none }
        if entry.startsTurn {
          cursor.noteChanges(upTo: entry.readingCount, in: &row)
          row.prints = takePrints(of: index, before: max(entry.time, row.time.nextUp))
          add(row)
          row = Row(time: entry.time, event: index, isTimer: true, states: silent)
        }
        if let appCall, appCalls.indices.contains(appCall) {
          row.appCall = appCalls[appCall].call.swift
          appCalls = appCalls[(appCall + 1)...]
        }
        cursor.note(entry, in: &row)
      }
      cursor.noteChanges(upTo: transcript.readings.partitioningIndex { $0.event > index }, in: &row)
      row.prints = takePrints(of: index)
      add(row)
      // The transcript has none of those that come with or after a death.
      let next = trace.events.dropFirst(index + 1).first?.time ?? .infinity
      while let call = appCalls.first, call.time < next {
        appCalls.removeFirst()
        guard call.time >= event.time else { continue }
        unmade.append(rows.count)
        add(Row(time: call.time, event: index, isTimer: true, states: silent, appCall: call.call.swift))
      }
    }
    guard let death = transcript.ending.death else { return }
    if death.isInAppCall, let fatal = unmade.first {
      rows[fatal].isFatal = true
    } else {
      markDeath(in: death.event, before: unmade.first ?? rows.count, silent: silent)
    }
  }

  private mutating func add(_ row: Row) { if !row.isTimer || row.isEventful { rows.append(row) } }

  /// The transcript stops short of a death. If it holds the last event, a timer was to blame.
  private mutating func markDeath(in event: Int, before unmade: Int, silent: [[RecognizerState]]) {
    guard
      let last = rows[..<unmade].lastIndex(where: { $0.event == event })
        ?? rows.firstIndex(where: { $0.event == event })
    else { return }
    if transcript.entries.contains(where: { $0.event == event }) {
      rows.insert(Row(time: .nan, event: event, isTimer: true, states: silent, isFatal: true), at: last + 1)
    } else {
      rows[last].isFatal = true
    }
  }
}

extension Timeline.Row {
  /// What happened in a row that has no touches.
  var cause: String { appCall.map { "app calls " + $0.printable } ?? "timer" }

  /// Its calls and changes in words, with those that `message` names first.
  func changeTexts(in transcript: Transcript, message: String) -> [(text: String, isNamed: Bool)] {
    // Side effects are many, and would crowd out what the message is about.
    let real = changes.filter {
      let output = transcript.outputs[$0.output]
      return $0.from != $0.to && (output.source != .sideEffect || message.contains(output.title))
    }
    var seen: Set<String> = []
    let moves = real.compactMap { index, old, new -> (text: String, isNamed: Bool)? in
      let output = transcript.outputs[index]
      let text = "\(output.title) \(output.text(of: old)) > \(output.text(of: new))"
      // State that goes straight to the screen is told once.
      let isShown =
        output.quantity == nil
        && real.contains {
          transcript.outputs[$0.output].state == output.name && $0.output != index
            && ($0.from, $0.to) == (old, new)
        }
      return isShown || !seen.insert(text).inserted ? nil : (text, message.contains(output.title))
    }
    // Every view passes touches on by default, so that is only worth a word where it is the fault.
    let quiet = [Transcript.forwardingPrefix, Transcript.sideEffectPrefix]
    let shownCalls = calls.filter { !quiet.contains(where: $0.hasPrefix) || message.contains($0) }
    let all = shownCalls.map { (text: "calls " + $0, isNamed: message.contains($0)) } + moves
    return all.filter(\.isNamed) + all.filter { !$0.isNamed }
  }
}

/// Follows a transcript's readings as its rows are filled in.
private struct Cursor {
  private let transcript: Transcript
  private let isWhole: Bool
  private var atActions: OutputValues
  private var latest: [Point?]
  private var readingCount: Int = 0

  init(_ transcript: Transcript, isWhole: Bool) {
    self.isWhole = isWhole
    self.transcript = transcript
    atActions = transcript.outputValues
    latest = transcript.outputs.map(\.initial)
  }

  mutating func note(_ entry: Entry, in row: inout Timeline.Row) {
    if case .called(let call) = entry.kind { row.calls.append(transcript.calls[Int(call)]) }
    if let handler = handler(thatRanIn: entry), !row.handlers.contains(handler) {
      row.handlers.append(handler)
    }
    guard transcript.participant(of: entry)?.kind == .recognizer else { return }
    switch entry.kind {
    case .assigned(_, let new): row.states[entry.participant].append(new)
    case .imposed: row.states[entry.participant].append(entry.state)
    case .returned where row.states[entry.participant].isEmpty: row.states[entry.participant] = [entry.state]
    case .action:
      atActions.advance(to: entry.readingCount)
      for (index, output) in transcript.outputs.enumerated() where output.owner == entry.participant {
        row.values[index] = atActions[index]
      }
    default: break
    }
  }

  private func handler(thatRanIn entry: Entry) -> String? {
    guard let participant = transcript.participant(of: entry) else { return nil }
    // None of the user's code hears of this, which is just what a reader has to see.
    if transcript.isSwiftUIAction(entry, in: .cancelled) {
      return participant.name + " cut off"
    }
    guard let site = transcript[entry.site] else { return nil }
    switch entry.kind {
    case .handled(let state): return "\(participant.handler ?? site.function) \(state.name)"
    case .returned where participant.kind == .responder: return site.function
    default: return nil
    }
  }

  /// In a view, the framework's own recognizers only matter through their handlers.
  private func isShown(_ output: Output) -> Bool {
    output.owner == nil || isWhole && !(output.isBuiltIn && transcript.isJudgedByResponse)
  }

  mutating func noteChanges(upTo count: Int, in row: inout Timeline.Row) {
    guard count > readingCount else { return }
    for reading in transcript.readings[readingCount..<count]
    where isShown(transcript.outputs[reading.output]) {
      if let index = row.changes.firstIndex(where: { $0.output == reading.output }) {
        row.changes[index].to = reading.value
      } else {
        row.changes.append((reading.output, latest[reading.output], reading.value))
      }
      row.values[reading.output] = reading.value
      latest[reading.output] = reading.value
    }
    readingCount = count
  }
}

extension Array {
  /// The first index at which `belongs` holds, for an array in which it holds from some element on.
  fileprivate func partitioningIndex(where belongs: (Element) -> Bool) -> Int {
    var range = indices
    while !range.isEmpty {
      let middle = range.lowerBound + range.count / 2
      range = belongs(self[middle]) ? range.lowerBound..<middle : middle + 1..<range.upperBound
    }
    return range.lowerBound
  }
}

extension Entry {
  /// Whether a timer or an app call begins with it.
  fileprivate var startsTurn: Bool {
    switch kind {
    case .fired, .appCalled: true
    default: false
    }
  }
}
