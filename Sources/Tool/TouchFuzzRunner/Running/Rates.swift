import TouchChecks
import TouchGenerators
import TouchSearch
import TouchTraces
import TouchTranscripts

/// What a test expects of a rate of recognition.
package struct RateExpectation {
  package let goal: Survey.Goal
  package let wantsRecognition: Bool
  /// The test's own place, which a finding points at.
  package let site: Site
  /// What is wrong with a rate, or nil if nothing is.
  package let complaint: (Rate) -> String?

  package init(goal: Survey.Goal, wantsRecognition: Bool, site: Site, complaint: @escaping (Rate) -> String?)
  {
    self.goal = goal
    self.wantsRecognition = wantsRecognition
    self.site = site
    self.complaint = complaint
  }

  /// Breaks on each gesture that comes out the other way, so that one of those can be shrunk.
  fileprivate var check: Check {
    Check(.rate, summary: "") { [wantsRecognition, site] context in
      if context.playback.isRecognized != wantsRecognition {
        context.report(.own(isError: true, advice: ""), at: site, "")
      }
    }
  }
}

extension Runner {
  /// Measures how often each kind of gesture is recognized. With a `hand` they have people's sizes and speeds,
  /// and with none the broad ones of a search.
  package func rates(
    of subjectList: SubjectList, for gestures: [GestureKind], by hand: Hand?, on device: Device
  ) throws
    -> Report<RatesResult>
  {
    try report(on: subjectList, seed: seed) { driver, store, _ in
      var result = RatesResult()
      result.notes = [
        hand.map {
          .ratesOfPeople(hand: $0.rawValue, guessed: gestures.filter { !$0.isMeasured }.map(\.name))
        }
          ?? .ratesOfBroadGestures
      ]
      for kind in gestures {
        let experiment = Experiment(
          driver, playing: .plain(kind.generator()), by: hand, on: device, seed: seed)
        try Survey(experiment, executor: executor(for: experiment), store: store).measure(
          kind.name, until: .precise, into: &result)
      }
      return result
    }
  }

  /// Measures one rate. If it falls short, the simplest gesture that comes out the other way is a failure.
  package func rate(
    of subjectList: SubjectList, for gestures: Generator<any Gesture>, on device: Device,
    expecting: RateExpectation
  )
    throws -> Report<RatesResult>
  {
    try report(on: subjectList, seed: seed) { driver, store, _ in
      let experiment = Experiment(
        driver, playing: .plain(gestures), on: device, seed: seed, checks: [.crash, .hang, expecting.check])
      let survey = Survey(experiment, executor: executor(for: experiment), store: store)
      var result = RatesResult()
      let label = try experiment.draw(.run(0)).trial.trace.label
      try survey.measure(label ?? "gesture", until: expecting.goal, into: &result)
      guard result.failures.isEmpty, let complaint = expecting.complaint(result.rates[0]),
        let run = result.rates[0].samples.firstIndex(where: { $0.isRecognized != expecting.wantsRecognition })
      else { return result }
      guard var failure = try survey.simplestFailure(of: .rate, in: run) else {
        throw ExecutionError.broken(complaint)
      }
      failure.finding.observation = complaint
      result.failures = [failure]
      return result
    }
  }

}
