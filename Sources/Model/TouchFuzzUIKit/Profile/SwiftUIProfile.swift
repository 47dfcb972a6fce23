import TouchTranscripts

/// The advice that fits code written for SwiftUI's gestures. Where the two frameworks agree, it is UIKit's.
struct SwiftUIProfile: FrameworkProfile {
  /// What a participant of its own gives as its framework.
  static let framework: String = "SwiftUI"

  private static let cancelAdvice: String =
    "A second finger, a call or a system swipe ends a gesture with no onEnded. "

  private let uiKit: UIKitProfile = UIKitProfile()

  var settings: [Setting] { uiKit.settings }
  var revision: Int { uiKit.revision }

  func outcome(ofAssigning new: RecognizerState, over old: RecognizerState) -> String {
    uiKit.outcome(ofAssigning: new, over: old)
  }

  func name(of callback: Callback) -> String { uiKit.name(of: callback) }

  func passesOn(_ call: String, in function: String) -> Bool { uiKit.passesOn(call, in: function) }

  func advice(on fault: Fault) -> String {
    switch fault {
    case .strandedByCancel, .strandedByOverlap:
      Self.cancelAdvice
        + "Keep the value in a @GestureState with an animated resetTransaction, or settle it in onChange of one."
    case .hiddenState, .ignoredAppCall, .leakedState, .leakedStateOrAppState:
      Self.cancelAdvice
        + "Keep what lasts for one gesture in a @GestureState, which is reset however it ends."
    case .restless: Self.cancelAdvice + "Stop the timer in onChange of a @GestureState, and in onDisappear."
    case .unanswered: Self.cancelAdvice + "Make the closing call in onChange of a @GestureState."
    case .committedOnCancel:
      "A cancel resets a @GestureState too. Commit in onEnded, which only a lift calls."
    case .strandedByAppCall:
      "The app may change a binding while a finger is down. Work out the rest from the binding, in onChange of it."
    case .creepWhileStill, .creepWithRate:
      "A gesture's value is a total, so apply it to the value from the start. "
        + "If the gesture's own view moves, measure in a named coordinate space that stays still."
    case .midDragLeap, .followerJump:
      "The content leaps. Go on from where it is, and measure in a named coordinate space that does not move with it."
    case .jerks:
      "It shakes, and falls behind, since the gesture's own view moves. Measure in .global, or a named space that stays still."
    case .veers:
      "It leaves the finger. Put offset after rotationEffect, so that the rotation does not turn it."
    case .reversal:
      "It runs from the finger. An offset is mirrored right to left, and a translation is not: read layoutDirection."
    case .swallowedScroll:
      "The page does not scroll from there. Give the DragGesture a larger minimumDistance, or use simultaneousGesture."
    case .nonFinite:
      "A view given this value vanishes or crashes. Guard the division: a first translation or a size can be zero."
    default: uiKit.advice(on: fault)
    }
  }
}
