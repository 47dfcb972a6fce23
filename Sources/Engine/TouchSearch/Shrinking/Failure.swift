import TouchChecks
import TouchTranscripts

/// A finding, with the trial that shows it.
package struct Failure: Sendable {
  package var finding: Finding
  package var trial: Trial
  /// Empty until the trial has been played to be described.
  package var transcript: Transcript
  /// What was drawn, if it is still what the trial plays.
  package var drawn: String?
  /// Where it is saved.
  package var file: String?
  /// How many runs it took to show first. Nil if it was saved before.
  package var foundAfter: Int?
  package var isShrunk: Bool = false
  /// Whether the subject died in a trial that a check asked for, and not in this trial itself.
  package var isFromControl: Bool

  package init(_ finding: Finding, trial: Trial, verdict: Verdict) {
    self.finding = finding
    self.trial = trial
    transcript = verdict.transcript ?? Transcript()
    isFromControl = verdict.diedInControl
  }
}

// What is done with a failure once it has been shrunk and confirmed.
@MainActor
extension Failure {
  /// Gives the finding a caveat for each setting or rare condition without which the fault goes away.
  ///
  /// `seen` holds the conditions of other runs that showed the same fault.
  package mutating func weigh(in experiment: Experiment, seen: [Conditions], executor: any Executor) throws {
    guard !finding.isFlaky else { return }
    let settings = experiment.driver.profile.settings
    // Shrinking has taken away the surroundings and the calls that the fault can do without.
    finding.caveats += experiment.rarities(of: trial).map { .onlyIf(clause: $0) }
    if [.stranded, .restless].contains(finding.check), !trial.conditions.appCalls.isEmpty {
      // Apps seldom change an option under the finger.
      let onlySetsOptions = trial.conditions.appCalls.allSatisfy(\.call.isAssignment)
      finding.caveats.append(
        onlySetsOptions
          ? .rareCondition(clause: "the app sets that option then")
          : .onlyIf(clause: "the app makes that call then"))
    }
    // A test's own expectation did fail, whatever the setting. Only a hazard is an excuse for that.
    let isOwn = finding.check == .property
    let check = finding.check
    func shows(in other: Trial) throws -> Bool {
      try executor.judge(.trial(other)).findings.contains { $0.check == check }
    }

    // A run with a hazard may have come to the fault by another way.
    let seen = seen.filter { conditions in !settings.contains { $0.isHazard && conditions[$0] } }
    for setting in settings where setting.isHazard ? trial.conditions[setting] : !isOwn {
      var other = trial
      other.conditions[setting].toggle()
      if try seen.contains(where: { $0[setting] == other.conditions[setting] }) || shows(in: other) {
        continue
      }
      let clause = setting.clause(under: trial.conditions)
      finding.caveats.append(setting.isHazard ? .rareCondition(clause: clause) : .onlyIf(clause: clause))
    }
    if !isOwn, RareConditions(of: trial, under: settings).contains(.sharedPixel),
      try !shows(in: trial.with(trial.trace.withFingersParted))
    {
      finding.caveats.append(.rareCondition(clause: "two fingers are on one pixel"))
    }
  }

  /// Moves the finding to the very statement that decided the outcome, where a closer look can tell.
  package mutating func pinpoint(in experiment: Experiment, with executor: any Executor) throws {
    let profile = experiment.driver.profile
    let isOfMovement = finding.reading != nil || finding.check == .againstFinger
    func isOpenToDoubt(_ site: Site) -> Bool {
      site.location == finding.location && (isOfMovement || profile.decidesNothing(site))
    }
    guard isOfMovement || transcript.sites.contains(where: isOpenToDoubt), !finding.isFlaky,
      transcript.ending.death == nil,
      let closer = try? executor.judgeAfresh(.trial(trial), detail: .stepwise)
    else { return }
    let same = closer.findings.first { $0.check == finding.check && $0.reading == finding.reading }
    if finding.reading != nil { finding.location = same?.location ?? finding.location }
    guard let stepped = closer.transcript else { return }
    let steps = stepped.trail.filter { stepped[$0.site].map(isOpenToDoubt) == true }
    // A loop runs one statement many times in a turn.
    var seen: Set<[Int]> = []
    let latestFirst = steps.filter { $0.event <= finding.event ?? .max }.reversed()
      .filter { seen.insert([Int($0.event), Int($0.site)]).inserted }
    let decisions = latestFirst.lazy.compactMap { step in
      let turn = stepped.trail.filter { $0.event == step.event }.compactMap { stepped[$0.site] }
      return stepped[step.site].flatMap { profile.decision(behind: $0, in: turn) }
    }
    finding.location = decisions.first?.location ?? finding.location
  }
}

extension [Failure] {
  /// Those worth showing, in order.
  package var distinct: [Failure] { distinct(by: \.finding) }

  package func index(of finding: Finding) -> Int? { firstIndex { $0.finding.isSame(as: finding) } }

  package func count(_ severity: Severity) -> Int { count { $0.finding.severity == severity } }
}
