import TouchTraces

/// What a check saw go wrong. A finding's severity follows from it, and a driver has advice for each.
package enum Fault: Codable, Hashable, Sendable {
  case death(Death.Cause)
  /// A call that is documented as an error, though it is not known to crash.
  case misuse

  // The state chart.
  case offChart(from: RecognizerState, to: RecognizerState)
  case stuck(in: RecognizerState, after: Touch.Phase)
  case recognizedOnCancel
  case endedOnCancel
  case aliveAfterCancel(in: RecognizerState)
  case cancelLeftToTimer(in: RecognizerState)
  case lateTimer
  case starvation
  case failureCycle

  // Outputs.
  case nonFinite
  case fingerJump
  case wrappedRotation
  case staleVelocity
  case followerJump
  case leapAsDragEnds
  case midDragLeap
  case unwrappedStep
  case creepWhileStill
  case creepWithRate
  case slidesBack

  // What lies under the finger.
  /// It is sure if the same view follows the same drag on a fresh instance, or in other surroundings.
  case reversal(isSure: Bool)
  case jerks
  case veers
  case lags
  case furtherDragEndsShort
  case recoils

  // Reach.
  case unreachable(isSure: Bool)
  case smallHitArea
  /// It is sure unless one plain gesture leads there.
  case deadEnd(isSure: Bool)
  case swallowedScroll

  // Rest.
  case strandedByCancel
  case strandedByOverlap
  case strandedByAppCall
  case unanswered(namesPair: Bool)
  case answeredTwice(namesPair: Bool)
  case restless(hasEffect: Bool)
  case committedOnCancel

  // Relations.
  case nondeterminism
  case leakedState
  /// The later gesture differs, but so do the app's own values as it starts.
  case leakedStateOrAppState
  case carriedValue
  /// A view looks as it did at first, and no longer acts so.
  case hiddenState
  /// A view looks as it did at first, and no longer obeys the app.
  case ignoredAppCall
  case sharedBetweenInstances
  /// It is sure if the list's real owner has set the row up.
  case leftInReusedCell(isSure: Bool)
  case dependsOnDeviceRate
  case dependsOnFutureRate
  case dependsOnTouchOrder
  case dependsOnNoise
  case dragTakenForTap(viewScrolls: Bool)

  /// What a user's own check or expectation objects to.
  case own(isError: Bool, advice: String)
}
