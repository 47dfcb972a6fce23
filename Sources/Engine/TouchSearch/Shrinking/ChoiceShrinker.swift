import Foundation
import TouchGenerators

/// Edits the choices behind a failure for as long as it still fails, so the result is one the generator can make.
///
/// Fewer choices are simpler; of two equally long lists, the one whose first different choice is nearer its
/// simplest value. Only a strictly simpler candidate is played, which is why shrinking ends.
package struct ChoiceShrinker {
  package private(set) var budget: ShrinkBudget
  private var choices: [Choice]
  private var spans: [Range<Int>]
  private var tried: Set<[Double]> = []
  private let stage: Stage
  private let draw: (Choices) throws -> Void
  private let fails: ([Double]) throws -> Bool

  package var values: [Double] { choices.map(\.value) }

  /// `start` has not been drawn from yet.
  package init(
    _ start: Choices, budget: ShrinkBudget, draw: @escaping (Choices) throws -> Void,
    fails: @escaping ([Double]) throws -> Bool
  ) throws {
    try draw(start)
    choices = start.recorded
    spans = start.spans
    stage = start.stage
    self.budget = budget
    self.draw = draw
    self.fails = fails
  }

  package mutating func run() throws {
    var before: [Choice] = []
    while before != choices, !budget.isExhausted {
      before = choices
      try deleteElements()
      try simplifyBlocks()
      try joinLists()
      try lowerValues()
      try sortElements()
      if before == choices { try lowerTogether() }
      if before == choices { try repeatElements() }
    }
  }

  /// Plays what the generator makes of `candidate`, and keeps it if it is simpler and still fails.
  private mutating func accept(_ candidate: [Double], onlyIfShorter: Bool = false) throws -> Bool {
    guard !budget.isExhausted else { return false }
    let replay = Choices(replaying: candidate, stage: stage)
    guard (try? draw(replay)) != nil else { return false }
    let drawn = replay.recorded
    let isSimpler =
      drawn.count != choices.count
      ? drawn.count < choices.count
      : !onlyIfShorter && drawn.lexicographicallyPrecedes(choices) { $0.complexity < $1.complexity }
    let values = drawn.map(\.value)
    guard isSimpler, tried.insert(values).inserted, budget.spend(), try fails(values) else { return false }
    choices = drawn
    spans = replay.spans
    return true
  }

  private mutating func accept(_ value: Double, at indices: [Int]) throws -> Bool {
    var candidate = values
    for index in indices where index < candidate.count { candidate[index] = value }
    return try accept(candidate)
  }

  // MARK: Passes

  /// The element that starts at `start`, and those of the same list that follow it.
  private func elements(from start: Int) -> [Range<Int>] {
    var run: [Range<Int>] = []
    while let next = spans.first(where: { $0.lowerBound == run.last?.upperBound ?? start }) {
      run.append(next)
    }
    return run
  }

  /// Deletes runs of a list's elements, halving the run on each miss.
  private mutating func deleteElements() throws {
    var start = 0
    while let next = spans.lazy.map(\.lowerBound).filter({ $0 >= start }).min(), !budget.isExhausted {
      let run = elements(from: next)
      var count = run.count
      while count > 0, try !delete(next..<run[count - 1].upperBound, elements: count) { count /= 2 }
      start = count > 0 ? next : next + 1
    }
  }

  private mutating func delete(_ range: Range<Int>, elements count: Int) throws -> Bool {
    var candidate = values
    candidate.removeSubrange(range)
    // Where the list may not be shorter, its length may have been drawn before it: lower that as well.
    guard choices[range.lowerBound].low == 1 else { return try accept(candidate, onlyIfShorter: true) }
    var head = range.lowerBound
    while let earlier = spans.first(where: { $0.upperBound == head }) { head = earlier.lowerBound }
    if let length = choices[..<head].lastIndex(where: { $0.isInteger && $0.value - Double(count) >= $0.low })
    {
      var lowered = candidate
      lowered[length] -= Double(count)
      if try accept(lowered, onlyIfShorter: true) { return true }
    }
    return try accept(candidate, onlyIfShorter: true)
  }

  /// Makes whole stretches simplest at once, but for the flags that give lists their shape.
  private mutating func simplifyBlocks() throws {
    var length = choices.count
    while length >= 4 {
      for start in stride(from: 0, to: choices.count, by: length) where start < choices.count {
        let flags = Set(spans.map(\.lowerBound))
        var candidate = values
        for index in start..<min(start + length, choices.count) where !flags.contains(index) {
          candidate[index] = choices[index].simplest
        }
        _ = try accept(candidate)
      }
      length /= 4
    }
  }

  /// Makes one of two lists in a row, by deleting the flag that ends the first and the one before the second.
  private mutating func joinLists() throws {
    var index = 1
    while index < choices.count {
      if spans.contains(where: { $0.lowerBound == index }), spans.contains(where: { $0.upperBound == index }),
        choices[index - 1].value == 0, choices[index - 1].high <= 1
      {
        var candidate = values
        candidate.removeSubrange(index - 1...index)
        if try accept(candidate, onlyIfShorter: true) { continue }
      }
      index += 1
    }
  }

  private mutating func lowerValues() throws {
    var index = 0
    while index < choices.count, !budget.isExhausted {
      if !spans.contains(where: { $0.lowerBound == index }) { try lower([index]) }
      index += 1
    }
  }

  /// Values that have to stay equal can only be lowered together.
  private mutating func lowerTogether() throws {
    let groups = Dictionary(grouping: choices.indices.filter { choices[$0].high > 1 }) { choices[$0] }
    for indices in groups.values.filter({ $0.count > 1 }).sorted(by: { $0[0] < $1[0] }) { try lower(indices) }
  }

  /// Finds the fewest steps from the simplest value that still fail, by doubling and then by halving.
  private mutating func lower(_ indices: [Int]) throws {
    guard let index = indices.first, index < choices.count else { return }
    let choice = choices[index]
    guard choice.value != choice.simplest, try !accept(choice.simplest, at: indices) else { return }
    var step = choice.value > choice.simplest ? choice.step : -choice.step
    let steps = ((choice.value - choice.simplest) / step).rounded(.up)
    if step < 0, try accept(choice.simplest - step * steps, at: indices) { step = -step }
    func value(_ steps: Double) -> Double { choice.simplest + step * steps }
    if !choice.isOnGrid { _ = try accept(value(steps), at: indices) }

    // A value that was lowered before is mostly still as low as it can be, and one try shows that.
    guard try accept(value(1), at: indices) == false, steps > 2,
      try accept(value(steps - 1), at: indices) || accept(value(steps - 2), at: indices)
    else { return }
    var passes = 1.0
    var fails = steps - 1
    while fails - passes > 1, !budget.isExhausted {
      let middle =
        fails > 8 * passes
        ? (fails * passes).squareRoot().rounded(.down) : ((passes + fails) / 2).rounded(.down)
      guard middle > passes, middle < fails else { return }
      if try accept(value(middle), at: indices)
        || index < choices.count && choices[index].value == value(middle)
      {
        fails = middle
      } else {
        passes = middle
      }
    }
  }

  /// Replaces an element with an earlier one, which can make another needless.
  private mutating func repeatElements() throws {
    for start in spans.map(\.lowerBound).sorted() {
      let run = elements(from: start)
      for later in run.dropFirst().prefix(2) {
        var candidate = values
        candidate.replaceSubrange(later, with: values[run[0]])
        if try accept(candidate) { return }
        guard let next = run.first(where: { $0.lowerBound == later.upperBound }) else { continue }
        candidate = values
        candidate.replaceSubrange(later.lowerBound..<next.upperBound, with: values[run[0]])
        if try accept(candidate) { return }
      }
    }
  }

  /// Swaps neighbouring elements where that puts the simpler first.
  private mutating func sortElements() throws {
    for start in spans.map(\.lowerBound).sorted() {
      let run = elements(from: start)
      guard run.count >= 2 else { continue }
      var candidate = values
      candidate.replaceSubrange(start..<run[1].upperBound, with: values[run[1]] + values[run[0]])
      _ = try accept(candidate)
    }
  }
}

extension Choice {
  /// Fractions are shrunk on a grid of a power of ten, with a hundred steps or more across their range.
  fileprivate var step: Double { isInteger ? 1 : pow(10, log10((high / 2 - low / 2) / 50).rounded(.down)) }

  fileprivate var isOnGrid: Bool {
    guard !isInteger, value != simplest else { return true }
    let steps = (value - simplest) / step
    return abs(steps - steps.rounded()) < 1e-9
  }

  fileprivate var complexity: (Int, Double, Int) {
    (isOnGrid ? 0 : 1, abs(value - simplest), value < simplest ? 1 : 0)
  }
}
