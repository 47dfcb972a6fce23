import TouchTraces
import TouchTranscripts

extension Stray {
  static let exemptionsAfterOverlap: [Exemption<Stray>] = [
    // A pinch may rightly leave things where one finger never does.
    Exemption("it answers to several fingers") { stray, context in
      let transcript = context.transcript
      return !stray.stops.hasOneFinger
        || !transcript.actors(in: stray.stretch).isSubset(of: context.normal.oneFingerActors)
        || !transcript.writers(of: stray.index, in: stray.stretch).isSubset(of: stray.stops.writers)
    },
    Exemption("it is only a colour or a text") { stray, _ in stray.output.quantity == .look },
    // Two rows that are swiped away at once move the next by two places. And the app may be told that a property is back at its
    // first value, which no single gesture has to tell it.
    Exemption("the gesture's end has settled it") { stray, context in
      context.transcript.isSettledByOnEnded(stray.reading) || context.tellsOfPropertyAtStop(stray)
    },
    Exemption("one finger after another leaves it there too") { stray, context in
      let events = stray.stretch.events
      let control = context.trial.through(events.upperBound).fingerByFinger(from: events.lowerBound)
      return stray.isAlsoAstray(in: try context.play(control))
    },
  ]
}

extension CheckContext {
  /// `strays` are of one stretch, and there is at least one.
  mutating func judgeAfterOverlap(_ strays: [Stray]) throws {
    let stretch = strays[0].stretch
    guard trace.events[stretch.events].count(where: \.hasLanding) > 1 || trace.hasSeveralFingersAtOnce,
      let stray = try first(of: strays, notSparedBy: Stray.exemptionsAfterOverlap)
    else { return }
    let isCutOff = stray.output.state != nil && trace.hasSeveralFingersAtOnce
    report(
      stray, .strandedByOverlap, isCutOff ? "after a second finger" : "after overlapping gestures", at: nil,
      event: stretch.events.upperBound)
  }

  fileprivate func tellsOfPropertyAtStop(_ stray: Stray) -> Bool {
    guard stray.output.source == .argument else { return false }
    return transcript.readings.contains { reading in
      guard reading.event == stray.reading.event, reading.value == stray.reading.value else { return false }
      let output = transcript.outputs[reading.output]
      return output.form == stray.output.form
        && normal.stops[output.normalName]?.contains(reading.value) == true
    }
  }
}

extension Transcript {
  fileprivate func isSettledByOnEnded(_ reading: Reading) -> Bool {
    reading.turn == .event
      && entries.contains { $0.event == reading.event && isSwiftUIAction($0, in: .ended) }
  }
}
