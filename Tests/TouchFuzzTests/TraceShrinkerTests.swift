import TestSupport
import Testing
import TouchGenerators
import TouchSearch
import TouchTraces
import TouchTranscripts

/// Shrinks each of the first hostile traces that have `fault`, and fails on any candidate that no device could send.
private func shrunk(evaluations: Int = 1500, _ fault: @escaping (Trace) -> Bool) throws -> [(
  trace: Trace, spent: Int
)] {
  let traces = try (0..<1500).map {
    try Scenario(hostile: GestureKind.all, Choices(seed: 4, run: $0, stage: Stage(device: .iPhone13Pro)))
      .trace
  }
  let failing = traces.filter(fault).prefix(15)
  try #require(failing.count == 15)
  return try failing.map { trace in
    var shrinker = TraceShrinker(Trial(trace: trace), budget: ShrinkBudget(evaluations: evaluations)) {
      #expect($0.trace.implausibility == nil)
      return fault($0.trace)
    }
    try shrinker.run()
    return (shrinker.best.trace, shrinker.budget.spent)
  }
}

@Suite struct TraceShrinkerTests {
  @Test func aCancellationShrinksToTwoRoundEvents() throws {
    for (trace, _) in try shrunk({ $0.events.contains { $0.touches[0].phase == .cancelled } }) {
      #expect(trace.events == Script().down().cancel().trace.events)
    }
  }

  @Test func threeFingersShrinkToOneLanding() throws {
    func hasThreeDown(_ trace: Trace) -> Bool {
      var validator = TraceValidator()
      return trace.events.contains { validator.accept($0) == nil && validator.down.count >= 3 }
    }
    for (trace, _) in try shrunk(hasThreeDown) { #expect(trace.events.map(\.touches.count) == [3, 3]) }
  }

  @Test func equalTimestampsStayOnlyIfTheFaultNeedsThem() throws {
    for (trace, _) in try shrunk({ zip($0.events, $0.events.dropFirst()).contains { $0.time == $1.time } }) {
      #expect(trace.events.map(\.time) == [0, 0])
    }
  }

  @Test func aLiftStaysAwayFromTheLastMoveIfTheFaultNeedsIt() throws {
    func liftsAway(_ trace: Trace) -> Bool {
      let touches = trace.events.flatMap(\.touches).filter { $0.finger == 1 }
      return zip(touches, touches.dropFirst()).contains { $1.phase == .ended && $0.position != $1.position }
    }
    for (trace, _) in try shrunk(liftsAway) { #expect(liftsAway(trace) && trace.events.count <= 3) }
  }

  @Test func theBudgetBoundsTheEvaluations() throws {
    #expect(
      try shrunk(evaluations: 7) { $0.events.count > 50 }.allSatisfy {
        $0.spent == 7 && $0.trace.events.count > 50
      })
  }
}
