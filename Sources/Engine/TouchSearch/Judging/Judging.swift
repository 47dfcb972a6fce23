import Instrumentation
import TouchChecks
import TouchTraces
import TouchTranscripts

// One run, from its input to its verdict. This is what a worker does.
extension Experiment {
  /// Plays one input in this process. `willPlay` hears of each control, in case the subject dies in it.
  package func judge(_ input: Input, detail: Detail = .brief, willPlay: ((Trial) -> Void)? = nil) throws
    -> Verdict
  {
    let draw = try draw(input)
    Tracker.current?.pointee.startRun(guiding: tracking == .features, lane: draw.isOpenEnded ? 1 : 0)
    let checks = Schedule.checks(among: checks, for: input, draw.trial)
    var watched = draw.trial
    watched.conditions.attention = checks.reduce(input.teachesNormalBehavior ? .grips : []) {
      $0.union($1.demand.attention)
    }
    if versions != nil, !input.isScoutOrPlainRun { watched = Versions.watched(watched) }
    let (transcript, instance) = driver.perform(watched, detail: detail)
    Tracker.current?.pointee.stopGuiding()
    let passedGaps = Probe.current.pointee.passedGaps

    let playback = Playback(draw.trial, transcript: transcript, instance: instance, drawn: draw.value)
    var context = context(into: playback, of: input, detail: detail)
    for check in checks {
      hear(check, in: &context, detail: detail, willPlay: willPlay)
    }
    context.doubtWhatFollowsMissingCode { [normal = context.normal] call in
      (normalByLayout + [normal]).contains { $0.calls.contains(call) }
    }
    var verdict = Verdict(
      summary: RunSummary(draw, transcript, evidence: context.evidence), findings: context.findings.causes)
    verdict.summary.passedGaps = passedGaps
    verdict.sparings = context.sparings
    if !verdict.findings.isEmpty { noteCircumstances(of: draw.trial, in: &verdict) }
    if detail != .brief {
      verdict.transcript = transcript.worthShowing(of: draw.trial, for: verdict.findings)
      // A test's property prints after the run.
      let events = draw.trial.trace.events
      verdict.transcript?.addPrints(
        Probe.takePrinted?(), event: events.count - 1, time: transcript.entries.last?.time ?? 0)
    }
    learn(from: playback, of: input, into: &verdict)
    switch purpose {
    case .findings: break
    case .outlines: verdict.outline = Outline(transcript, of: draw.trial.trace).abridged
    case .differences:
      if !input.isScoutOrPlainRun { versions?.compare(playback, of: input, detail: detail, into: &verdict) }
    }
    instance.tearDown()
    verdict.footprint = footprint(of: draw, transitions: verdict.summary.transitions)
    return verdict
  }

  /// What a run with findings needed beside the fingers.
  private func noteCircumstances(of trial: Trial, in verdict: inout Verdict) {
    let conditions = trial.conditions
    for index in verdict.findings.indices {
      verdict.findings[index].variationCount = conditions.variations.count
    }
    let rareConditions = rareConditions(of: trial)
    verdict.summary.circumstances =
      [conditions.settings.hashValue, rareConditions.hashValue, conditions.variations.hashValue].hashValue
    // It may come to no more than a warning, which must not cut the search short.
    if rareConditions.contains(.hazard) { verdict.summary.evidence.remove(.failedExpectation) }
  }

  /// What a plain run, a scout or a probe run was played to find out.
  private func learn(from playback: Playback, of input: Input, into verdict: inout Verdict) {
    let (trial, transcript) = (playback.trial, playback.transcript)
    if input.teachesNormalBehavior {
      verdict.sample = PlainSample(transcript, of: trial, profile: driver.profile)
    }
    // What only the earlier version answers has to be aimed at too.
    if input.scout != nil {
      verdict.sighting = Sighting(transcript) ?? versions.flatMap { Sighting($0.earlier(trial)) }
    }
    switch input.bare {
    case .probe, .untouched: verdict.glimpse = Glimpse(transcript, reached: Tracker.current?.pointee)
    default: break
    }
  }

  /// The verdict on a run that the subject did not live through.
  package func judge(_ death: Death) -> Verdict {
    var transcript = Transcript()
    transcript.ending = Ending(death)
    let trial = Trial.empty(on: stage.device)
    var context = context(into: Playback(trial, transcript: transcript), of: .trial(trial), detail: .brief)
    for check in checks where check.nature == .ending { context.hear(check, granting: nil) }
    var verdict = Verdict(summary: RunSummary(death), findings: context.findings)
    verdict.transcript = transcript
    return verdict
  }

  /// A given trial is judged by all that has been learnt. A search's own run is judged by what was known as the search
  /// began, so that its verdict does not hang on when its worker was started.
  private func context(into playback: Playback, of input: Input, detail: Detail) -> CheckContext {
    let conditions = playback.trial.conditions
    let isGiven = if case .trial = input { true } else { false }
    let known = conditions.situation.isDefault ? nil : preparations[conditions.situation]
    let normal =
      (isGiven ? known?.normal : nil) ?? known?.firstImpression ?? normalByLayout[conditions.layout]
    var context = CheckContext(
      playback, normal: normal, profile: driver.profile, view: stage.view, isDescribed: detail != .brief)
    context.openings = targetMaps(in: conditions.situation).first?.openings ?? []
    if !conditions.situation.isDefault,
      conditions.situation.variations.allSatisfy({ offer(of: $0)?.isOfSurroundings == true })
    {
      context.normalElsewhere = normalByLayout[0]
    }
    if isGiven {
      context.normalAfterAppCalls = conditions.situationAfterAppCall.flatMap { preparations[$0]?.normal }
    }
    return context
  }

  /// Plays the controls that the check asks for, as far as its allowance goes.
  private func hear(
    _ check: Check, in context: inout CheckContext, detail: Detail, willPlay: ((Trial) -> Void)?
  ) {
    if check.nature == .own { return Probe.watching { context.hear(check, granting: nil) } }
    var allowance = Schedule.allowance(of: check)
    guard allowance > 0 else { return context.hear(check, granting: nil) }
    context.hear(check) { [driver] control in
      guard allowance > 0 else { throw OverBudget() }
      allowance -= 1
      willPlay?(control)
      Probe.current.pointee.isControl = true
      defer { Probe.current.pointee.isControl = false }
      return driver.play(control, detail: detail)
    }
  }

  /// Nil unless the run that has just been played improves on the frontier.
  private func footprint(of draw: Draw, transitions: Transitions) -> Footprint? {
    guard let tracker = Tracker.current else { return nil }
    if tracking == .features {
      for bit in 0..<UInt64.bitWidth where transitions.bits >> bit & 1 == 1 {
        tracker.pointee.add(transition: bit)
      }
    }
    let size = min(UInt16(clamping: draw.choiceCount ?? .max), Footprint.noSize)
    guard !frontier.advance(by: tracker.pointee.reached, size: size).isEmpty else { return nil }
    return Footprint(tracker.pointee, size: size)
  }
}

extension Transcript {
  fileprivate func worthShowing(of trial: Trial, for findings: [Finding]) -> Transcript {
    let count = trial.trace.events.count
    guard count > Self.longestShownWhole else { return withFewerFirings }
    return excerpt(of: (findings.map(\.event) + [nil]).map { Self.eventsShown(of: count, around: $0) })
      .withFewerFirings
  }
}
