import TouchGenerators
import TouchTraces

/// A subject, a way to draw trials for it, and the checks to judge them by. It is the same in every process.
@MainActor
package struct Experiment {
  package let subject: any Playable
  package let seed: UInt64
  package let stage: Stage
  package var checks: [Check]
  package var draw: (Choices) throws -> Trial

  /// Hostile scenarios made of `gestures`.
  package init(subject: any Playable, seed: UInt64, device: Device, gestures: [GestureKind], checks: [Check])
  {
    (self.subject, self.seed, self.checks) = (subject, seed, checks)
    stage = Stage(device: device, view: subject.view(on: device))
    draw = { choices in
      var trial = Trial(trace: try Scenario(hostile: gestures, choices).trace)
      trial.conditions.touchOrder = choices.integer(0...Conditions.touchOrderCount - 1)
      return trial
    }
  }

  func runs(_ check: String) -> Bool { checks.contains { $0.id == check } }

  package func choices(ofRun run: Int) -> Choices { Choices(seed: seed, run: run, stage: stage) }

  package func trial(for input: Input) throws -> Trial {
    switch input {
    case .run(let index): try draw(choices(ofRun: index))
    case .choices(let values): try draw(Choices(replaying: values, stage: stage))
    case .trial(let trial): trial
    }
  }

  /// Plays one input in this process.
  package func judge(_ input: Input, describes: Bool = false) throws -> Verdict {
    let playback = Playback(try trial(for: input), at: subject)
    var findings = Findings()
    for check in checks {
      findings.check = check.id
      check.judge(playback, &findings)
    }
    return Verdict(
      summary: RunSummary(events: playback.trial.trace.events.count, evidence: playback.evidence),
      findings: findings.all,
      timeline: describes ? Timeline(playback.transcript, of: playback.trial.trace) : nil)
  }
}
