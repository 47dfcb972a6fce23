import TouchTranscripts

/// How much a finding matters.
public enum Severity: String, Codable, Comparable, Sendable {
  /// Something that correct code may do on purpose.
  case warning
  /// An outcome that a user of the app would suffer.
  case error

  /// Reads it in any letter case, since people type it into the file of acceptances.
  public init(from decoder: any Decoder) throws {
    let container = try decoder.singleValueContainer()
    let text = try container.decode(String.self)
    guard let severity = Severity(rawValue: text.lowercased()) else {
      throw DecodingError.dataCorruptedError(
        in: container, debugDescription: "a severity is warning or error, and not \(text)")
    }
    self = severity
  }

  /// A warning is less than an error.
  public static func < (a: Severity, b: Severity) -> Bool { a == .warning && b == .error }
}

/// A finer grade than a severity. This file alone decides it.
package enum Strength: Comparable, Sendable {
  /// A warning of a kind that is seldom worth acting on. Reports only count these.
  case slight
  /// A warning that is shown in full.
  case notable
  case error

  init(of fault: Fault, caveats: [Caveat]) {
    self = caveats.reduce(fault.strength) { min($0, $1.ceiling(for: fault)) }
  }
}

extension Caveat {
  /// The most that a fault can count for, given this.
  fileprivate func ceiling(for fault: Fault) -> Strength {
    switch (fault, self) {
    case (_, .guessedPlace): .error
    case (.own, .rareCondition): .notable
    // A user's own expectation did fail, even if it does not fail again.
    case (.own, _): .error
    // Some devices have either value of a setting, and the app dies on those.
    case (.death, .onlyIf), (.death, .afterMissingCode): .error
    case (.death, _), (_, .onlyIf), (_, .doubtfulArgument), (_, .afterMissingCode), (_, .lackingSetUp):
      .notable
    default: .slight
    }
  }
}

extension Fault {
  fileprivate var strength: Strength {
    switch self {
    case .death, .stuck, .recognizedOnCancel, .aliveAfterCancel, .lateTimer, .starvation, .failureCycle,
      .nonFinite, .fingerJump, .wrappedRotation, .leakedState, .dependsOnDeviceRate:
      .error
    case .followerJump, .midDragLeap, .creepWhileStill, .creepWithRate, .strandedByCancel, .strandedByOverlap,
      .hiddenState, .strandedByAppCall, .ignoredAppCall, .slidesBack:
      .error
    case .unanswered(let isSure), .answeredTwice(let isSure), .restless(let isSure),
      .reversal(let isSure), .unreachable(let isSure), .deadEnd(let isSure), .leftInReusedCell(let isSure):
      isSure ? .error : .notable
    case .dependsOnNoise, .nondeterminism, .committedOnCancel, .misuse, .leapAsDragEnds, .unwrappedStep,
      .jerks,
      .veers, .lags, .furtherDragEndsShort, .recoils, .smallHitArea, .swallowedScroll,
      .sharedBetweenInstances:
      .notable
    case .endedOnCancel, .cancelLeftToTimer, .staleVelocity, .leakedStateOrAppState, .carriedValue,
      .dependsOnFutureRate, .dependsOnTouchOrder:
      .slight
    // Code that begins twice has mostly lost track of a second finger.
    case .offChart(let from, let to): from.isActive && to == .began ? .notable : .slight
    case .dragTakenForTap(let viewScrolls): viewScrolls ? .error : .slight
    case .own(let isError, _): isError ? .error : .notable
    }
  }
}
