import SourceMarks
import TouchGenerators
import TouchTraces

/// What one run's choices draw.
package struct Example {
  package var trial: Trial
  /// The value behind the trial, if it is one gesture or the user's own.
  package var drawn: Any?
  /// A check that knows what was drawn.
  package var check: Check?

  package init(trial: Trial, drawn: Any? = nil) {
    (self.trial, self.drawn, size) = (trial, drawn, (drawn as? any Gesture)?.size ?? .nan)
  }

  /// That of the one gesture that the trial holds.
  var size: Double = .nan
  var choiceCount: Int?
  /// A circle draws the first four legs of some codes more simply than a scribble does, but cannot go on to a
  /// fifth. So what can go on has features of its own.
  var isOpenEnded: Bool = false
}

/// A subject, a way to draw trials for it, and the checks to judge them by. It is the same in every process.
@MainActor
package struct Experiment {
  package let subject: any Playable
  package let seed: UInt64
  package let stage: Stage
  package var checks: [Check]
  package var draw: (Choices) throws -> Example
  /// Whether shrinking has to stay within what `draw` can make, because the checks rely on that.
  package var staysInGenerator: Bool
  var recordsBehavior: Bool = false
  package var tracking: Tracking = .nothing
  let frontier: Frontier = Frontier()

  /// What is kept of where each run goes.
  package enum Tracking { case nothing, statements, features }

  private let knowledge: SubjectKnowledge = SubjectKnowledge()

  /// The share of runs in which a setting of the model is not at its default.
  private static let otherSetting: Double = 0.2

  /// Hostile scenarios made of `gestures`.
  package init(subject: any Playable, seed: UInt64, device: Device, gestures: [GestureKind], checks: [Check])
  {
    self.init(subject: subject, seed: seed, device: device) { choices in
      let scenario = try Scenario(hostile: gestures, choices)
      var trial = Trial(trace: scenario.trace)
      trial.conditions.touchOrder = choices.integer(0...Conditions.touchOrderCount - 1)
      trial.conditions.recognizerOrder = choices.integer(0...Conditions.recognizerOrderCount - 1)
      for setting in ModelSetting.allCases where choices.chance(Self.otherSetting) {
        trial.conditions[keyPath: setting.keyPath].toggle()
      }
      var example = Example(trial: trial)
      example.isOpenEnded = scenario.isOpenEnded
      if scenario.steps.count == 1 { example.size = scenario.steps[0].gesture.size }
      return example
    }
    (self.checks, staysInGenerator) = (checks, false)
  }

  /// Undisturbed gestures.
  package init(subject: any Playable, seed: UInt64, device: Device, playing gestures: Generator<any Gesture>)
  {
    self.init(subject: subject, seed: seed, device: device) { choices in
      let gesture = try gestures.draw(choices)
      return Example(trial: Trial(trace: try Scenario(gesture, choices).trace), drawn: gesture)
    }
  }

  package init(
    subject: any Playable, seed: UInt64, device: Device, draw: @escaping (Choices) throws -> Example
  ) {
    (self.subject, self.seed, self.draw) = (subject, seed, draw)
    (checks, staysInGenerator) = ([.crash, .hang], true)
    stage = Stage(device: device, view: subject.view(on: device))
  }

  /// Only builds the subject.
  package var emptyTrial: Trial { Trial(trace: Trace(device: stage.device, events: [])) }

  /// Whether findings of `check` are wanted.
  func runs(_ check: String) -> Bool {
    checks.contains { $0.id == check || $0.isRelation && check == Check.nondeterministicID }
      || staysInGenerator && check == Check.propertyID
  }

  /// Nothing has been drawn from them yet. Nil for a trial.
  package func choices(for input: Input) -> Choices? {
    switch input {
    case .run(let run): Choices(seed: seed, run: run, stage: stage)
    case .mutant(let tree, let run): Choices(seed: seed, run: run, stage: stage, following: tree)
    case .choices(let values): Choices(replaying: values, stage: stage)
    case .trial: nil
    }
  }

  package func example(for input: Input) throws -> Example {
    if case .trial(let trial) = input { return Example(trial: trial) }
    let choices = choices(for: input) ?? Choices(replaying: [], stage: stage)
    var example = try draw(choices)
    example.choiceCount = choices.recorded.count
    return example
  }

  /// Plays one input in this process. `willPlay` hears of each related trial, in case the subject dies in it.
  package func judge(_ input: Input, describes: Bool = false, willPlay: ((Trial) -> Void)? = nil) throws
    -> Verdict
  {
    let example = try example(for: input)
    Tracker.current?.pointee.startRun(guiding: tracking == .features, lane: example.isOpenEnded ? 1 : 0)
    let playback = Playback(
      example.trial, at: subject, knowledge: knowledge, describes: describes, willPlay: willPlay)
    Tracker.current?.pointee.stopGuiding()
    var findings = Findings(evidence: playback.evidence)
    // What led up to a death is only played to be shown.
    for check in checks where example.trial.conditions.settles {
      if let run = input.run, !run.isMultiple(of: check.period) { continue }
      findings.judge(playback, by: check)
    }
    if let check = example.check { findings.judge(playback, by: check) }
    var summary = RunSummary(events: example.trial.trace.events.count, evidence: findings.evidence)
    let (trace, transcript) = (example.trial.trace, playback.transcript)
    (summary.settings, summary.delay) = (example.trial.conditions.settings, findings.delay)
    (summary.gesture, summary.features) = (GestureLabel(trace.label), Features(of: trace, size: example.size))
    summary.transitions = transcript.transitions
    var verdict = Verdict(
      summary: summary, findings: findings.all.causes,
      timeline: describes ? Timeline(transcript, of: trace) : nil)
    if recordsBehavior { verdict.behavior = Behavior(transcript, of: trace, isBrief: true) }
    playback.instance.tearDown()
    verdict.footprint = footprint(of: example, transitions: summary.transitions)
    return verdict
  }

  /// Nil unless the run that has just been played improves on the frontier.
  private func footprint(of example: Example, transitions: UInt64) -> Footprint? {
    guard let tracker = Tracker.current else { return nil }
    if tracking == .features {
      for bit in 0..<UInt64.bitWidth where transitions >> bit & 1 == 1 {
        tracker.pointee.add(transition: bit)
      }
    }
    let size = min(UInt16(clamping: example.choiceCount ?? .max), Footprint.noSize)
    guard !frontier.advance(by: tracker.pointee.reached, size: size).isEmpty else { return nil }
    return Footprint(features: Array(tracker.pointee.reached), size: size)
  }
}
