/// Counts what shrinking may still try. The count makes it repeatable; the clock is only a backstop.
package struct ShrinkBudget {
  package private(set) var spent: Int = 0
  package private(set) var ranOutOfTime: Bool = false
  /// For the last touches to a trace, however much shrinking it has taken.
  private static let evaluationsToFinish: Int = 80

  private var evaluations: Int
  private let deadline: ContinuousClock.Instant

  package init(evaluations: Int, time: Duration = .seconds(30)) {
    self.evaluations = evaluations
    deadline = .now + time
  }

  var isExhausted: Bool { spent >= evaluations || ranOutOfTime }

  mutating func addEvaluationsToFinish() { evaluations = spent + Self.evaluationsToFinish }

  /// Returns false if nothing is left.
  mutating func spend() -> Bool {
    if spent < evaluations, .now > deadline { ranOutOfTime = true }
    guard !isExhausted else { return false }
    spent += 1
    return true
  }
}
