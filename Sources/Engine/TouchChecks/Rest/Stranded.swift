import TouchTraces
import TouchTranscripts

extension Check {
  /// After a cancel or overlapping gestures, an output rests where no plain gesture leaves it.
  public static let stranded: Check = Check(
    .stranded,
    summary: "After a cancel or overlapping gestures, an output rests where no plain gesture leaves it.",
    needs: .stops, demand: Demand(trials: 4, needsNormalBehavior: true)
  ) { context in
    guard !context.normal.stops.isEmpty else { return }
    context.evidence.insert(.stops)
    let transcript = context.transcript
    guard !transcript.hasRefusal else { return }
    guard context.trial.conditions.appCalls.isEmpty else { return try context.judgeRestAfterAppCall() }
    for stretch in transcript.stretches {
      let strays = context.strays(after: stretch)
      guard !strays.isEmpty else { continue }
      // Later rests start from a state that plain gestures know nothing of.
      return try context.judge(strays, after: stretch)
    }
  }
}

/// An output that rests at none of its stops.
private struct Stray {
  let output: Output
  let index: Int
  let stops: Stops
  let reading: Reading
  /// Whether it has the very value of the state that it is named after.
  let mirrorsState: Bool
}

extension CheckContext {
  /// Those that a user would notice most come first.
  fileprivate func strays(after stretch: Stretch) -> [Stray] {
    let strays = transcript.lastReadings(in: stretch).enumerated().compactMap { index, last -> Stray? in
      let output = transcript.outputs[index]
      guard let last, output.owner == nil, !output.movesByItself, !output.isLatecomer,
        let stops = normal.stops[output.normalName], let value = transcript.readings[last].value,
        value.isFinite,
        !stops.contains(value), !stops.continues(to: value), transcript.isSeen(index, after: stretch),
        !transcript.calls(in: stretch).contains(where: { stops.exemptingCalls.contains($0.name) }),
        !transcript.writers(of: index, in: stretch).isEmpty
      else { return nil }
      let state = transcript.outputs.first { output.state != nil && $0.name == output.state }
      return Stray(
        output: output, index: index, stops: stops, reading: transcript.readings[last],
        mirrorsState: stops.isSame(
          state.flatMap { transcript.value(of: $0, afterEvent: stretch.events.upperBound) }, value))
    }
    return strays.sorted {
      ($0.output.prominence, $0.anonymity, $0.index) < ($1.output.prominence, $1.anonymity, $1.index)
    }
  }

  fileprivate mutating func judge(_ strays: [Stray], after stretch: Stretch) throws {
    let events = trace.events[stretch.events]
    let everyCancel = events.indices.filter { events[$0].touches[0].phase == .cancelled }
    // A cancel that came before the output was last set has not left it there.
    let lastSet = transcript.readings[stretch.readings].last {
      $0.output == strays[0].index && $0.turn == .event
    }
    let laterCancels = everyCancel.filter { $0 >= lastSet?.event ?? 0 }
    let cancels = laterCancels.isEmpty ? everyCancel : laterCancels
    let handler = transcript.entries[stretch.entries].last {
      $0.isReturnFromUserCode && cancels.contains($0.event)
    }
    let cancel = handler?.event ?? cancels.last
    let lifted = events.map(\.withLiftsForCancels)
    let earlier = trace.events[..<stretch.events.lowerBound]
    if let cancel {
      // An earlier cancel stays one, since a lift in its place might set off something else altogether.
      let spared = events.indices.map { cancels.contains($0) ? events[$0].withLiftsForCancels : events[$0] }
      let control = try transcript(of: trace.with(events: earlier + spared))
      guard
        let stray = strays.first(where: { isLeft($0, by: cancel, in: stretch) && $0.isSpared(in: control) }),
        try !restsThereAnyway(stray, withoutFingersCancelledAt: cancels, in: stretch)
      else { return }

      let site = siteOfWriter(of: stray, hearing: everyCancel, in: stretch) ?? handler?.site
      report(
        stray, .strandedByCancel, "after a cancel", at: site ?? start(ofGestureAt: cancel), event: cancel)
    } else if events.count(where: { $0.touches.contains { $0.phase == .began } }) > 1
      || trace.hasSeveralFingersAtOnce
    {
      // A pinch may rightly leave things where one finger never does.
      guard transcript.actors(in: stretch).isSubset(of: normal.oneFingerActors) else { return }
      let candidates = strays.filter {
        $0.stops.hasOneFinger && $0.output.quantity != .look
          && transcript.writers(of: $0.index, in: stretch).isSubset(of: $0.stops.writers)
          && !transcript.isSettledByOnEnded($0.reading) && !tellsOfPropertyAtStop($0)
      }
      guard !candidates.isEmpty else { return }
      let control = try transcript(of: trace.with(events: earlier + lifted.fingerByFinger))
      guard let stray = candidates.first(where: { $0.isSpared(in: control) }) else { return }
      let isCutOff = stray.output.state != nil && trace.hasSeveralFingersAtOnce
      report(
        stray, .strandedByOverlap, isCutOff ? "after a second finger" : "after overlapping gestures", at: nil,
        event: stretch.events.upperBound)
    }
  }

