import TouchTraces

extension Transcript {
  /// The recognizers that recognized, as a set of bits.
  package var winners: UInt64 { recognitions.reduce(0) { $0 | 1 << UInt64(entries[$1].recognizer % 64) } }

  /// The indices of the action entries, from an event on.
  package func actionEntries(from event: Int = 0) -> [Int] {
    entries.indices.filter { index in
      if case .action = entries[index].kind { entries[index].event >= event } else { false }
    }
  }

  package func readings(ofActionAt index: Int) -> ArraySlice<Reading> {
    if case .action(let range) = entries[index].kind { readings(in: range) } else { [] }
  }

  package func value(of key: Output.Key, atAction index: Int) -> Point? {
    readings(ofActionAt: index).first {
      outputs[$0.output].recognizer == key.recognizer && outputs[$0.output].name == key.name
    }?.value
  }
}

/// How far apart two values may be and still count as the same.
package struct Closeness {
  var absolute: Double
  var relative: Double

  package init(absolute: Double, relative: Double) { (self.absolute, self.relative) = (absolute, relative) }

  /// For runs that should compute the very same numbers, but for the order of a sum.
  package static var exact: Closeness { Closeness(absolute: 1e-6, relative: 1e-6) }

  /// For runs that may read the clock a few times more or less, which takes microseconds.
  static var withinAClockReading: Closeness { Closeness(absolute: 1e-3, relative: 1e-3) }

  package func holds(_ a: Point?, _ b: Point?) -> Bool {
    guard let a, let b else { return a == nil && b == nil }
    let distance = (a - b).length
    return a == b || distance.isNaN && a.length.isNaN == b.length.isNaN
      || distance <= max(absolute, relative * min(a.length, b.length))
  }
}

/// The first action at which two runs of the same events differ.
struct Parting {
  /// An entry of each transcript. Nil if that run has no more actions.
  var entries: (Int?, Int?)
  /// Nil if the actions themselves differ.
  var output: Output?

  /// `offset` is how many more events the first run has before those that the two share.
  init?(_ a: Transcript, _ b: Transcript, offset: Int = 0, closeness: (Output) -> Closeness?) {
    let (first, second) = (a.actionEntries(from: offset), b.actionEntries())
    for position in 0..<max(first.count, second.count) {
      guard position < first.count, position < second.count else {
        entries = (
          position < first.count ? first[position] : nil, position < second.count ? second[position] : nil
        )
        return
      }
      let (left, right) = (first[position], second[position])
      entries = (left, right)
      let (x, y) = (a.entries[left], b.entries[right])
      if (x.recognizer, x.state, x.event - offset) != (y.recognizer, y.state, y.event) { return }
      let (ours, theirs) = (a.readings(ofActionAt: left), b.readings(ofActionAt: right))
      if ours.elementsEqual(theirs, by: { $0.output == $1.output && $0.value == $1.value }) { continue }
      output = (ours.map { a.outputs[$0.output] } + theirs.map { b.outputs[$0.output] }).first {
        closeness($0)?.holds(a.value(of: $0.key, atAction: left), b.value(of: $0.key, atAction: right))
          == false
      }
      if output != nil { return }
    }
    return nil
  }

  /// What each run did there, such as "translation is (10, 0)" and "(0, 0)".
  func outcomes(_ a: Transcript, _ b: Transcript) -> (String, String) {
    func outcome(_ transcript: Transcript, _ entry: Int?, isFirst: Bool) -> String {
      guard let entry else { return "no action is sent" }
      guard let output else { return "an action is sent in .\(transcript.entries[entry].state.name)" }
      return (isFirst ? "\(output.name) is " : "")
        + (transcript.value(of: output.key, atAction: entry).map(output.text) ?? "nil")
    }
    var (left, right) = entries
    // Of two actions at different moments, the earlier is the one that the other run lacks.
    if output == nil, let x = left, let y = right, a.entries[x].time != b.entries[y].time {
      if a.entries[x].time < b.entries[y].time { right = nil } else { left = nil }
    }
    return (outcome(a, left, isFirst: true), outcome(b, right, isFirst: false))
  }

  /// The earlier of the two actions, marked with the statement that led to it.
  func cause(_ a: Transcript, _ b: Transcript) -> Transcript.Entry? {
    [entries.0.map(a.cause), entries.1.map(b.cause)].compactMap { $0 }.min { $0.time < $1.time }
  }
}
