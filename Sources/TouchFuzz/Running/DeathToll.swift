/// Each death costs a new process, each hang a wait, and each failed expectation a description of its values.
/// So a subject that fails on most runs is cut short.
package struct DeathToll {
  static let crashLimit: Int = 1000
  static let hangLimit: Int = 200
  static let failedExpectationLimit: Int = 10

  private var crashes: Int = 0
  private var hangs: Int = 0
  private var failedExpectations: Int = 0

  package init() {}

  /// `.finished` for as long as the search may go on.
  var stop: StopReason {
    if hangs >= Self.hangLimit { return .tooManyHangs }
    if crashes >= Self.crashLimit { return .tooManyCrashes }
    return failedExpectations >= Self.failedExpectationLimit ? .propertyFailed : .finished
  }

  package mutating func add(_ run: RunSummary) -> StopReason {
    crashes += run.ending == .crashed ? 1 : 0
    hangs += run.ending == .hung ? 1 : 0
    failedExpectations += run.evidence.contains(.failedExpectation) ? 1 : 0
    return stop
  }
}
