import TouchTraces
import TouchTranscripts

/// Two related runs that should have agreed, and did not.
struct Breach {
  var fault: Fault
  var message: String
  var pair: Pair
  /// The action that only one run sent, or that differs, with the site that led to it.
  var cause: Cause?
  /// By default the recognizer's name, since no one function is to blame.
  var function: String?
  /// By default that of the cause.
  var location: Location?
  /// The statement to blame where no action is the cause, and when the two runs part.
  var site: Site?
  var time: Double?

  init(_ fault: Fault, _ message: String, _ pair: Pair, cause: Cause?) {
    self.fault = fault
    self.message = message
    self.pair = pair
    self.cause = cause
  }
}

/// An entry of one run of a pair, with what its indices stand for.
struct Cause {
  var entry: Entry
  var participant: Participant
  var site: Site?
  var declaration: Site?

  init(ofActionAt index: Int, in transcript: Transcript) {
    entry = transcript.cause(ofActionAt: index)
    participant = transcript.participants[entry.participant]
    site = transcript[entry.site]
    declaration = transcript[participant.declaration]
  }
}

extension Check {
  /// A check over related runs. It derives the other runs from the one trace, so shrinking that trace shrinks
  /// the pair and keeps them related.
  init(
    relation key: CheckID, summary: String, needs: Evidence = [], demand: Demand, exemptions: [String] = [],
    judge: @escaping @MainActor (inout CheckContext) throws -> Breach?
  ) {
    // One more trial shows whether the subject repeats itself.
    var demand = demand
    demand.controls += 1
    self.init(key, summary: summary, nature: .relation, needs: needs, demand: demand, exemptions: exemptions)
    { context in
      // A run that already shows a fault would only show it again.
      let isSpoilt = context.findings.contains { $0.severity == .error || $0.check == .nondeterministic }
      guard !context.trace.events.isEmpty, !isSpoilt, let breach = try judge(&context) else { return }
      if key != .nondeterministic, let unrepeated = try context.breachWithItself() {
        context.add(context.finding(of: .nondeterministic, unrepeated))
      } else {
        context.add(context.finding(of: key, breach))
      }
    }
  }

  /// One trace goes two ways, so no relation can be judged.
  public static let nondeterministic: Check = Check(
    relation: .nondeterministic, summary: "One trace goes two ways, so no relation can be judged.",
    demand: Demand(period: 16, controls: 1)
  ) { context in try context.breachWithItself() }
}

extension Transcript {
  /// Whether the user's code decides what is recognized. Of a view with only built-in recognizers, a relation
  /// between two runs' recognitions would test the model.
  var hasOwnRecognition: Bool { !isJudgedByResponse || participants.contains { $0.declaration != nil } }
}

extension CheckContext {
  /// The run that is being judged, as one side of a pair.
  func ownSide(_ title: String) -> Pair.Side { Pair.Side(title, trial, transcript) }

  /// A related run under this run's conditions.
  func side(_ title: String, _ related: Trace) throws -> Pair.Side { try side(title, trial.with(related)) }

  func side(_ title: String, _ related: Trial) throws -> Pair.Side {
    Pair.Side(title, related, try play(related))
  }

  fileprivate func breachWithItself() throws -> Breach? {
    var again = trial
    // Only actions are compared, and a long recording is never shown whole.
    again.conditions.notesCallbacks = trace.events.count <= Transcript.longestShownWhole
    let pair = Pair(ownSide("first"), try side("again", again))
    guard let difference = pair.firstDifference(tolerance: { _ in Tolerances.Relation.exact }) else {
      return nil
    }
    let (first, second) = difference.outcomes
    return Breach(
      .nondeterminism, "one trace goes two ways: first \(first), and then \(second)", pair,
      cause: pair.cause(of: difference))
  }

  fileprivate func finding(of check: CheckID, _ breach: Breach) -> Finding {
    let participant = breach.site == nil ? breach.cause?.participant ?? transcript.participants.first : nil
    let culprit =
      breach.site.map(Culprit.init)
      ?? Culprit(type: participant?.type ?? "", function: breach.function ?? participant?.name ?? "")
    var finding = Finding(
      check, breach.fault, transcript.prefix(naming: participant) + breach.message, in: profile,
      culprit: culprit)
    let site =
      breach.site ?? breach.cause?.site ?? breach.cause?.declaration ?? transcript[participant?.declaration]
    finding.location = breach.location ?? site?.location
    if isDescribed {
      finding.pair = breach.pair
      finding.pair?.time = breach.time ?? breach.cause?.entry.time ?? 0
    }
    return finding
  }
}
