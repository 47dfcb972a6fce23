import TouchChecks
import TouchSearch
import TouchTraces
import TouchTranscripts

/// A finding as two versions are compared by it.
package struct FindingLabel: Hashable, Comparable, Sendable, CustomStringConvertible {
  package let severity: Severity
  package let check: CheckID

  var isDeath: Bool { check == .crash || check == .hang }

  /// Such as "error stuck".
  package var description: String { "\(severity) \(check)" }

  package static func < (a: FindingLabel, b: FindingLabel) -> Bool { a.description < b.description }
}

extension Finding {
  var label: FindingLabel { FindingLabel(severity: severity, check: check) }
}

extension DiffResult {
  package enum Kind: Hashable, Comparable, Sendable {
    case behavior(Difference.Kind)
    case newFinding(FindingLabel)
    case fixedFinding(FindingLabel)

    var isOfFinding: Bool { if case .behavior = self { false } else { true } }

    /// Lower for what a user sees more plainly.
    var rank: Int {
      switch self {
      case .behavior(.rest): 0
      case .behavior(.call): 1
      case .behavior(.lost), .behavior(.gained): 2
      case .newFinding: 3
      case .fixedFinding: 4
      case .behavior: 5
      }
    }

    /// As JSON, failure files and headlines name it.
    package var name: String {
      switch self {
      case .behavior(.lost): "no-longer-recognized"
      case .behavior(.gained): "newly-recognized"
      case .behavior(.later): "later"
      case .behavior(.earlier): "earlier"
      case .behavior(.actions): "actions"
      case .behavior(.output): "output"
      case .behavior(.rest): "rest"
      case .behavior(.call): "call"
      case .behavior(.callTiming): "call-timing"
      case .newFinding: "new-finding"
      case .fixedFinding: "fixed-finding"
      }
    }

    /// The output or the finding that changed.
    package var about: String {
      switch self {
      case .behavior(.output(let name)), .behavior(.rest(let name)), .behavior(.call(let name)),
        .behavior(.callTiming(let name)):
        name
      case .behavior: ""
      case .newFinding(let label), .fixedFinding(let label): label.description
      }
    }
  }

  /// A short trial that shows one kind of change.
  package struct Example: Sendable {
    package let kind: Kind
    /// What differs in this trial.
    let observation: String
    /// The threshold that has moved, if one was found.
    package var boundary: Boundary?
    package let trial: Trial
    /// Of the new version, or for a finding that has gone, of the old one.
    package let transcript: Transcript
    /// The finding that is new or has gone. A baseline keeps too little of one to give it.
    package var finding: Finding?
    package var pair: Pair?
    /// The index of the event at or after which the change shows.
    package var event: Int?
    /// The plain gesture that the trial plays, if it plays one.
    package var drawn: String?
    /// The simplest plain gesture that shows the change, where the trial is only a part of one.
    package var wholeGesture: String?
    package var file: String?

    /// Lower for what a user would notice more.
    var prominence: Int = 0

    /// Two touches are a pinch, or one that opens and one that closes. A change that needs more is hard to follow.
    var isIntricateChange: Bool {
      !kind.isOfFinding && trial.trace.events.flatMap(\.touches).count { $0.phase == .began } > 2
    }

    /// Recognition has nothing to show but its threshold. A rest or a call says what happens, and its threshold is a remark.
    package var message: String {
      kind.about.isEmpty ? boundary?.inWords(for: kind) ?? observation : observation
    }

    package var remarkOnBoundary: String? {
      kind.about.isEmpty ? nil : boundary.map { "A threshold has moved: \($0.inWords(for: kind))." }
    }

    var header: SavedFailure.Header {
      finding.map { SavedFailure.Header($0, isShrunk: true) }
        ?? SavedFailure.Header(
          check: CheckID(kind.name), function: kind.about, message: message,
          severity: Severity.warning.rawValue,
          shrunk: true)
    }
  }
}

extension DiffResult.Example {
  init(new failure: Failure) { self.init(.newFinding(failure.finding.label), failure) }
  init(fixed failure: Failure) { self.init(.fixedFinding(failure.finding.label), failure) }

  private init(_ kind: DiffResult.Kind, _ failure: Failure) {
    self.init(
      kind: kind, observation: failure.finding.message, trial: failure.trial, transcript: failure.transcript,
      finding: failure.finding, pair: failure.finding.pair, event: failure.finding.event)
  }

  /// Nil if the verdict does not have both runs.
  init?(_ difference: Difference, in shrunk: Shrinker.Shrunk) {
    guard
      let before = shrunk.verdict.earlierTranscript, let now = shrunk.verdict.transcript
    else { return nil }
    let trial = shrunk.trial
    let time = (trial.trace.events.first?.time ?? 0) + difference.time
    self.init(
      kind: .behavior(difference.kind), observation: difference.changeInWords, trial: trial, transcript: now,
      pair: Pair(Pair.Side("before", trial, before), Pair.Side("now", trial, now), partingAt: time),
      drawn: shrunk.drawn, prominence: difference.prominence)
  }
}
