extension Transcript {
  /// The actions that count as recognition, as indices into `entries`: each attempt's first in `.began` or
  /// `.ended`, unless the attempt was cancelled within the same event.
  package var recognitions: [Int] {
    var found: [Int] = []
    var firstOfAttempt = [Int?](repeating: nil, count: participants.count)
    for index in entries.indices {
      let entry = entries[index]
      if entry.isReset { firstOfAttempt[entry.participant] = nil }
      guard entry.isAction, entry.state != .changed else { continue }
      if let first = firstOfAttempt[entry.participant] {
        if entry.state == .cancelled, entry.isInSameTurn(as: entries[first]) {
          found.removeAll { $0 == first }
        }
      } else if entry.state == .began || entry.state == .ended {
        firstOfAttempt[entry.participant] = index
        found.append(index)
      }
    }
    return found
  }

  /// The participants that recognized, in order of index.
  package var winners: [Int] {
    let recognitions = recognitions
    return participants.indices.filter { index in recognitions.contains { entries[$0].participant == index } }
  }

  /// The indices of the action entries, from an event on.
  package func actionEntries(from event: Int = 0) -> [Int] {
    entries.indices.filter { entries[$0].isAction && entries[$0].event >= event }
  }

  /// The statements with which touch code changed an output or made a call, in no order.
  package var responses: [Site.Index] {
    readings.filter(isResponse).compactMap(\.site) + entries.filter(isResponse).compactMap(\.site)
  }

  /// The functions that those lie in, from an event on, in order of name.
  package func responders(from event: Int = 0) -> [String] {
    let sites =
      readings.filter { $0.event >= event && isResponse($0) }.map(\.site)
      + entries.filter { $0.event >= event && isResponse($0) }.map(\.site)
    return Set(Set(sites).compactMap { self[$0] }.map { $0.type + "." + $0.function }).sorted()
  }

  /// Whether touch code changed an output or made a call.
  package var hasResponse: Bool {
    readings.contains(where: isResponse) || entries.contains(where: isResponse)
  }

  /// A scene of recognizers is recognized when one of them is. Any other subject is when it responds.
  package var isRecognized: Bool {
    recognizerCount > 0 && !isJudgedByResponse ? !recognitions.isEmpty : hasResponse
  }

  /// A scroll view moves with none of the user's code. Code that is not adapted has no sites to tell that by.
  private func isResponse(_ reading: Reading) -> Bool {
    let output = outputs[reading.output]
    return output.owner == nil && reading.turn.isOfTouch
      && (reading.site != nil || output.source == .stated)
  }

  private func isResponse(_ entry: Entry) -> Bool {
    guard case .called(let call) = entry.kind, entry.turn.isOfTouch, entry.site != nil else {
      return false
    }
    // A touch that is only passed on has not been handled.
    return !calls[Int(call)].hasPrefix(Self.forwardingPrefix)
  }

  /// What the name of a call starts with if it passes a touch on to whatever lies behind the subject.
  package static let forwardingPrefix: String = "next."
  /// What it starts with if it is a side effect, such as a haptic.
  package static let sideEffectPrefix: String = "UIKit."
  /// What the name of a call ends with if it goes into code that is missing, and so did nothing.
  package static let missingSuffix: String = " (missing)"
}
