import TestSupport
import Testing
import TouchFuzzUIKit
import TouchSearch

/// Finds a value that has `fault` with each of `seeds` seeds, and shrinks it.
private func minima<Value>(
  _ generator: Generator<Value>, seeds: Int = 100, _ fault: @escaping (Value) -> Bool
) throws -> (values: [Value], evaluations: Double) {
  let stage = Stage(device: .iPhone13Pro)
  var (values, spent) = ([Value](), 0)
  for seed in 1...UInt64(seeds) {
    let run = try #require(
      try (0..<5000).first { fault(try generator.draw(Choices(seed: seed, run: $0, stage: stage))) })
    func value(_ choices: [Double]) throws -> Value {
      try generator.draw(Choices(replaying: choices, stage: stage))
    }
    var shrinker = try ChoiceShrinker(
      Choices(seed: seed, run: run, stage: stage), budget: ShrinkBudget(evaluations: 1500),
      draw: { _ = try generator.draw($0) }, fails: { fault(try value($0)) })
    try shrinker.run()
    values.append(try value(shrinker.values))
    spent += shrinker.budget.spent
  }
  return (values, Double(spent) / Double(seeds))
}

/// How often a move goes against the one before. A move of no length has no direction.
private func reversals(in moves: [Point]) -> Int {
  let moves = moves.filter { $0 != .zero }
  return zip(moves, moves.dropFirst()).count { $0.x * $1.x + $0.y * $1.y < 0 }
}

@Suite struct ShrinkQualityTests {
  let integers: Generator<[Int]> = .list(of: .integer(in: -1_000_000...1_000_000))

  @MainActor @Test func aThirdReversalInAHostileTraceShrinksToFourMoves() throws {
    let check = Check("third-reversal") { playback in
      let touches = playback.trace.events.flatMap(\.touches).filter { !$0.phase.isFinal }
      let paths = playback.trace.fingers.map { finger in
        touches.filter { $0.finger == finger }.map(\.position)
      }
      return paths.contains { reversals(in: zip($0, $0.dropFirst()).map { $1 - $0 }) >= 3 } ? "reversed" : nil
    }
    var spent = 0
    for seed in 1...UInt64(100) {
      let experiment = Experiment(
        Subject("none") { _ in }, playing: .hostile(GestureKind.all), on: .iPhone13Pro, seed: seed,
        checks: [check])
      let run = try #require(try (0..<100).first { try !experiment.judge(.run($0)).findings.isEmpty })
      let verdict = try experiment.judge(.run(run))
      let failure = Failure(
        verdict.findings[0], trial: try experiment.draw(.run(run)).trial, verdict: verdict)
      var shrinker = Shrinker(experiment, executor: DirectExecutor(experiment))
      let phases = try shrinker.shrink(failure, origin: .run(run)).trial.trace.events.flatMap(\.touches).map(
        \.phase)
      #expect(phases == [.began, .moved, .moved, .moved, .moved, .ended], "seed \(seed)")
      spent += shrinker.spent
    }
    print("third reversal, hostile traces: \(Double(spent) / 100) evaluations on average")
    #expect(spent < 160 * 100)
  }

  @Test func aThirdReversalInAListOfMovesShrinksToFour() throws {
    let move = Generator.pair(.integer(in: -40...40), .integer(in: -40...40)).map {
      Point(x: Double($0), y: Double($1))
    }
    let (values, evaluations) = try minima(.list(of: move, count: 0...64)) { reversals(in: $0) >= 3 }
    print("third reversal, lists of moves: \(evaluations) evaluations on average")
    #expect(values.filter { $0.count != 4 } == [])
    #expect(evaluations < 160)
  }

  @Test func aListThatIsNotItsOwnReverse() throws {
    #expect(Set(try minima(integers) { $0 != $0.reversed() }.values) == [[0, 1]])
  }

  @Test func aListWhoseLengthIsDrawnFirst() throws {
    let lists = Generator.integer(in: 1...100).flatMap { .list(of: .integer(in: 0...1000), count: $0...$0) }
    #expect(Set(try minima(lists) { $0.max() ?? 0 >= 900 }.values) == [[900]])
  }

  @Test func aListWithThreeDistinctValues() throws {
    for list in try minima(integers, { Set($0).count >= 3 }).values {
      #expect(list.count == 3 && list.allSatisfy { abs($0) <= 2 })
    }
  }

  @Test func nestedListsWithMoreThanTenElements() throws {
    #expect(
      Set(try minima(.list(of: integers)) { $0.joined().count > 10 }.values) == [
        [Array(repeating: 0, count: 11)]
      ])
  }

  @Test func aPairThatHasToStayEqual() throws {
    let pairs = Generator.pair(.integer(in: 0...40), .integer(in: 0...40))
    #expect(try minima(pairs, seeds: 20) { $0 == $1 && $0 >= 10 }.values.allSatisfy { $0 == (10, 10) })
  }

  @Test func aFilterAndARangeHoldWhileShrinking() throws {
    #expect(
      Set(try minima(Generator.integer(in: 10...500).filter { $0 % 2 == 1 }, seeds: 20) { _ in true }.values)
        == [11])
    #expect(
      try minima(Generator.circle(radius: 40...150), seeds: 20) { _ in true }.values.allSatisfy {
        $0.radius == 40
      })
    #expect(
      try minima(Generator.circle(radius: 40...150), seeds: 20) { $0.radius > 99.5 }.values.allSatisfy {
        $0.radius <= 100
      })
  }
}
