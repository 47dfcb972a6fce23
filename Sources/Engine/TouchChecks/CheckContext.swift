import TouchGenerators
import TouchTraces
import TouchTranscripts

/// One run before the checks: all that they may look at or ask for, and what they have found.
@MainActor
package struct CheckContext {
  /// Plays a control at a fresh subject. It throws once the check's allowance is spent, and that check
  /// then says no more of this run.
  package typealias Request = (Trial) throws -> Transcript

  package let playback: Playback
  package let normal: NormalBehavior
  /// What is normal once the trial's app calls have been made. Nil until that has been learnt.
  package var normalAfterAppCalls: NormalBehavior?
  /// What is normal in the default situation, if the trial's differs from that in its surroundings alone.
  package var normalElsewhere: NormalBehavior?
  /// The aims that a fresh subject answers, in groups that reach the same code.
  package var openings: [[Aim]] = []
  package let profile: any FrameworkProfile
  /// The part of the screen that the subject covers.
  package let view: Frame
  /// Whether a person will read the findings, so that they should hold all that there is to show.
  let isDescribed: Bool

  /// Only the first of each kind is kept.
  package private(set) var findings: [Finding] = []
  /// What the run, and the checks that have judged it, have met.
  package var evidence: Evidence

  /// In a run that is described, each exemption that spared a suspect, after its check's name.
  package private(set) var sparings: [String] = []

  /// The check that is judging.
  private var check: CheckID = .crash
  /// Nil for one that neither asks for controls nor is described.
  private(set) var hearing: Hearing?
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
    hearing = request != nil || isDescribed ? Hearing(granting: request) : nil
    try? check.judge(&self)
    if isDescribed { sparings += (hearing?.sparings ?? []).map { "\(check.key): \($0)" } }
    hearing = nil
  }

  /// What a fresh subject makes of a control. `TrialEdits.swift` has the ways to make one.
  package func play(_ control: Trial) throws -> Transcript {
    guard let hearing else { throw OverBudget() }
    return try hearing.play(control)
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

  /// Blames the statement at `entry`, or else `callback` in the type of the entry's participant. Two findings in one
  /// function are different faults if they are of different varieties.
  mutating func report(
    _ fault: Fault, at entry: Entry, in callback: Callback, caveat: Caveat? = nil, variety: String? = nil,
    _ message: @autoclosure () -> String
  ) {
    let participant = transcript.participant(of: entry)
    let site = transcript[entry.site]
    var culprit =
      site.map(Culprit.init) ?? Culprit(type: participant?.type ?? "", function: profile.name(of: callback))
    culprit.trap = variety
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

  /// Blames a statement, if the source is adapted. `describe` adds what else there is to say.
  mutating func report(
    _ fault: Fault, at site: Site.Index?, event: Int, caveat: Caveat? = nil, _ message: String,
    describe: (inout Finding) -> Void = { _ in }
  ) {
    report(fault, at: transcript[site], event: event, caveat: caveat, message, describe: describe)
  }

  /// The same for a statement that a control ran.
  mutating func report(
    _ fault: Fault, at site: Site?, event: Int, caveat: Caveat? = nil, _ message: String,
    describe: (inout Finding) -> Void = { _ in }
  ) {
    var finding = finding(
      fault, message,
      culprit: site.map(Culprit.init) ?? Culprit(type: "", function: profile.name(of: .action)))
    finding.caveats = caveat.map { [$0] } ?? []
    finding.location = site?.location
    finding.event = event
    describe(&finding)
    add(finding)
  }

  /// Blames the statement that last ran before a reading was taken.
  mutating func report(_ fault: Fault, atReading index: Int, caveat: Caveat? = nil, _ message: String) {
    let reading = transcript.readings[index]
    report(fault, at: reading.site, event: reading.event, caveat: caveat, message) { $0.reading = index }
  }

  /// Gives the last finding two runs to be shown by.
  mutating func show(_ pair: @autoclosure () -> Pair) {
    if isDescribed, !findings.isEmpty { findings[findings.count - 1].pair = pair() }
  }

  /// Makes a finding of the check that is judging, with no entry to blame.
  func finding(_ fault: Fault, _ message: String, culprit: Culprit) -> Finding {
    Finding(check, fault, message, in: profile, culprit: culprit)
  }
}

extension Transcript {
  /// What a message starts with to say which recognizer it is about, if there are several.
  func prefix(naming participant: Participant?) -> String {
    guard let participant, participant.kind == .recognizer, recognizerCount > 1 else { return "" }
    return participant.name + ": "
  }
}