  /// The app may be told that a property is back at its first value, which no single gesture has to tell it.
  private func tellsOfPropertyAtStop(_ stray: Stray) -> Bool {
    guard stray.output.source == .argument else { return false }
    return transcript.readings.contains { reading in
      guard reading.event == stray.reading.event, reading.value == stray.reading.value else { return false }
      let output = transcript.outputs[reading.output]
      return output.form == stray.output.form
        && normal.stops[output.normalName]?.contains(reading.value) == true
    }
  }

  /// Where the function that had set the output heard of a cancel. Other code may hear of it too, or of a later one.
  private func siteOfWriter(of stray: Stray, hearing cancels: [Int], in stretch: Stretch) -> Site.Index? {
    let writer = transcript[stray.reading.site]?.function
    return transcript.entries[stretch.entries].first {
      $0.isReturnFromUserCode && $0.event >= stray.reading.event && cancels.contains($0.event)
        && writer != nil && transcript[$0.site]?.function == writer
    }?.site
  }

  /// Earlier fingers may have left it there, and a lift in place of the cancel would only have begun something new.
  private func restsThereAnyway(_ stray: Stray, withoutFingersCancelledAt cancels: [Int], in stretch: Stretch)
    throws -> Bool
  {
    let events = Array(trace.events[...stretch.events.upperBound])
    let latecomers = events.dropFirst(stray.reading.event + 1).flatMap(\.touches).filter {
      $0.phase == .began
    }
    let dropped = Set((cancels.flatMap { events[$0].touches } + latecomers).map(\.finger))
    let others = events.keeping { !dropped.contains($0.finger) }.filter { !$0.touches.isEmpty }
    func rest(after events: [TouchEvent]) throws -> Point? {
      try transcript(of: trace.with(events: events)).value(of: stray.output)
    }
    if !others.isEmpty, try stray.stops.isSame(rest(after: others), stray.reading.value) { return true }
    // A pinch may leave it off its stops though it ends well, and only the later fingers take it to one.
    let late = Set(latecomers.map(\.finger))
    let first = events.keeping { !late.contains($0.finger) }.filter { !$0.touches.isEmpty }
    return try !late.isEmpty && !first.isEmpty
      && !stray.stops.contains(rest(after: first.map(\.withLiftsForCancels)))
  }

  /// Where the user's code first heard of a gesture. One missing cancel is then one finding, whatever it leaves behind.
  private func start(ofGestureAt event: Int) -> Site.Index? {
    let cancelled = Set(trace.events[event].touches.map(\.finger))
    let landing = trace.events[...event].lastIndex {
      $0.touches.contains { $0.phase == .began && cancelled.contains($0.finger) }
    }
    return transcript.entries.first {
      $0.isReturnFromUserCode && ((landing ?? 0)...event).contains($0.event)
    }?.site
  }

