/// The conditions of a trial that the model obeys: what it does where UIKit is not specified.
package struct ModelConditions: Hashable, Sendable {
  /// Picks the order in which a `Set<UITouch>` is iterated. At 0 the finger that landed first comes first.
  package var touchOrder: Int = 0
  /// Picks the order in which recognizers hear an event. At 0 the deepest view's newest one comes first.
  package var recognizerOrder: Int = 0
  /// Whether `state` reads `.possible` inside `reset()`, as in iOS 26, or the terminal state, as up to iOS 18.
  package var readsPossibleInReset: Bool = false
  /// Whether a recognizer that is still `.possible` when the system takes its touches is only reset, with no
  /// `touchesCancelled`.
  package var resetsInMidTouch: Bool = false
  /// Without it, a list makes a new cell for each row.
  package var reusesCells: Bool = true
  /// Picks the size that a hosted view gets. 0 is the usual one.
  package var layout: Int = 0
  /// Whether the app's language is written from right to left.
  package var isRightToLeft: Bool = false

  package init() {}
}

/// Counts the corrections to the model that can change what a subject does. A baseline records it.
package let modelRevision: Int = 3

/// The numbers that UIKit keeps private. docs/model.md gives the source of each.
enum Thresholds {
  /// Points that the fingers move along one axis before a pan begins.
  static let panDistance: CGFloat = 10
  /// The share of a pan's velocity that comes from its last step. The rest is from the step before.
  static let panShareOfLastStep: CGFloat = 0.2
  /// The same for a pinch or a rotation.
  static let pinchShareOfLastStep: CGFloat = 0.25
  /// Seconds. A shorter step counts as having no velocity.
  static let shortestStep: TimeInterval = 0.001
  /// Points that a finger may slide in a tap.
  static let tapMovement: CGFloat = 45
  /// Points that a touch may move before its `tapCount` falls to 0.
  static let tapCountMovement: CGFloat = 10
  /// Seconds that a tap's finger may stay down.
  static let tapDuration: TimeInterval = 1.5
  /// Seconds from a tap's lift to the next tap's landing, and the points between them.
  static let tapGap: TimeInterval = 0.35
  static let tapSpacing: CGFloat = 45
  /// Points by which the distance between two fingers changes before a pinch begins.
  static let pinchDistance: CGFloat = 8
  /// Points between two fingers below which their distance and bearing mean nothing.
  static let smallestSpan: CGFloat = 8
  /// Radians that two fingers turn before a rotation begins. It doubles as their span changes.
  static let rotationAngle: CGFloat = 5 * .pi / 180
  /// Points by which the span has to change for that.
  static let spanThatDoublesRotation: CGFloat = 50
  /// A swipe covers so many points within so many seconds, and strays so many radians at most.
  static let swipeDistance: CGFloat = 50
  static let swipeDuration: TimeInterval = 0.5
  static let swipeAngle: CGFloat = 0.6
  /// Points from the screen's edge within which an edge pan lands.
  static let edgeWidth: CGFloat = 20
  /// Points. The radius of a fingertip's contact, and half the width of a slider's thumb or a switch's knob.
  static let fingerRadius: CGFloat = 20
  static let thumbRadius: CGFloat = 22
  /// Points round a control's bounds within which a touch still counts as inside.
  static let controlMargin: CGFloat = 70
}
