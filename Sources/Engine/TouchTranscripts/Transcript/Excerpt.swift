import TouchTraces

// A person only reads what happened round a fault, and the whole of a long recording's transcript would fill the
// memory on its way from one process to another.

extension Transcript {
  /// Events. A trace with more is only shown in part.
  package static let longestShownWhole: Int = 5000
  /// Entries and readings. Of a transcript with more, only the last firings of timers between two events are shown.
  private static let mostRecordsShown: Int = 30_000
  private static let firingsShown: Int = 30
  private static let eventsEitherSide: Int = 100

  /// The events that are shown of a trace, given the one that matters. With nil, that is the last.
  package static func eventsShown(of count: Int, around focus: Int?) -> Range<Int> {
    guard count > longestShownWhole else { return 0..<count }
    let focus = focus ?? count - 1
    return (0..<count).clamped(to: focus - eventsEitherSide..<focus + eventsEitherSide)
  }

  /// Keeps only what happened in some stretches of events, and each output's value as a stretch starts.
  package func excerpt(of stretches: [Range<Int>]) -> Transcript {
    excerpt { index in stretches.contains { $0.contains(entries[index].event) } }
  }

  /// Without most of what timers did, if they were very busy.
  package var withFewerFirings: Transcript {
    guard entries.count + readings.count > Self.mostRecordsShown else { return self }
    var isKept = [Bool](repeating: true, count: entries.count)
    var laterFirings = 0
    for (index, entry) in entries.enumerated().reversed() where !entry.isIdle {
      if entry.turn == .event { laterFirings = 0 } else if entry.kind == .firingEnded { laterFirings += 1 }
      isKept[index] = laterFirings <= Self.firingsShown
    }
    return excerpt { isKept[$0] }
  }

  private func excerpt(keepingEntries isKept: (Int) -> Bool) -> Transcript {
    var excerpt = self
    excerpt.entries = []
    excerpt.readings = []
    var passedOver: [Int: Reading] = [:]
    var next = 0
    func copyReadings(upTo count: Int) {
      for reading in readings[next..<max(next, count)] { passedOver[reading.output] = reading }
      excerpt.readings += passedOver.values.sorted { ($0.event, $0.output) < ($1.event, $1.output) }
      passedOver = [:]
      next = max(next, count)
    }
    for index in entries.indices where isKept(index) {
      var entry = entries[index]
      copyReadings(upTo: entry.readingCount)
      entry.readingCount = excerpt.readings.count
      excerpt.entries.append(entry)
    }
    copyReadings(upTo: readings.count)
    return excerpt
  }
}