  /// A cancel may set a colour or a property of its own, such as `wasCancelled`, or tell the app in a call.
  private func isLeft(_ stray: Stray, by cancel: Int, in stretch: Stretch) -> Bool {
    if let quantity = stray.output.quantity, quantity != .look { return true }
    let isTold =
      stray.output.source == .argument && transcript.calls(in: stretch).last?.entry.event ?? 0 >= cancel
    return stray.reading.event < cancel && !isTold
  }

  private mutating func report(
    _ stray: Stray, _ fault: Fault, _ cause: String, at site: Site.Index?, event: Int
  ) {
    let output = stray.output
    let stops = stray.stops.values.map { output.text(of: $0) }
    let message =
      output.form == .digest
      ? "\(cause), \(output.title) stays as no plain gesture leaves it"
      : "\(cause), \(output.title) rests at \(output.text(of: stray.reading.value)); "
        + "plain gestures leave it at \(stops.alternatives)"
    let lastWrite = transcript.readings.last {
      $0.output == stray.index && $0.event <= event && $0.site != nil
    }
    // SwiftUI's code never hears of a cancel, and a second finger is one too. With the write to blame, both are one finding.
    report(
      fault, at: output.state == nil ? site ?? lastWrite?.site : lastWrite?.site ?? site, event: event,
      caveat: normal.speaksForTheSubject(output) ? nil : .offScreen,
      visibleSize: stray.stops.visibleDistance(to: stray.reading.value, of: output),
      matter: output.normalName, cutOffGesture: transcript.siteOfCutOffGesture(through: event), message)
  }
}

extension Stray {
  /// A view that a property holds has a name that its author knows, and a shorter path is nearer to them.
  fileprivate var anonymity: Int {
    if mirrorsState { return 0 }
    let isNamedByType = output.name.first?.isUppercase == true
    return isNamedByType ? .max : output.name.count { $0 == "." }
  }

  /// Whether a gentler run ends at a stop, and never rests where this one does. It might, at a stop that the
  /// plain runs missed.
  fileprivate func isSpared(in control: Transcript) -> Bool {
    let rests = control.stretches.map { control.value(of: output, afterEvent: $0.events.upperBound) }
    return stops.contains(control.value(of: output)) && !rests.contains { stops.isSame($0, reading.value) }
  }
}

extension Transcript {
  /// Such a value is meant, though it be new: two rows that are swiped away at once move the next by two places.
  fileprivate func isSettledByOnEnded(_ reading: Reading) -> Bool {
    reading.turn == .event
      && entries.contains {
        $0.event == reading.event && isSwiftUIAction($0, in: .ended)
      }
  }

  /// Where the user's code first heard of the last of SwiftUI's gestures that was cancelled.
  fileprivate func siteOfCutOffGesture(through event: Int) -> Site.Index? {
    let cancel = entries.last {
      $0.event <= event && isSwiftUIAction($0, in: .cancelled)
    }
    return entries.first { $0.participant == cancel?.participant && $0.isReturnFromUserCode }?.site
  }
}

extension TouchEvent {
  fileprivate var withLiftsForCancels: TouchEvent {
    var event = self
    for index in touches.indices where touches[index].phase == .cancelled {
      event.touches[index].phase = .ended
    }
    return event
  }
}

extension [TouchEvent] {
  /// Each finger's path alone, once the one before has come to rest.
  fileprivate var fingerByFinger: [TouchEvent] {
    var events: [TouchEvent] = []
    for (start, landing) in enumerated() {
      for finger in landing.touches.filter({ $0.phase == .began }).map(\.finger) {
        let delay = events.last.map { $0.time + Tolerances.Stranded.pause - landing.time } ?? 0
        for event in self[start...] {
          guard let touch = event.touches.first(where: { $0.finger == finger }) else { continue }
          events.append(TouchEvent(time: event.time + delay, touches: [touch]))
          if touch.phase.isFinal { break }
        }
      }
    }
    return events
  }
}

extension [String] {
  /// Such as "a, b or c".
  var alternatives: String {
    count < 2 ? joined() : dropLast().joined(separator: ", ") + " or " + self[count - 1]
  }
}
