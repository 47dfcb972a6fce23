import TouchTraces

/// What happened from one rest to the next.
package struct Stretch {
  /// Indices into the transcript's entries. The last of them is the idle one.
  package let entries: ClosedRange<Int>
  package let readings: Range<Int>
  /// Indices into the trace's events.
  package let events: ClosedRange<Int>

  package var idle: Int { entries.upperBound }
}

/// A call that the subject made.
package struct Call {
  package let name: String
  package let entry: Entry

  /// Whether it passes a touch on to whatever lies behind the subject.
  package var isForwardedTouch: Bool { name.hasPrefix(Transcript.forwardingPrefix) }
}

extension Transcript {
  package var stretches: [Stretch] {
    var stretches: [Stretch] = []
    for (index, entry) in entries.enumerated() where entry.isIdle {
      let last = stretches.last
      stretches.append(
        Stretch(
          entries: (last.map { $0.idle + 1 } ?? 0)...index,
          readings: (last?.readings.upperBound ?? 0)..<entry.readingCount,
          events: (last.map { $0.events.upperBound + 1 } ?? 0)...entry.event))
    }
    return stretches
  }

  /// Those that touches led to, in order.
  package func calls(in stretch: Stretch) -> [Call] {
    guard !calls.isEmpty else { return [] }
    return entries[stretch.entries].compactMap { entry in
      guard case .called(let call) = entry.kind, entry.turn.isOfTouch else { return nil }
      return Call(name: calls[Int(call)], entry: entry)
    }
  }

  /// By output, the index of its last reading in a stretch.
  package func lastReadings(in stretch: Stretch) -> [Int?] {
    var last = [Int?](repeating: nil, count: outputs.count)
    for index in stretch.readings { last[readings[index].output] = index }
    return last
  }

  /// Whether an output's value at the end of a stretch is one that the user is left with.
  package func isSeen(_ output: Int, after stretch: Stretch) -> Bool {
    let dismissal = calls.firstIndex(of: Self.dismissal).map { Entry.Kind.called(Int32($0)) }
    return unseenOutputs[stretch.idle]?.contains(output) != true
      && (dismissal == nil || !entries[...stretch.idle].contains { $0.kind == dismissal })
  }

  package func makesCall(_ name: String) -> Bool {
    guard let call = calls.firstIndex(of: name) else { return false }
    return entries.contains { $0.kind == .called(Int32(call)) }
  }

  /// Whether the app said no to something. What follows that is unlike anything that plain gestures show.
  package var hasRefusal: Bool { entries.contains { $0.kind == .refused } }

  /// The name of the call with which a subject takes itself off the screen.
  private static let dismissal: String = "dismiss"
}

extension Transcript {
  /// The value that an output of another run has here, once an event and the timers after it are over. One that
  /// never changed is not listed, and has its initial value.
  package func value(of output: Output, afterEvent event: Int = .max) -> Point? {
    guard let index = index(of: output) else { return output.initial }
    guard let reading = readings[..<readingCount(through: event)].lastIndex(where: { $0.output == index })
    else {
      return outputs[index].initial
    }
    return readings[reading].value
  }

  private func readingCount(through event: Int) -> Int {
    var places = readings.indices
    while !places.isEmpty {
      let middle = places.lowerBound + places.count / 2
      places = readings[middle].event <= event ? middle + 1..<places.upperBound : places.lowerBound..<middle
    }
    return places.lowerBound
  }

  package func index(of output: Output) -> Int? {
    outputs.indices.first { outputs[$0].owner == output.owner && outputs[$0].name == output.name }
  }
}
