import TouchTranscripts

/// What a reader should know of how a fault came to show. Most are reasons to doubt that it would show on a
/// device, and make a finding a warning.
package enum Caveat: Codable, Hashable, Sendable {
  /// The recognizer never assigns its state.
  case observer
  /// The subject uses an API that virtual time does not cover.
  case realTime(api: String)
  /// The fault goes away under the other value of a setting.
  case onlyIf(clause: String)
  /// The fault needs a rare condition.
  case rareCondition(clause: String)
  /// The output's role was guessed from its name, and another output has the same claim.
  case guessedRole
  /// The output is a property, and what the subject shows on the screen is not at fault.
  case offScreen
  /// The output is what a call passes, and the app may not show it.
  case onlyInArgument
  /// Every plain gesture that does this at all does it, so it is likely to be meant.
  case plainGesturesToo
  /// The recognizer gives the app no value of its own that the fault could spoil.
  case noOwnOutputs
  /// Several callbacks of one event led to the action, so the place is a guess. The fault is no less sure.
  case guessedPlace
  /// It follows a call into missing code that no plain gesture makes, and which may have put things right.
  case afterMissingCode(call: String)
  /// Some of the set-up was left out, and touch code could miss that.
  case lackingSetUp
  /// It traps in an app call with a number that the gesture may have made wrong.
  case doubtfulArgument
  /// It did not show again in a fresh process.
  case flaky

  /// What the finding's message gains.
  var remark: String? {
    switch self {
    case .observer, .realTime, .guessedRole, .offScreen, .onlyInArgument, .noOwnOutputs, .guessedPlace: nil
    case .plainGesturesToo: "as after a plain gesture"
    case .onlyIf(let clause), .rareCondition(let clause): "only if " + clause
    case .afterMissingCode(let call): "after a call of \(call), which is missing"
    case .lackingSetUp: "with some of its set-up left out"
    case .doubtfulArgument: "the app may be wrong to pass that number then"
    case .flaky: "flaky"
    }
  }

  /// What takes the place of the usual advice.
  var advice: String? {
    switch self {
    case .observer: "It never assigns its state, so it may only be watching. Nothing can wait for it to fail."
    case .realTime(let api): "It uses \(api), which is not played here, so it may finish on a device."
    case .onlyIf, .rareCondition, .guessedRole, .offScreen, .plainGesturesToo, .noOwnOutputs, .guessedPlace,
      .doubtfulArgument, .onlyInArgument:
      nil
    case .afterMissingCode(let call): "\(call) may see to this in the app. A stub of it would tell."
    case .lackingSetUp: "What was left out may see to this in the app. --verbose lists it."
    case .flaky: "This did not happen again in a fresh process. Look for real randomness, or real time."
    }
  }
}

extension Participant {
  /// Why it may be right for this recognizer never to finish.
  var excuse: Caveat? { isObserver ? .observer : realTimeAPI.map(Caveat.realTime) }
}
