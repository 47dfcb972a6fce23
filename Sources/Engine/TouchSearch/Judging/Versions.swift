import TouchChecks
import TouchTranscripts

/// Two versions of one subject, and how a worker compares them on one trial.
@MainActor
struct Versions {
  let old: any Driver
  let new: any Driver
  let tolerance: Tolerance

  /// `playback` is the new version's run.
  func compare(_ playback: Playback, detail: Detail, into verdict: inout Verdict) {
    let trial = playback.trial
    let earlier = old.play(trial, detail: detail)
    let before = Outline(earlier, of: trial.trace)
    let now = Outline(playback.transcript, of: trial.trace)
    // Only a full run tells a property that stood still from one that this version lacks.
    let needsFullRun = before.history?.hasUnmatchedProperty(now.history ?? SceneHistory()) == true
    var differences = before.differences(to: now, within: tolerance)
    if needsFullRun, detail == .brief { differences = self.differences(on: trial, detail: .full) }
    // A difference that a nudge takes away hangs on the last bit of a sum.
    for sign in [1.0, -1] where !differences.isEmpty {
      let lasting = self.differences(
        on: trial.with(trial.trace.nudged(sign)), detail: needsFullRun ? .full : .brief
      ).map(\.kind)
      differences.removeAll { !lasting.contains($0.kind) }
    }
    verdict.differences = differences
    verdict.summary.earlier = RunSummary.Earlier(before, now, differs: !differences.isEmpty)
    if detail != .brief { verdict.earlierTranscript = earlier }
  }

  private func differences(on trial: Trial, detail: Detail) -> [Difference] {
    Outline(old.play(trial, detail: detail), of: trial.trace)
      .differences(to: Outline(new.play(trial, detail: detail), of: trial.trace), within: tolerance)
  }
}

extension Outline {
  /// What a user would notice between two versions.
  package func differences(to newer: Outline, within tolerance: Tolerance) -> [Difference] {
    Comparison(at: .sameTime) { _ in tolerance }.differences(self, newer)
  }
}

extension RunSummary.Earlier {
  package init(_ before: Outline, _ now: Outline, differs: Bool) {
    self.init(wasRecognized: before.isRecognized, differs: differs)
    guard differs, let old = before.recognition, let new = now.recognition else { return }
    if abs(new - old) > Outline.timePrecision { delay = new - old }
  }
}
