// One bug often trips several checks, and trips each in many runs. This file alone decides which findings are
// dropped for that.

extension [Finding] {
  /// Of one run's findings, those that do not follow from another.
  package var causes: [Finding] {
    guard count > 1 else { return self }
    return filter { finding in !contains { $0.explains(finding) } }
  }

  /// Whether a finding that is the same as `finding` is here already.
  package func has(_ finding: Finding) -> Bool { contains(where: finding.isSame) }
}

extension Array {
  /// Of the findings of many runs, those worth showing: errors first, and then by place.
  package func distinct(by finding: (Element) -> Finding) -> [Element] {
    let all = map(finding)
    return filter { element in !all.contains { $0.outshines(finding(element)) } }
      .sorted { finding($0).precedes(finding($1)) }
  }
}

extension Finding {
  /// Whether `other`, from the same run, is only a consequence of this finding.
  fileprivate func explains(_ other: Finding) -> Bool {
    guard let event, let otherEvent = other.event, check != other.check, strength >= other.strength else {
      return false
    }
    return leavesGestureUnfinished && otherEvent > event || restates(other)
  }

  /// Later gestures are then played at a recognizer that is still in this one, which says nothing new.
  private var leavesGestureUnfinished: Bool {
    switch fault {
    case .stuck(let state, _), .aliveAfterCancel(let state), .cancelLeftToTimer(let state): state.isActive
    case .starvation, .failureCycle: true
    default: false
    }
  }

  /// Whether `other`, from another version of the code, may be this fault, though at another line or of another strength.
  package func mayBeSame(as other: Finding) -> Bool {
    identity == other.identity
      || check == other.check && (matter != nil && matter == other.matter || message == other.message)
  }

  /// Whether it could yet come to outshine `other`, when shrinking has changed its strength and its words.
  package func mayOutshine(_ other: Finding) -> Bool {
    identity == other.identity || check == other.check && Self.checksThatRepeat.contains(check)
      || restates(other)
  }

  /// Those whose findings in different functions are one fault if they say the same.
  private static let checksOfAnOutcome: Set<CheckID> = [
    .stranded, .unbalanced, .againstFinger, .deadEnd, .crossTalk,
  ]
  /// Those whose findings in different functions may be one fault, by that rule or by one of their own.
  private static let checksThatRepeat: Set<CheckID> = checksOfAnOutcome.union([.stateLeak, .nonFinite])

  /// Whether `other`, from any run, adds nothing to this finding.
  fileprivate func outshines(_ other: Finding) -> Bool {
    identity == other.identity && strength > other.strength || restates(other) && strength >= other.strength
      || leavesTheSame(as: other) && isPlainer(than: other)
  }

  private func isPlainer(than other: Finding) -> Bool {
    strength == other.strength && variationCount != other.variationCount
      ? variationCount < other.variationCount : precedes(other)
  }

  /// Many functions may hear of the cancel that leaves one thing stranded, or one call unanswered. In another situation the
  /// thing is left at another place.
  private func leavesTheSame(as other: Finding) -> Bool {
    if check == other.check, cutOffGesture != nil, cutOffGesture == other.cutOffGesture { return true }
    if check == .nonFinite, check == other.check {
      return location == other.location && message == other.message
    }
    guard fault == other.fault,
      Self.checksOfAnOutcome.contains(check)
        || fault == .ignoredAppCall
    else {
      return false
    }
    return message == other.message
      || other.variationCount > 0 && matter != nil && matter == other.matter
  }

  /// Whether `other` is the same fault in other words.
  private func restates(_ other: Finding) -> Bool {
    switch (check, other.check) {
    case (.lateTimer, .illegalTransition), (.starvation, .stuck), (.rateDependent, .noiseDependent):
      (culprit.type, culprit.function) == (other.culprit.type, other.culprit.function)
    // A value that runs away also leaps, and a stray value or a deaf view is one symptom of a missing end.
    case (.creep, .outputJump), (.creep, .fingerJump), (.fingerJump, .outputJump), (.stranded, .stateLeak),
      (.creep, .againstFinger), (.stranded, .deadEnd), (.stateLeak, .deadEnd):
      culprit == other.culprit
    case (.nonFinite, .nonFinite): other.caveats.contains(.guessedPlace) && !caveats.contains(.guessedPlace)
    default: false
    }
  }

  fileprivate func precedes(_ other: Finding) -> Bool {
    if strength != other.strength { return strength > other.strength }
    return sortKey < other.sortKey
  }

  private var sortKey: (String, Int, CheckID, String, String, String) {
    (location?.file ?? "", location?.line ?? 0, check, culprit.function, culprit.type, culprit.trap ?? "")
  }
}
