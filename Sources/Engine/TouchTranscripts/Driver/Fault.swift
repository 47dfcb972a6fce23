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
  case midDragLeap
  case creepWhileStill
  case creepWithRate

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
  case dependsOnDeviceRate
  case dependsOnFutureRate
  case dependsOnTouchOrder
  case dependsOnNoise
  case dragTakenForTap(viewScrolls: Bool)

  /// What a user's own check or expectation objects to.
  case own(isError: Bool, advice: String)
}
