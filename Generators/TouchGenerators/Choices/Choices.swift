import TouchTraces

/// One recorded decision: a value within bounds.
package struct Choice: Codable, Hashable, Sendable, BitwiseCopyable {
  package var value: Double
  package let low: Double
  package let high: Double
  /// The value that shrinking heads for.
  package let simplest: Double
  package let isInteger: Bool
}

/// Why a generator gave no value.
package enum GeneratorError: Error, Equatable, CustomStringConvertible {
  /// No choices could satisfy the parameters.
  case impossible(String)
  /// These choices did not pass a filter.
  case rejected

  static let attempts: Int = 1000

  package var description: String {
    switch self {
    case .impossible(let cause): cause
    case .rejected:
      "a filter rejected \(Self.attempts) values in a row; narrow the ranges so that it has less to reject"
    }
  }
}

/// The decisions of one run: drawn from a random stream, or taken again from an edited list.
///
/// Each drawn value is recorded, never the bits behind it: an edited bit stream can hang GSL's samplers.
package final class Choices {
  package let stage: Stage
  package private(set) var recorded: [Choice] = []
  /// The runs of choices that each make one element of a list, and so can be deleted whole.
  package private(set) var spans: [Range<Int>] = []

  /// The flag that ends each list, and the most elements that it could have had.
  private(set) var listEnds: [(flag: Int, capacity: Int)] = []

  private let stream: RandomStream?
  private var replayed: ArraySlice<Double>
  /// Whether the values that are replayed were recorded before the additions, and whether one is being drawn.
  private var lacksAdditions: Bool = false
  private var isInAddition: Bool = false
  /// The part of an edited tree that is being followed.
  private var reader: ChoiceTree.Reader?

  /// Follows `tree` as far as that fits, and draws the rest.
  package init(seed: UInt64, run: Int, stage: Stage, following tree: ChoiceTree? = nil) {
    self.stage = stage
    reader = tree.map(ChoiceTree.Reader.init)
    stream = RandomStream(seed: seed, index: run)
    replayed = []
    recorded.reserveCapacity(128)
    spans.reserveCapacity(16)
    listEnds.reserveCapacity(16)
  }

  /// Takes `values` in order, each brought within its bounds, and the simplest once they run out.
  package init(replaying values: [Double], stage: Stage) {
    self.stage = stage
    stream = nil
    replayed = values[...]
  }

  /// Replays values that the first revision of the generator recorded. What was added since is at its simplest.
  package convenience init(replayingFirstRevision values: [Double], stage: Stage) {
    self.init(replaying: values, stage: stage)
    lacksAdditions = true
  }

  /// Counts the changes to what a list of choices means. A stored corpus names the one that it was drawn with.
  package static let revision: Int = 2

  /// Marks draws that the first revision lacked, so that its stored choices still mean the same scenarios.
  func addition<Value>(_ draw: () -> Value) -> Value {
    let wasInAddition = isInAddition
    isInAddition = true
    defer { isInAddition = wasInAddition }
    return draw()
  }

  package func number(
    _ range: ClosedRange<Double>, _ distribution: Distribution = .uniform, simplest: Double = 0
  ) -> Double {
    let low = range.lowerBound
    let high = range.upperBound
    return draw(low: low, high: high, simplest: simplest, isInteger: false) {
      distribution.sample(low: low, high: high, from: $0)
    }
  }

  package func integer(_ range: ClosedRange<Int>, _ distribution: Distribution = .uniform) -> Int {
    let low = Double(range.lowerBound)
    let high = Double(range.upperBound)
    let value = draw(low: low, high: high, simplest: 0, isInteger: true) {
      distribution.sample(low: low - 0.5, high: high + 0.5, from: $0)
    }
    // Near the ends of `Int`, a `Double` may round past the bound.
    return value >= high ? range.upperBound : value <= low ? range.lowerBound : Int(value)
  }

  /// True with `probability`. False is simpler.
  package func chance(_ probability: Double) -> Bool { chance(probability, forced: nil) }

  /// What is `forced` holds unless it is impossible.
  private func chance(_ probability: Double, forced: Bool?) -> Bool {
    let low: Double = probability >= 1 ? 1 : 0
    let high: Double = probability > 0 ? 1 : 0
    return draw(low: low, high: high, simplest: 0, isInteger: true) {
      forced ?? $0.bernoulli(probability) ? 1 : 0
    } == 1
  }

  /// An index into `weights`, each as likely as its weight. The first is simplest.
  package func index(weights: [Double]) -> Int {
    Int(
      draw(low: 0, high: Double(weights.count - 1), simplest: 0, isInteger: true) { stream in
        var rest = stream.flat(0, weights.reduce(0, +))
        let index = weights.firstIndex { weight in
          rest -= weight
          return rest < 0
        }
        return Double(index ?? weights.count - 1)
      })
  }

  /// A list of about `average` elements. A flag precedes each, so deleting its span deletes the element.
  package func list<Element>(
    count: ClosedRange<Int>, average: Double, _ element: () throws -> Element
  ) rethrows -> [Element] {
    let spare = max(0, average - Double(count.lowerBound))
    var elements: [Element] = []
    let planned = reader?.nextList()
    let outer = reader.take()
    defer { reader = outer }
    while true {
      let start = recorded.count
      let index = elements.count
      let probability: Double =
        index < count.lowerBound ? 1 : index < count.upperBound ? spare / (spare + 1) : 0
      let isPlanned = planned.map { index < $0.count }
      reader = nil
      guard chance(probability, forced: isPlanned) else {
        listEnds.append((start, count.upperBound))
        return elements
      }
      if isPlanned == true { reader = planned.map { ChoiceTree.Reader($0[index]) } }
      elements.append(try element())
      spans.append(start..<recorded.count)
    }
  }

  /// Draws until `attempt` gives a value. The misses are not recorded, so edited choices get one attempt.
  func retrying<Value>(_ attempt: () throws -> Value?) throws -> Value {
    let choiceCount = recorded.count
    let spanCount = spans.count
    for _ in 0..<(stream == nil ? 1 : GeneratorError.attempts) {
      if let value = try attempt() { return value }
      recorded.removeLast(recorded.count - choiceCount)
      spans.removeLast(spans.count - spanCount)
      listEnds.removeAll { $0.flag >= choiceCount }
    }
    throw GeneratorError.rejected
  }

  /// Something that is there with `probability`.
  package func optional<Value>(_ probability: Double, _ value: () throws -> Value) rethrows -> Value? {
    chance(probability) ? try value() : nil
  }

  package func angle() -> Double { number(-.pi ... .pi) }

  /// 1 or -1.
  package func sign() -> Double { chance(0.5) ? -1 : 1 }

  /// The seed of a stream of noise.
  package func seed() -> UInt64 { UInt64(integer(0...0xFFFF_FFFF)) }

  @inline(__always)
  private func draw(
    low: Double, high: Double, simplest: Double, isInteger: Bool, sample: (RandomStream) -> Double
  ) -> Double {
    let simplest = min(max(simplest, low), high)
    var value = simplest
    let followed = reader?.nextValue(low: low, high: high, isInteger: isInteger)
    let stored = replayed.isEmpty || lacksAdditions && isInAddition ? nil : replayed.removeFirst()
    if low < high {
      if let stream {
        value = followed ?? sample(stream)
      } else if let stored {
        value = stored
      }
      value = min(max(isInteger ? value.rounded() : value, low), high)
    }
    recorded.append(Choice(value: value, low: low, high: high, simplest: simplest, isInteger: isInteger))
    return value
  }
}
