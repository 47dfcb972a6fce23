import SourceMarks
import TouchTraces

/// A rule that a subject must keep.
public struct Check: Sendable {
  /// As `--only` and `--skip` name it.
  public let id: String
  package let summary: String
  /// What has to happen for the check to test anything.
  package let needs: Evidence?
  package let judge: @MainActor (Playback, inout Findings) -> Void

  var isRelation: Bool = false
  /// A search judges one run in so many by it.
  var period: Int = 1

  package init(
    id: String, summary: String, needs: Evidence? = nil,
    judge: @escaping @MainActor (Playback, inout Findings) -> Void
  ) {
    (self.id, self.summary, self.needs, self.judge) = (id, summary, needs, judge)
  }

  /// Judged by whoever runs the subject, since the subject does not come back.
  public static let crash: Check = Check(
    id: "crash", summary: "The subject traps, overflows its stack, exhausts its memory or calls exit."
  ) { _, _ in }

  public static let hang: Check = Check(id: "hang", summary: "A callback does not return.") { _, _ in }

  public static let builtIn: [Check] = [
    .crash, .hang, .illegalTransition, .stuck, .cancelIgnored, .nonFinite, .lateTimer, .starvation,
    .failureCycle, .fingerJump,
    .outputJump, .staleVelocity, .nondeterministic, .stateLeak, .rateDependent, .orderDependent,
    .noiseDependent, .frameDependent,
  ]
}

/// The findings of one run. Only the first of each kind is kept, and worded.
package struct Findings {
  package private(set) var all: [Finding] = []
  /// The id of the check that is being judged.
  private var check: String = ""
  /// What the checks have met.
  package var evidence: Evidence
  /// For the run's summary.
  var delay: Double = 0

  init(evidence: Evidence) { self.evidence = evidence }

  @MainActor
  mutating func judge(_ playback: Playback, by check: Check) {
    self.check = check.id
    check.judge(playback, &self)
  }

  package mutating func add(_ finding: Finding) {
    if !all.contains(where: finding.isSame) { all.append(finding) }
  }

  /// Blames the statement that `entry` marks, or else `callback` in the recognizer's class.
  mutating func add(
    _ severity: Severity, at entry: Transcript.Entry, callback: String, in transcript: Transcript,
    _ message: @autoclosure () -> String, advice: @autoclosure () -> String
  ) {
    let function = entry.mark?.function ?? callback
    guard !all.contains(where: { $0.check == check && $0.function == function && $0.severity == severity })
    else {
      return
    }
    let recognizer =
      transcript.recognizers.indices.contains(entry.recognizer)
      ? transcript.recognizers[entry.recognizer] : nil
    let owner = transcript.recognizers.count > 1 ? recognizer.map { $0.name + ": " } : nil
    var finding = Finding(
      check: check, severity: severity, message: (owner ?? "") + message(), advice: advice(),
      function: function,
      location: (entry.mark ?? recognizer?.declaration).map(Finding.Location.init), event: entry.event)
    finding.leavesItActive =
      entry.state.isActive && (check == Check.stuck.id || check == Check.cancelIgnored.id)
    all.append(finding)
  }
}

extension Touch.Phase {
  var callback: String {
    switch self {
    case .began: "touchesBegan"
    case .moved: "touchesMoved"
    case .ended: "touchesEnded"
    case .cancelled: "touchesCancelled"
    }
  }
}
