/// UIKit's names for its callbacks, and the advice that fits code written for it.
struct UIKitProfile: FrameworkProfile {
  var settings: [Setting] { Setting.all }
  var revision: Int { modelRevision }

  func fitting(_ transcript: Transcript) -> any FrameworkProfile {
    let participants = transcript.participants
    let isOfSwiftUI =
      participants.contains { $0.framework != nil }
      && transcript.entries.contains { $0.isAction && participants[$0.participant].framework != nil }
    return isOfSwiftUI ? SwiftUIProfile() : self
  }

  func outcome(ofAssigning new: RecognizerState, over old: RecognizerState) -> String {
    let outcome = UIGestureRecognizer.State(old).outcome(ofAssigning: UIGestureRecognizer.State(new))
    return outcome.map { "UIKit makes that .\(RecognizerState($0).name)" } ?? "UIKit ignores that"
  }

  func name(of callback: Callback) -> String {
    switch callback {
    case .touches(.began): "touchesBegan"
    case .touches(.moved): "touchesMoved"
    case .touches(.ended): "touchesEnded"
    case .touches(.cancelled): "touchesCancelled"
    case .action: "action"
    case .stateChange: "state"
    case .timer: "timer"
    case .reset: "reset"
    }
  }

  func advice(on fault: Fault) -> String {
    switch fault {
    case .death(let cause): advice(on: cause)
    case .offChart(let old, let new): advice(onAssigning: new, over: old)
    case .stuck(.possible, let phase):
      "Recognizers that wait for this one to fail never fire. Set state = .failed in \(name(of: .touches(phase)))."
    case .stuck(_, let phase):
      "Targets never see the gesture end, and the next touch carries it on. Set state = .ended in \(name(of: .touches(phase)))."
    case .recognizedOnCancel:
      "A phone call or an alert fires the action. Set state = .failed in touchesCancelled."
    case .endedOnCancel:
      "Targets commit what the user never finished. Set state = .cancelled, unless this is meant."
    case .aliveAfterCancel(let state):
      "The gesture outlives its fingers. Set state = .\(state.isActive ? "cancelled" : "failed") in touchesCancelled."
    case .cancelLeftToTimer: "It leaves its answer to a timer, and a new touch may come first."
    case .lateTimer:
      "It can end or fire the next gesture. Cancel the timer in reset(), and before replacing it."
    case .starvation:
      "The gesture that waits is lost, and so are later ones. Set state = .failed as soon as this one is impossible."
    case .failureCycle: "None of them ever fires again. Take away one of the failure requirements."
    case .nonFinite:
      "A view given this value vanishes or throws. Guard the division: a distance or a time step can be zero."
    case .fingerJump:
      "The content leaps. Whenever a finger lands or lifts, move the starting point so that the value stays."
    case .wrappedRotation:
      "The knob spins back. Add up steps that are each wrapped to half a turn either way, and never wrap the total."
    case .staleVelocity:
      "What was put down slides on. A resting finger sends no moves, so take the lift's timestamp into account."
    case .followerJump:
      "The content leaps. The fingers' location moves when one lands or lifts: use a translation, or take a new starting point then."
    case .leapAsDragEnds:
      "A second finger ends the drag, and the content leaps. Keep what was dragged so far, or animate the way back."
    case .unwrappedStep:
      "The app that adds these steps up gets a whole turn for nothing. Wrap each step to half a turn either way."
    case .slidesBack:
      "It slips from under a resting finger. Keep the unresisted total, and apply the rubber band to that."
    case .reversal:
      "It runs from the finger. A translation is never mirrored, and a leading constraint is: turn the sign to match."
    case .jerks: "It shakes, and falls behind. Measure in a view that does not move with it."
    case .veers:
      "It leaves the finger. Measure in the space that its position is in, which no rotation of its own turns."
    case .lags:
      "The next drag first has to undo what the last one overshot. Store the value after it has been limited."
    case .furtherDragEndsShort:
      "A firmer gesture does less than a gentle one. Look at the sign of the velocity, and at what picks the resting place."
    case .recoils:
      "It jolts as it is let go. A spring's initial velocity is the finger's divided by the way to go, and both keep their signs."
    case .unreachable:
      "No finger gets to it. Keep it inside its superviews, or have their point(inside:with:) take in its frame."
    case .smallHitArea:
      "A finger mostly misses it. Widen it in point(inside:with:); Apple asks for 44 by 44 pt."
    case .deadEnd:
      "The user is locked out. Pick what a touch takes hold of so that something can always move, and clear each flag."
    case .swallowedScroll:
      "The page does not scroll from there. In gestureRecognizerShouldBegin, begin only for a drag along its own axis."
    case .sharedBetweenInstances:
      "Two of them on one screen disturb each other. Keep this state in the instance, and not in a static or shared object."
    case .leftInReusedCell: "Another row shows what was done to this one. Put it back in prepareForReuse()."
    case .midDragLeap:
      "The content leaps. When it starts to follow, or follows by a new rule, go on from where it is and not from the whole translation."
    case .creepWhileStill:
      "It drifts under a resting finger, and goes twice as fast at 120 Hz. Apply a total to the value from .began, or reset the recognizer's each time."
    case .creepWithRate:
      "It lags or runs ahead on 120 Hz phones. Measure from an anchor, or carry over what each event rounds away."
    case .strandedByCancel:
      "A call or a system swipe leaves it part way. Handle .cancelled, touchesCancelled or cancelTracking as well as the end."
    case .strandedByOverlap:
      "A second finger or a quick second gesture leaves it part way. Save and restore it once, for the first gesture and the last."
    case .strandedByAppCall:
      "The app may call while a finger is down or an animation runs. End the drag there, or work out its end afresh."
    case .unanswered:
      "The app waits for an end that never comes. Make the closing call on every path: a cancel, and an animation that is cut short."
    case .answeredTwice: "The app ends one thing twice. Make the closing call only for the finger that began."
    case .restless:
      "It runs on, and drains the battery. Invalidate it on every path: a cancel, a lift outside, and a limit."
    case .committedOnCancel:
      "A phone call commits what the user never finished. On .cancelled, go back to where the drag began."
    case .hiddenState:
      "The last gesture spoils this one. Clear every flag on each way out: an early return, a cancel, a reversed animation."
    case .ignoredAppCall:
      "The gesture leaves something set that blocks the app. Clear every flag on each way out of the gesture."
    case .nondeterminism:
      "The checks that compare two runs were skipped. Look for real randomness, or the order of a set of objects."
    case .leakedState, .leakedStateOrAppState:
      "The last gesture spoils this one. Clear all that an attempt changes in reset()."
    case .carriedValue:
      "The value carries on from the last gesture. Unless that is meant, clear it in reset()."
    case .dependsOnDeviceRate:
      "The gesture works on some iPhones only. Measure in points and seconds, from an anchor, never by the sample."
    case .dependsOnFutureRate:
      "No device delivers 240 Hz yet. Measure in points and seconds, from an anchor, never by the sample."
    case .dependsOnTouchOrder:
      "A set has no order, so touches.first is any of them. Keep the touch that you follow, or go by order of landing."
    case .dependsOnNoise:
      "Real fingers tremble, and a change of force is a move. Let a movement of a few points count for nothing."
    case .misuse: "Apple calls this a programmer error. UIKit seems to ignore it, so the call does nothing."
    case .dragTakenForTap:
      "In a scroll view, scrolling fires it. Measure movement with location(in: nil), which is on the screen."
    case .own(_, let advice): advice
    }
  }

