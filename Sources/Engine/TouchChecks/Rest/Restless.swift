import TouchTranscripts

private typealias Limits = Tolerances.Restless

extension Check {
  /// Ten seconds after the last finger, a timer or a display link that a touch started still fires.
  public static let restless: Check = Check(
    .restless, summary: "Ten seconds after the last finger, a timer that a touch started still fires.",
    needs: .timer, demand: Demand(controls: 1, needsNormalBehavior: true),
    exemptions: TimerRun.exemptions.map(\.name)
  ) { context in
    let transcript = context.transcript
    guard context.evidence.contains(.timer), let stretch = transcript.stretches.last else { return }
    for suspect in transcript.timerRuns(in: stretch) where suspect.isLate {
      guard try !context.isSpared(suspect, by: TimerRun.exemptions),
        let (timer, control) = try suspect.later(in: context)
      else { continue }
      let effect = control.effect(ofFiringEndingAt: timer.lastFiring)
      let isMeant = context.normal.lastingTimers.contains(timer.function) && effect != nil
      let firing = control.entries[timer.lastFiring]
      context.report(
        .restless(hasEffect: effect != nil), at: control[firing.site], event: firing.event,
        caveat: isMeant ? .plainGesturesToo : nil,
        "ten seconds after the last finger, a timer from \(timer.function) still fires"
          + (effect.map { " and " + $0 } ?? ""))
    }
  }
}

/// The firings, in one stretch, of the timers that touches started and that end in one function.
struct TimerRun {
  let function: String
  /// An index into the transcript's entries.
  var lastFiring: Int
  /// Whether it was still firing as the stretch ended.
  var isLate: Bool

  fileprivate static let exemptions: [Exemption<TimerRun>] = [
    // One that runs from the start may be stopped by a touch, and started again.
    Exemption("it runs with no touch too") { timer, context in
      context.transcript.functionsOfBackgroundTimers.contains(timer.function)
    },
    Exemption("it is a long deceleration") { timer, context in try timer.later(in: context) == nil },
  ]

  /// The same timers after a longer rest. Nil if they have stopped by then.
  @MainActor
  fileprivate func later(in context: CheckContext) throws -> (TimerRun, Transcript)? {
    let control = try context.play(context.trial.changing { $0.extraRest = Limits.extraRest })
    let runs = control.stretches.last.map(control.timerRuns) ?? []
    return runs.first { $0.function == function && $0.isLate }.map { ($0, control) }
  }
}

extension Transcript {
  func timerRuns(in stretch: Stretch) -> [TimerRun] {
    var runs: [TimerRun] = []
    var lastSite: Site.Index?
    for index in stretch.entries.reversed() {
      let entry = entries[index]
      guard entry.kind == .firingEnded, entry.turn == .timer, entry.site != lastSite,
        let function = self[entry.site]?.function
      else { continue }
      lastSite = entry.site
      guard !runs.contains(where: { $0.function == function }) else { continue }
      let isLate = entries[stretch.idle].time - entry.time < Limits.longestInterval
      runs.append(TimerRun(function: function, lastFiring: index, isLate: isLate))
    }
    return runs
  }

  fileprivate var functionsOfBackgroundTimers: Set<String> {
    Set(
      entries.filter { $0.kind == .firingEnded && $0.turn == .background }.compactMap {
        self[$0.site]?.function
      })
  }

  /// What timers did in the last seconds up to a firing, in words.
  fileprivate func effect(ofFiringEndingAt index: Int) -> String? {
    let since = entries[index].time - Limits.longestInterval
    if let reading = readings.last(where: { $0.turn == .timer && $0.time >= since }) {
      return "changes " + outputs[reading.output].title
    }
    for entry in entries[...index].reversed().prefix(while: { $0.time >= since }) where entry.turn == .timer {
      if case .called(let call) = entry.kind { return "calls " + calls[Int(call)] }
    }
    return nil
  }
}
