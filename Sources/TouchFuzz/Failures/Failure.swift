/// A finding, with the trial that shows it.
package struct Failure: Sendable {
  package var finding: Finding
  package var trial: Trial
  package var timeline: Timeline = Timeline()
  package var lastOutput: String?
  /// What was drawn, if it is still what the trial plays.
  package var drawn: String?
  /// Where it is saved.
  package var file: String?
  /// How many runs it took to show first. Nil if it was saved before.
  package var foundAfter: Int?
  package var isShrunk: Bool = false
  /// Whether it failed to show again in a fresh process.
  package var isFlaky: Bool = false
  /// Whether the subject died in a run that a check derived from the trial, and not in the trial itself.
  var isFromRelatedRun: Bool

  package init(_ finding: Finding, trial: Trial, verdict: Verdict? = nil) {
    (self.finding, self.trial) = (finding, trial)
    isFromRelatedRun = verdict?.diedInRelatedRun ?? false
    (timeline, lastOutput) = (verdict?.timeline ?? Timeline(), verdict?.lastOutput)
  }
}

extension [Failure] {
  /// Errors first, then by place. A warning gives way to an error of the same identity, and an echo to its cause.
  package var ordered: [Failure] {
    let errors = Set(filter { $0.finding.severity == .error }.map(\.finding.identity))
    func key(_ failure: Failure) -> (Int, String, Int, String, String) {
      let finding = failure.finding
      return (
        finding.severity == .error ? 0 : 1, finding.location?.file ?? "", finding.location?.line ?? 0,
        finding.check, finding.function
      )
    }
    return filter { $0.finding.severity == .error || !errors.contains($0.finding.identity) }
      .filter { failure in !contains { $0.finding.restates(failure.finding) } }
      .sorted { key($0) < key($1) }
  }
}
