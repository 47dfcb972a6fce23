import TouchTraces
import TouchTranscripts

/// One run before the checks: all that they may look at or ask for, and what they have found.
@MainActor
package struct CheckContext {
  /// Plays a related trial at a fresh subject. It throws once the check's allowance is spent, and that check
  /// then says no more of this run.
  package typealias Request = (Trial) throws -> Transcript

  package let playback: Playback
  package let normal: NormalBehavior
  /// What is normal once the trial's app calls have been made. Nil until that has been learnt.
  package var normalAfterAppCalls: NormalBehavior?
  package let profile: any FrameworkProfile
  /// The part of the screen that the subject covers.
  package let view: Frame
  /// Whether a person will read the findings, so that they should hold all that there is to show.
  let isDescribed: Bool

  /// Only the first of each kind is kept.
  package private(set) var findings: [Finding] = []
  /// What the run, and the checks that have judged it, have met.
  package var evidence: Evidence

  /// The check that is judging.
  private var check: CheckID = .crash
  private var request: Request?
  private var knownSteps: [Trace.Step]?

  package init(
    _ playback: Playback, normal: NormalBehavior, profile: any FrameworkProfile, view: Frame,
    isDescribed: Bool
  ) {
    self.playback = playback
    self.normal = normal
    self.profile = profile.fitting(playback.transcript)
    self.view = view
    self.isDescribed = isDescribed
    evidence = Evidence(playback.transcript)
  }

  package var trial: Trial { playback.trial }
  package var trace: Trace { playback.trial.trace }
  package var transcript: Transcript { playback.transcript }

  /// The trace's. Several checks ask for them.
  mutating func steps() -> [Trace.Step] {
    let steps = knownSteps ?? trace.steps
    knownSteps = steps
    return steps
  }

  /// Lets one check judge the run.
  package mutating func hear(_ check: Check, granting request: Request?) {
    self.check = check.key
    self.request = request
    try? check.judge(&self)
    self.request = nil
  }

  // MARK: Related trials

  /// What a fresh subject makes of another trial.
  package func transcript(of related: Trial) throws -> Transcript {
    guard let request else { throw OverBudget() }
    return try request(related)
  }

  /// The same for another trace, under this run's conditions.
  func transcript(of related: Trace) throws -> Transcript { try transcript(of: trial.with(related)) }

  /// Plays other events under this run's conditions, and stops at the last, to see what a value hangs on.
  func control(_ events: some Sequence<TouchEvent>) throws -> Transcript {
    var related = trial.with(trace.with(events: events))
    related.conditions.settles = false
    return try transcript(of: related)
  }

  // MARK: Findings

  package mutating func add(_ finding: Finding) {
    if !findings.contains(where: finding.isSame) { findings.append(finding) }
  }

  /// Gives a caveat to what was found with set-up left out, or after a call into missing code, unless that call `isNormal`.
  package mutating func doubtWhatFollowsMissingCode(unless isNormal: (String) -> Bool) {
    guard !findings.isEmpty else { return }
    if transcript.lacksSetUp {
      for index in findings.indices { findings[index].caveats.append(.lackingSetUp) }
    }
    for entry in transcript.entries where entry.turn.isOfTouch {
      guard case .called(let number) = entry.kind else { continue }
      let name = transcript.calls[Int(number)]
      guard name.hasSuffix(Transcript.missingSuffix), !isNormal(name) else { continue }
      let caveat = Caveat.afterMissingCode(call: String(name.dropLast(Transcript.missingSuffix.count)))
      for index in findings.indices where findings[index].event ?? .max >= entry.event {
        findings[index].caveats.append(caveat)
      }
      return
    }
  }

  /// Reports what a user's own code objects to.
  package mutating func report(_ fault: Fault, at site: Site, _ message: String) {
    var finding = Finding(check, fault, message, in: profile, culprit: Culprit(site))
    finding.location = site.location
    add(finding)
  }

  /// Blames the statement at `entry`, or else `callback` in the type of the entry's participant.
  mutating func report(
    _ fault: Fault, at entry: Entry, in callback: Callback, caveat: Caveat? = nil,
    _ message: @autoclosure () -> String
  ) {
    let participant = transcript.participant(of: entry)
    let site = transcript[entry.site]
    let culprit =
      site.map(Culprit.init) ?? Culprit(type: participant?.type ?? "", function: profile.name(of: callback))
    let strength = Strength(of: fault, caveats: caveat.map { [$0] } ?? [])
    // A subject may break a check at every event, and wording a finding is slow.
    if findings.contains(where: { $0.check == check && $0.culprit == culprit && $0.strength == strength }) {
      return
    }
    var finding = Finding(
      check, fault, transcript.prefix(naming: participant) + message(), in: profile, culprit: culprit)
    finding.caveats = caveat.map { [$0] } ?? []
    finding.location = (site ?? transcript[participant?.declaration])?.location
    finding.event = entry.event
    findings.append(finding)
  }

  /// Blames a statement, if the source is adapted.
  mutating func report(
    _ fault: Fault, at site: Site.Index?, event: Int, caveat: Caveat? = nil, visibleSize: Double = 0,
    matter: String? = nil, cutOffGesture: Site.Index? = nil, _ message: String
  ) {
    let site = transcript[site]
    var finding = finding(
      fault, message,
      culprit: site.map(Culprit.init) ?? Culprit(type: "", function: profile.name(of: .action)))
    finding.caveats = caveat.map { [$0] } ?? []
    finding.location = site?.location
    finding.visibleSize = visibleSize
    finding.cutOffGesture = transcript[cutOffGesture].map(Culprit.init)
    // A second instance's views have the same names, but for their numbers.
    finding.matter = matter?.replacing(/#\d+/, with: "")
    finding.event = event
    add(finding)
  }

  /// Reports a finding of the check that is judging, with no entry to blame.
  func finding(_ fault: Fault, _ message: String, culprit: Culprit) -> Finding {
    Finding(check, fault, message, in: profile, culprit: culprit)
  }
}

/// A check has asked for more related trials than the search allows it.
package struct OverBudget: Error {
  package init() {}
}

extension Transcript {
  /// What a message starts with to say which recognizer it is about, if there are several.
  func prefix(naming participant: Participant?) -> String {
    guard let participant, participant.kind == .recognizer, recognizerCount > 1 else { return "" }
    return participant.name + ": "
  }
}
