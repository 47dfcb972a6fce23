/// What every run reports, whether or not it found anything.
package struct RunSummary: Codable, Sendable, BitwiseCopyable {
  package enum Ending: UInt8, Codable, Sendable, BitwiseCopyable { case finished, crashed, hung }

  package var events: Int
  package var evidence: Evidence
  package var ending: Ending
  /// Only the settings of the run's conditions.
  package var settings: Conditions = Conditions()
  package var gesture: GestureLabel = GestureLabel(nil)
  package var features: Features = Features()
  package var transitions: UInt64 = 0
  /// In a diff, the seconds by which recognition came later than in the old version.
  package var delay: Double = 0

  package init(events: Int, evidence: Evidence, ending: Ending = .finished) {
    (self.events, self.evidence, self.ending) = (events, evidence, ending)
  }
}

/// What came of one input.
package struct Verdict: Codable, Sendable {
  package var summary: RunSummary
  package var findings: [Finding]
  package var timeline: Timeline?
  package var behavior: Behavior?
  /// Left out unless it improves on the experiment's frontier.
  package var footprint: Footprint?
  /// The last lines that the subject printed before it died.
  package var lastOutput: String?
  /// Whether it died in a run that a check derived, and with `judgeAfresh`, in which.
  package var diedInRelatedRun: Bool = false
  package var fatalTrial: Trial?

  private enum CodingKeys: CodingKey { case summary, findings, timeline, behavior }

  package init(summary: RunSummary, findings: [Finding], timeline: Timeline? = nil) {
    (self.summary, self.findings, self.timeline) = (summary, findings, timeline)
  }
}
