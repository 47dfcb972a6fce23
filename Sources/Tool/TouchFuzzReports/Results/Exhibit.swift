import TouchChecks
import TouchFuzzRunner
import TouchSearch
import TouchTranscripts

/// A trial that a report shows, with what is to be said of it: a finding, or an example of a change.
package struct Exhibit {
  package enum Label: Equatable, CustomStringConvertible {
    case finding(Severity)
    case newFinding(Severity)
    case fixedFinding
    case change

    package var description: String {
      switch self {
      case .finding(let severity): severity.rawValue
      case .newFinding(let severity): "new \(severity)"
      case .fixedFinding: "fixed"
      case .change: "change"
      }
    }

    var isError: Bool { self == .finding(.error) || self == .newFinding(.error) }
  }

  package var label: Label
  /// The check that was broken, or the kind of change.
  let title: String
  let message: String
  var advice: String = ""
  var severity: Severity = .warning
  var culprit: Culprit
  package var location: Location?
  let trial: Trial
  package let transcript: Transcript
  var pair: Pair?
  /// The index of the event at or after which it shows.
  var event: Int?
  var restingPlaces: RestingPlaces?
  var unreachableView: String?
  var drawn: String?
  package var file: String?
  var foundAfter: Int?
  var isFlaky: Bool = false
  /// Whether it is a warning of a kind that is seldom worth acting on.
  package var isSlight: Bool = false
  /// What a replay has to expect, so that it fails for as long as a change stands.
  var expectation: Replay.Expectation?

  package var headline: String { "\(title): \(message)".printable }

  /// Where the fault only shows after a control, that is the first of the pair.
  var recipe: String? {
    pair.map { Recipe.sentence(for: $0.first.trial, $0.first.transcript) }
      ?? Recipe.sentence(for: trial, transcript, lastTarget: unreachableView)
  }

  var lastOutput: String? { transcript.ending.death?.lastOutput }
}

extension Exhibit {
  package init(_ failure: Failure) {
    self.init(failure.finding, trial: failure.trial, transcript: failure.transcript)
    drawn = failure.drawn
    file = failure.file
    foundAfter = failure.foundAfter
    isSlight = failure.finding.strength == .slight
  }

  init(_ example: DiffResult.Example) {
    if let finding = example.finding {
      self.init(finding, trial: example.trial, transcript: example.transcript)
      label = if case .newFinding = example.kind { .newFinding(finding.severity) } else { .fixedFinding }
      if label == .fixedFinding { advice = "" }
    } else {
      self.init(
        label: .change, title: example.kind.name, message: example.message,
        culprit: Culprit(type: "", function: example.kind.about), trial: example.trial,
        transcript: example.transcript, pair: example.pair, event: example.event)
      let gesture = example.wholeGesture.map { "The simplest whole gesture that shows it is a \($0)." }
      advice = [example.remarkOnBoundary, gesture].compactMap { $0 }.joined(separator: " ")
    }
    drawn = example.drawn
    file = example.file
    if example.kind == .behavior(.lost) { expectation = .recognized }
    if example.kind == .behavior(.gained) { expectation = .rejected }
  }

  private init(_ finding: Finding, trial: Trial, transcript: Transcript) {
    self.init(
      label: .finding(finding.severity), title: finding.check.rawValue, message: finding.message,
      advice: finding.advice, severity: finding.severity, culprit: finding.culprit,
      location: finding.location,
      trial: trial, transcript: transcript, pair: finding.pair, event: finding.event,
      restingPlaces: finding.restingPlaces,
      unreachableView: finding.check == .unreachable ? finding.matter : nil, isFlaky: finding.isFlaky
    )
  }
}

extension SubjectReport {
  func replayCommand(for exhibit: Exhibit) -> String? {
    guard let file = exhibit.file, let (before, after) = replayWords else { return nil }
    let expectation = exhibit.expectation.map { ["--expect", $0.rawValue] } ?? []
    return (before + [file.hasPrefix("-") ? "./" + file : file] + after + expectation).map(\.shellQuoted)
      .joined(separator: " ")
  }
}
