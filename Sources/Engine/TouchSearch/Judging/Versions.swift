import TouchChecks
import TouchTranscripts

/// Two versions of one subject, and how a worker compares them on one trial.
@MainActor
final class Versions {
  /// What nudges have shown of one kind of difference, in a search's own runs.
  private struct Record {
    var confirmations: Int = 0
    var wasRefuted: Bool = false
    /// Of the smallest run that confirmed it.
    var size: (variations: Int, events: Int) = (.max, .max)
  }

  /// Nudging costs four runs. A kind that has stood so many nudges, and failed none, is no matter of rounding.
  private static let enoughConfirmations: Int = 3

  private let old: any Driver
  private let new: any Driver
  private let tolerance: Tolerance
  private var records: [Difference.Kind: Record] = [:]

  init(old: any Driver, new: any Driver, tolerance: Tolerance) {
    self.old = old
    self.new = new
    self.tolerance = tolerance
  }

  /// Both versions have to be played so.
  static func watched(_ trial: Trial) -> Trial {
    var trial = trial
    trial.conditions.attention.insert(.sideEffects)
    return trial
  }

  func earlier(_ trial: Trial) -> Transcript { old.play(trial) }

  /// `playback` is the new version's run.
  func compare(_ playback: Playback, of input: Input, detail: Detail, into verdict: inout Verdict) {
    let trial = Self.watched(playback.trial)
    let earlier = old.play(trial, detail: detail)
    let before = Outline(earlier, of: trial.trace)
    let now = Outline(playback.transcript, of: trial.trace)
    // Only a full run tells a property that stood still from one that this version lacks.
    let needsFullRun = before.history?.hasUnmatchedProperty(now.history ?? SceneHistory()) == true
    var differences = before.differences(to: now, within: tolerance)
    if needsFullRun, detail == .brief { differences = self.differences(on: trial, detail: .full) }
    let size = (trial.conditions.variations.count, trial.trace.events.count)
    // A run that could become an example is always nudged.
    if input.run == nil || !differences.allSatisfy({ isEstablished($0.kind, byRunsWithin: size) }) {
      let lasting = self.lasting(differences, on: trial, detail: needsFullRun ? .full : .brief)
      if input.run != nil { note(lasting, among: differences, inRunOf: size) }
      differences = lasting
    }
    verdict.differences = differences
    verdict.summary.earlier = RunSummary.Earlier(before, now, differs: !differences.isEmpty)
    if detail != .brief { verdict.earlierTranscript = earlier }
  }

  /// A difference that a nudge takes away hangs on the last bit of a sum.
  private func lasting(_ differences: [Difference], on trial: Trial, detail: Detail) -> [Difference] {
    var lasting = differences
    for sign in [1.0, -1] where !lasting.isEmpty {
      let kinds = self.differences(on: trial.with(trial.trace.nudged(sign)), detail: detail).map(\.kind)
      lasting.removeAll { !kinds.contains($0.kind) }
    }
    return lasting
  }

  private func isEstablished(_ kind: Difference.Kind, byRunsWithin size: (Int, Int)) -> Bool {
    guard let record = records[kind] else { return false }
    return record.confirmations >= Self.enoughConfirmations && !record.wasRefuted && record.size <= size
  }

  private func note(_ lasting: [Difference], among differences: [Difference], inRunOf size: (Int, Int)) {
    for kind in differences.map(\.kind) {
      var record = records[kind] ?? Record()
      if lasting.contains(where: { $0.kind == kind }) {
        record.confirmations += 1
        if size < record.size { record.size = size }
      } else {
        record.wasRefuted = true
      }
      records[kind] = record
    }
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
