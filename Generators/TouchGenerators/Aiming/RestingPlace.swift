import TouchTraces

/// Somewhere that plain gestures often leave a subject, such as a drawer's open end. Some of its code only answers from there.
package struct RestingPlace: Sendable {
  /// A plain gesture that brings a fresh subject there.
  package let leadIn: Trace
  /// Where it can be touched then.
  package var targetMap: TargetMap

  package init(leadIn: Trace, targetMap: TargetMap) {
    self.leadIn = leadIn
    self.targetMap = targetMap
  }

  /// The lead-in, and `trace` once that has come to rest.
  package func leading(to trace: Trace) -> Trace { leadIn.followed(by: trace, after: Scenario.pauseInARow) }
}
