import TouchTraces
import TouchTranscripts

/// A stray in a stretch that has a cancel.
struct CancelledStray {
  let stray: Stray
  /// The events whose cancels may have left it there, and the one of those to blame.
  let cancels: [Int]
  let cancel: Int

  static var namesOfExemptions: [String] { (exemptions + exemptionsOfStretch).map(\.name) }

  fileprivate static let exemptions: [Exemption<CancelledStray>] = [
    // It may set a colour or a property of its own, such as `wasCancelled`, or tell the app in a call.
    Exemption("the cancel sets it on purpose") { suspect, context in
      let stray = suspect.stray
      if let quantity = stray.output.quantity, quantity != .look { return false }
      let lastCall = context.transcript.calls(in: stray.stretch).last?.entry.event ?? 0
      return stray.reading.event >= suspect.cancel
        || stray.output.source == .argument && lastCall >= suspect.cancel
    },
    // An earlier cancel stays one, since a lift in its place might set off something else altogether.
    Exemption("a lift leaves it there too") { suspect, context in
      let control = context.trial.through(suspect.stray.stretch.events.upperBound)
      return suspect.stray.isAlsoAstray(
        in: try context.play(control.lifting(insteadOfCancelsAt: suspect.cancels)))
    },
  ]

  /// These clear the cancel of every stray.
  fileprivate static let exemptionsOfStretch: [Exemption<CancelledStray>] = [
    // A lift in place of the cancel would then only have begun something new.
    Exemption("earlier fingers left it there") { suspect, context in
      let stray = suspect.stray
      let whole = context.trial.through(stray.stretch.events.upperBound)
      let events = whole.trace.events
      let late = Set(
        events.dropFirst(stray.reading.event + 1).flatMap(\.touches).filter { $0.phase == .began }.map(
          \.finger))
      let others = whole.without(
        fingers: late.union(suspect.cancels.flatMap { events[$0].touches }.map(\.finger)))
      if !others.trace.events.isEmpty,
        stray.stops.isSame(try context.play(others).value(of: stray.output), stray.reading.value)
      {
        return true
      }
      // A pinch may leave it off its stops though it ends well, and only the later fingers take it to one.
      let first = whole.lifting(insteadOfCancelsAt: suspect.cancels).without(fingers: late)
      return try !late.isEmpty && !first.trace.events.isEmpty
        && !stray.stops.contains(context.play(first).value(of: stray.output))
    }
  ]
}

extension CheckContext {
  /// `strays` are of one stretch, and there is at least one.
  mutating func judgeAfterCancel(_ strays: [Stray]) throws {
    let stretch = strays[0].stretch
    let everyCancel = stretch.events.filter { trace.events[$0].touches[0].phase == .cancelled }
    // A cancel that came before the output was last set has not left it there.
    let lastSet = transcript.readings[stretch.readings].last {
      $0.output == strays[0].index && $0.turn == .event
    }
    let laterCancels = everyCancel.filter { $0 >= lastSet?.event ?? 0 }
    let cancels = laterCancels.isEmpty ? everyCancel : laterCancels
    let handler = transcript.entries[stretch.entries].last {
      $0.isReturnFromUserCode && cancels.contains($0.event)
    }
    let cancel = handler?.event ?? cancels[cancels.count - 1]

    let suspects = strays.map { CancelledStray(stray: $0, cancels: cancels, cancel: cancel) }
    guard let suspect = try first(of: suspects, notSparedBy: CancelledStray.exemptions),
      try !isSpared(suspect, by: CancelledStray.exemptionsOfStretch)
    else { return }
    let site =
      siteOfWriter(of: suspect.stray, hearing: everyCancel) ?? handler?.site ?? start(ofGestureAt: cancel)
    report(suspect.stray, .strandedByCancel, "after a cancel", at: site, event: cancel)
  }

  /// Where the function that had set the output heard of a cancel. Other code may hear of it too, or of a later one.
  private func siteOfWriter(of stray: Stray, hearing cancels: [Int]) -> Site.Index? {
    guard let writer = transcript[stray.reading.site]?.function else { return nil }
    return transcript.entries[stray.stretch.entries].first {
      $0.isReturnFromUserCode && $0.event >= stray.reading.event && cancels.contains($0.event)
        && transcript[$0.site]?.function == writer
    }?.site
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
}
