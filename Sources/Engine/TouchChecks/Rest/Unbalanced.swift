import HostSystem
import TouchTraces
import TouchTranscripts

extension Check {
  /// A call that plain gestures always answer with another gets no answer, or two.
  public static let unbalanced: Check = Check(
    .unbalanced, summary: "A call that plain gestures always answer with another gets no answer, or two.",
    needs: .pairing, demand: Demand(controls: 0, needsNormalBehavior: true),
    exemptions: exemptionsOfPairings.map(\.name)
  ) { context in
    guard !context.normal.pairings.isEmpty || !context.normal.closings.isEmpty else { return }
    context.evidence.insert(.pairing)
    let transcript = context.transcript
    guard !transcript.hasRefusal else { return }
    for stretch in transcript.stretches {
      let calls = transcript.calls(in: stretch)
      for pairing in context.normal.pairings
      where try !context.isSpared((pairing, stretch), by: exemptionsOfPairings) {
        if context.breaks(pairing, with: calls, in: stretch) { return }
      }
      context.judgeClosings(with: calls, in: stretch)
    }
  }
}

private let exemptionsOfPairings: [Exemption<(pairing: Pairing, stretch: Stretch)>] = [
  // Plain gestures do that too, so the recognizer's own call may stand for the answer.
  Exemption("its own recognizer takes the touch") { suspect, context in
    guard !suspect.pairing.survivesOwnCancels else { return false }
    return context.transcript.entries[suspect.stretch.entries].contains {
      $0.kind == .delivered(.cancelled) && context.trace.events[$0.event].touches[0].phase != .cancelled
    }
  }
]

extension CheckContext {
  /// Reports it if so.
  fileprivate mutating func breaks(_ pairing: Pairing, with calls: [Call], in stretch: Stretch) -> Bool {
    let answers = pairing.answers.alternatives
    var open: [Call] = []
    var lastQuestion: Call?
    // A call such as `didCancel` answers, and the usual answer may still follow it.
    var answersAllowed = 0
    var lastAnswer: String?
    for call in calls {
      if call.name == pairing.question {
        open.append(call)
        lastQuestion = call
      } else if pairing.answers.contains(call.name), open.isEmpty, answersAllowed > 0 {
        answersAllowed -= 1
      } else if pairing.answers.contains(call.name) {
        // Where either of two calls answers, nothing says that the app may not get one of each.
        let isRepeat = lastAnswer == call.name
        lastAnswer = call.name
        // An answer in a gesture that asked nothing, as after a touch that never became a drag, ends nothing twice.
        if open.popLast() == nil, let lastQuestion, call.entry.site != nil,
          isOneGesture(from: lastQuestion, to: call)
        {
          report(
            .answeredTwice(namesPair: pairing.namesPair && isRepeat), at: call.entry.site,
            event: call.entry.event,
            "\(answers) comes twice for one \(pairing.question); plain gestures call it once")
          return true
        }
      } else if let question = open.last, mayAnswer(call, afterCancelOf: question) {
        open.removeLast()
        answersAllowed += 1
      }
    }
    guard let question = open.first else { return false }
    let cancel = firstCancel(from: question.entry.event, through: stretch.events.upperBound)
    let handler = transcript.entries[stretch.entries].last { $0.event == cancel && $0.isReturnFromUserCode }
    guard let site = handler?.site ?? question.entry.site else { return false }
    report(
      .unanswered(namesPair: pairing.namesPair), at: site, event: cancel ?? stretch.events.upperBound,
      (cancel == nil ? "" : "after a cancel, ")
        + "\(pairing.question) gets no \(answers); plain gestures always answer it")
    return true
  }

  /// With no call that begins, nothing says that the app is waiting. So this is only a warning.
  fileprivate mutating func judgeClosings(with calls: [Call], in stretch: Stretch) {
    let ends = stretch.events.filter { trace.events[$0].touches.contains(where: \.phase.isFinal) }
    let own = calls.filter { !$0.isForwardedTouch }
    guard let cancel = ends.first, ends.count == 1, trace.events[cancel].touches[0].phase == .cancelled,
      let last = own.last, last.entry.event < cancel,
      let closing = normal.closings.subtracting(normal.pairings.flatMap(\.answers)).min()
    else { return }
    let first = transcript.entries[stretch.entries].first(where: \.isReturnFromUserCode)
    report(
      .unanswered(namesPair: false), at: first?.site ?? last.entry.site, event: cancel,
      "after a cancel, nothing is called; plain gestures always end with \(closing)")
  }

  private func mayAnswer(_ call: Call, afterCancelOf question: Call) -> Bool {
    guard call.isForwardedTouch == question.isForwardedTouch else { return false }
    let isOwnToCancels =
      !normal.calls.contains(call.name) || call.name.lowercasedWords.contains { $0.hasPrefix("cancel") }
    return isOwnToCancels && firstCancel(from: question.entry.event, through: call.entry.event) != nil
  }

  private func firstCancel(from first: Int, through last: Int) -> Int? {
    trace.events[first...last].firstIndex { $0.touches[0].phase == .cancelled }
  }

  private func isOneGesture(from first: Call, to last: Call) -> Bool {
    trace.gestureRanges.contains { $0.contains(first.entry.event) && $0.contains(last.entry.event) }
  }
}