  private func advice(on cause: Death.Cause) -> String {
    switch cause {
    case .spinning: "The app freezes here. Look at what ends this loop."
    case .blocked: "The app freezes here. Nothing may block the main thread."
    case .gap: "Code that was left out here would run. Declare a stub for what it lacks."
    case .timersMultiply:
      "The app slows to a halt. Invalidate a timer before you start the one that replaces it."
    case .limit, .unplayable: "The run was cut short here, so the rest of it was not tested."
    case .exit: "The app quits here."
    case .stackOverflow: "The app crashes here. This function calls itself without end."
    case .trap, .signal, .outOfMemory, .killed: "The app crashes here."
    }
  }

  private func advice(onAssigning new: RecognizerState, over old: RecognizerState) -> String {
    switch (old, new) {
    case (_, .possible) where old.isActive: "The gesture goes on. To stop it, assign .ended or .cancelled."
    case (_, .possible): "UIKit resets the state by itself. Remove the assignment."
    case (.possible, _): "The code may have skipped what it does as a gesture begins. Assign .began first."
    case (_, .began) where old.isActive:
      "The code starts again in mid-gesture, as when a second finger lands, and targets are not told. Test the state first."
    case (_, .failed) where old.isActive: "A gesture that has begun cannot fail. Assign .cancelled or .ended."
    default: "The gesture was already over, and the code carried on. Return after assigning .\(old.name)."
    }
  }
}
