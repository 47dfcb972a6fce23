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

  package init(trial: Trial, drawn: Any? = nil) { (self.trial, self.drawn) = (trial, drawn) }

  package var features: Features { Features(of: trial.trace, size: (drawn as? any Gesture)?.size ?? 0) }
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

  /// Hostile scenarios made of `gestures`.
  package init(subject: any Playable, seed: UInt64, device: Device, gestures: [GestureKind], checks: [Check])
  {
    self.init(subject: subject, seed: seed, device: device) { choices in
      var trial = Trial(trace: try Scenario(hostile: gestures, choices).trace)
      trial.conditions.touchOrder = choices.integer(0...Conditions.touchOrderCount - 1)
      return Example(trial: trial)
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

  /// A subject's death is the only finding that does not come from a check that was asked for.
  func runs(_ check: String) -> Bool {
    checks.contains { $0.id == check } || staysInGenerator && check == Check.propertyID
  }

  package func choices(ofRun run: Int) -> Choices { Choices(seed: seed, run: run, stage: stage) }

  package func example(for input: Input) throws -> Example {
    switch input {
    case .run(let index): try draw(choices(ofRun: index))
    case .choices(let values): try draw(Choices(replaying: values, stage: stage))
    case .trial(let trial): Example(trial: trial)
    }
  }

  /// Plays one input in this process.
  package func judge(_ input: Input, describes: Bool = false) throws -> Verdict {
    let example = try example(for: input)
    let playback = Playback(example.trial, at: subject)
    defer { playback.instance.tearDown() }
    var findings = Findings(evidence: playback.evidence)
    for check in checks { findings.judge(playback, by: check) }
    if let check = example.check { findings.judge(playback, by: check) }
    return Verdict(
      summary: RunSummary(events: example.trial.trace.events.count, evidence: findings.evidence),
      findings: findings.all,
      timeline: describes ? Timeline(playback.transcript, of: example.trial.trace) : nil)
  }
}
