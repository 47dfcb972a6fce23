import HostSystem
import TouchChecks
import TouchFuzzRunner
import TouchTraces

extension Shortfall {
  package var text: String {
    switch self {
    case .interrupted: "the run was interrupted"
    case .everyRunDied: "it crashed or hung in every run"
    case .spoilt(everyRun: true): "every run reached a gap"
    case .spoilt: "no run got as far as a recognition without reaching a gap"
    case .limit(let excess): excess
    case .died(let death): "it \(death.cause.verb): \(death)"
    case .changeBehindGap(let place, isInOldVersion: false): "\(place) has changed, and lies behind a gap"
    case .changeBehindGap(let place, _):
      "line \(place.line) of the old \(place.file.lastComponent) has changed, and lies behind a gap"
    case .noTouch: "no touch was ever delivered to it"
    case .nothingRecognized: "nothing was ever recognized"
    case .noCheckApplies(let checks, let lacking):
      checks.map(\.rawValue).joined(separator: ", ") + (checks.count == 1 ? " needs " : " need ")
        + lacking.text
    }
  }
}

extension Evidence {
  private static let words: [(evidence: Evidence, text: String)] = [
    (.company, "a scene with several recognizers"), (.assignment, "code that assigns a state"),
    (.cancellation, "a cancelled touch"), (.timer, "a timer"), (.output, "an output"),
    (.fingerChange, "an output that follows several fingers"), (.follower, "an output that follows a finger"),
    (.stops, "an output that rests at a few values"), (.pairing, "a call that another always answers"),
    (.movement, "an output that a move changes"),
    (.restedLift, "a velocity of the subject's own"),
    (.secondGesture, "a gesture that follows a finished one"),
    (.recognition, "a recognition"),
  ]

  fileprivate var text: String {
    Self.words.filter { contains($0.evidence) }.map(\.text).joined(separator: " or ")
  }
}

extension Report {
  /// All the touch code that was not really tested, whether or not it was played.
  package var untested: [SkippedSubject] {
    subjects.compactMap { subject in
      subject.shortfall.map { SkippedSubject(subject.subject, reason: $0.text) }
    } + skipped
  }

  /// What stands in the way of a pass besides the subjects' own results, in a sentence each.
  package var problems: [String] {
    unreadable
      + damagedReceipts.map { "a shard's receipt is damaged, so that shard may not have finished: \($0)" }
      + writeErrors.map(\.description) + complaintsOfTooLittle
  }
}
