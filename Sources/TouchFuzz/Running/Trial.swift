import TouchTraces

/// How the model behaves where UIKit is not specified.
package struct Conditions: Hashable, Codable, Sendable, BitwiseCopyable {
  /// Picks the order in which a set of touches is iterated.
  package var touchOrder: Int = 0
  /// Picks the order in which recognizers hear an event.
  package var recognizerOrder: Int = 0
  /// Whether `.began` becomes `.changed` on the next move with no assignment.
  package var changesUnaided: Bool = true
  /// Whether `state` reads `.possible` inside `reset()`.
  package var readsPossibleInReset: Bool = false
  /// Whether the view moves with the first finger, as in a scroll view.
  package var viewFollowsFinger: Bool = false
  /// The time in the trace from which the scene's age is counted, if that is not its first event's.
  package var origin: Double?
  /// Whether timers go on firing after the last event.
  package var settles: Bool = true

  package init() {}

  /// How many values of `touchOrder` differ.
  package static let touchOrderCount: Int = 32
  /// Every order of five recognizers.
  package static let recognizerOrderCount: Int = 120
}

/// All that one run plays.
package struct Trial: Hashable, Sendable {
  package var trace: Trace
  package var conditions: Conditions

  package init(trace: Trace, conditions: Conditions = Conditions()) {
    (self.trace, self.conditions) = (trace, conditions)
  }
}
