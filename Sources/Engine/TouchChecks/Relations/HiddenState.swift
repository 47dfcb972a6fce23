import TouchTraces
import TouchTranscripts

private typealias Limits = Tolerances.HiddenState

/// Their suspect is all that came before a run's last gesture.
let exemptionsOfEarlierGestures: [Exemption<ArraySlice<Stretch>>] = [
  Exemption("something moves by itself") { earlier, context in
    context.transcript.outputs.contains(where: \.movesByItself)
      || earlier.last.map(context.transcript.isStill) == false
  },
  // A widget may stay open, finished or moved.
  Exemption("the earlier gesture left a change") { earlier, context in !context.looksUntouched(after: earlier)
  },
]

// The part of `state-leak` that judges views.
extension CheckContext {
  mutating func breachByHiddenState() throws -> Breach? {
    let stretches = transcript.stretches
    let earlier = stretches.dropLast()
    guard let rest = earlier.last, !transcript.hasRefusal, trial.conditions.firstRefusal == 0,
      try !isSpared(earlier, by: exemptionsOfEarlierGestures)
    else { return nil }
    evidence.insert(.secondGesture)
    let offset = rest.events.upperBound + 1
    let alone = trial.alone(from: offset)
    let pair = Pair(ownSide("after an earlier gesture"), try side("on a fresh instance", alone))
    guard let symptom = try drift(in: pair, offset: offset) ?? deafness(in: pair, offset: offset) else {
      return nil
    }
    // What ran last before the rest is the best guess at what left the state behind.
    let culprit = transcript.entries[...rest.idle].last(where: \.isReturnFromUserCode)
    var breach = Breach(
      .hiddenState, "after a gesture that left nothing changed, " + symptom.message, pair, cause: nil)
    breach.site = transcript[culprit?.site]
    breach.time = trace.events[symptom.event].time
    return breach
  }

  func looksUntouched(after stretches: ArraySlice<Stretch>) -> Bool {
    guard let rest = stretches.last else { return false }
    let isAsItWas = transcript.outputs.enumerated().allSatisfy { index, output in
      guard output.owner == nil, output.source != .argument else { return true }
      guard let now = transcript.value(of: index, at: rest.idle), let initial = output.initial else {
        return transcript.value(of: index, at: rest.idle) == output.initial
      }
      return (now - initial).length <= output.restTolerance * Limits.shareOfRestTolerance
    }
    return isAsItWas
      && !stretches.flatMap(transcript.calls).contains { normal.occasionalCalls.contains($0.name) }
  }

  /// The first event after which something that follows the finger is far from where it is on a fresh instance.
  private func drift(in pair: Pair, offset: Int) -> (message: String, event: Int)? {
    let (used, fresh) = (pair.first.transcript, pair.second.transcript)
    let outputs = used.outputs + fresh.outputs
    let limits = outputs.map { output -> Double? in
      // A row that has left and come back goes by another name.
      if output.nameInAnyRow != nil, used.hasNewRows || fresh.hasNewRows { return nil }
      guard output.owner == nil, output.source != .argument, !output.isLatecomer else { return nil }
      return normal.gain(of: output).map { max($0 * Limits.visibleTravel, output.restTolerance) }
    }
    let moments =
      used.readings.filter { $0.event >= offset }.map { (output: $0.output, event: $0.event) }
      + fresh.readings.map { (output: used.outputs.count + $0.output, event: $0.event + offset) }
    for (index, event) in moments.filter({ limits[$0.output] != nil }).sorted(by: { $0.event < $1.event }) {
      guard let limit = limits[index], let one = used.value(of: outputs[index], afterEvent: event),
        let other = fresh.value(of: outputs[index], afterEvent: event - offset)
      else { continue }
      let output = outputs[index]
      guard output.size(ofChange: (one - other).length) > limit else { continue }
      let texts = output.texts(telling: one, from: other)
      return ("the next takes \(output.title) to \(texts.0), and on a fresh instance to \(texts.1)", event)
    }
    return nil
  }

  /// A gesture that a fresh instance answers gets no answer, and nor does the same again. A remainder that was
  /// carried over could explain one miss.
  private func deafness(in pair: Pair, offset: Int) throws -> (message: String, event: Int)? {
    guard transcript.firstAnswer(from: offset) == nil else { return nil }
    // A list scrolls either way, though the user's code may only run in one of the two, to make a cell.
    let changed = Set(
      transcript.readings.filter { $0.event >= offset }.map { transcript.outputs[$0.output].key })
    guard let answer = pair.second.transcript.firstAnswer(from: 0, besides: changed),
      try play(trial.followed(by: pair.second.trial.trace)).firstAnswer(from: offset) == nil
    else { return nil }
    return ("the next does nothing; on a fresh instance it \(answer.deed)", answer.event + offset)
  }
}

extension Transcript {
  /// A carousel whose timer a drag has restarted only passes through its first page.
  fileprivate func isStill(atEndOf stretch: Stretch) -> Bool {
    guard let last = readings[stretch.readings].last else { return true }
    return entries[stretch.idle].time - last.time >= Self.idleTime - Limits.settling
  }

  /// The first thing that the app could notice from an event on. What a subject only does for the first touch that
  /// it ever gets, it does to an output or a view that then stays changed.
  fileprivate func firstAnswer(from event: Int, besides ignored: Set<Output.Key> = []) -> (
    deed: String, event: Int
  )? {
    let reading = readings.first {
      let output = outputs[$0.output]
      return $0.event >= event && $0.site != nil && output.owner == nil && output.source != .argument
        && !ignored.contains(output.key)
    }
    if let reading { return ("changes " + outputs[reading.output].title, reading.event) }
    let call = stretches.flatMap(calls).first {
      $0.entry.event >= event && !$0.name.hasPrefix(Self.forwardingPrefix)
    }
    return call.map { ("calls " + $0.name, $0.entry.event) }
  }
}
