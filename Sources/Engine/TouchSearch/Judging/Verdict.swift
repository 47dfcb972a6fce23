import Instrumentation
import TouchChecks
import TouchTranscripts

/// What came of one input.
package struct Verdict: Codable, Sendable {
  package var summary: RunSummary
  package var findings: [Finding] = []
  /// Left out of a brief run that the subject lived through. After a death it has the ending, and in a run
  /// that is described, also what led up to that.
  package var transcript: Transcript?
  /// What a plain run showed.
  package var sample: PlainSample?
  /// What a scout found. Nil if it got no response.
  var sighting: Sighting?
  /// In a run that is described, the exemptions that spared a suspect.
  package var sparings: [String] = []
  /// What a probe or an untouched run showed.
  var glimpse: Glimpse?
  /// For a baseline.
  package var outline: Outline?
  /// From the same run of an earlier version.
  package var differences: [Difference] = []
  package var earlierTranscript: Transcript?
  /// Left out unless it improves on the experiment's frontier.
  package var footprint: Footprint?
  /// Whether the subject died in a trial that a check asked for, and in a run that is described, in which.
  package var diedInControl: Bool = false
  package var fatalTrial: Trial?

  package init(summary: RunSummary, findings: [Finding] = []) {
    self.summary = summary
    self.findings = findings
  }

  /// Why the trial's situation or its app calls could not be played, if they could not.
  package var refusal: String? {
    if case .unplayable(let reason) = transcript?.ending.death?.cause { reason } else { nil }
  }

  /// Whether it holds more than its summary and its footprint.
  package var hasContent: Bool {
    !findings.isEmpty || !differences.isEmpty || transcript != nil || sample != nil || outline != nil
      || sighting != nil || glimpse != nil
  }
}

/// What every run reports, whether or not it found anything. It passes between processes as its bytes.
package struct RunSummary: Codable, Sendable, BitwiseCopyable {
  package enum Fate: UInt8, Codable, Sendable, BitwiseCopyable {
    case finished, crashed, hung
    /// It ended at a gap.
    case spoilt
    /// It went past a limit.
    case cutShort

    /// Whether the run says nothing of the subject, good or bad.
    package var isInconclusive: Bool { self == .spoilt || self == .cutShort }
  }

  /// How the same run of an earlier version went.
  package struct Earlier: Codable, Sendable, BitwiseCopyable {
    package var wasRecognized: Bool = false
    package var differs: Bool = false
    /// The seconds by which recognition now comes later.
    package var delay: Double = 0
  }

  package var events: Int
  package var evidence: Evidence = []
  package var fate: Fate = .finished
  package var gesture: GestureLabel = GestureLabel(nil)
  package var features: Features = Features()
  package var transitions: Transitions = Transitions()
  package var earlier: Earlier = Earlier()
  /// In a run with findings, equal for two runs that have the same settings, rare conditions and variations.
  package var circumstances: Int = 0
  package var passedGaps: PassedGaps = PassedGaps()
  /// What playing and judging it took, if its worker lived.
  package var processorSeconds: Double = 0
  var asksForPencil: Bool = false

  init(_ draw: Draw, _ transcript: Transcript, evidence: Evidence) {
    events = draw.trial.trace.events.count
    self.evidence = evidence
    gesture = GestureLabel(draw.trial.trace.label)
    features = Features(of: draw.trial.trace, size: draw.size)
    transitions = transcript.transitions
    asksForPencil = transcript.asksForPencil
  }

  init(_ death: Death) {
    events = death.event + 1
    fate = death.cause.isHang ? .hung : .crashed
    if death.gap != nil { fate = .spoilt }
    if case .unplayable = death.cause { fate = .spoilt }
    if case .limit = death.cause { fate = .cutShort }
  }

  package var isRecognized: Bool { evidence.contains(.recognition) }
}

extension Death {
  /// Nil unless the run ended at a gap.
  package var gap: Gap? {
    guard case .gap(let symbol, let reason) = cause, let location else { return nil }
    return Gap(file: location.file, line: location.line, symbol: symbol, reason: reason)
  }
}
