/// What breaks real recognizers. Each run switches on a few, so that none crowds out the others.
package struct Hazards: OptionSet, Sendable {
  package let rawValue: Int

  package init(rawValue: Int) { self.rawValue = rawValue }

  package static let strayFingers: Hazards = Hazards(rawValue: 1 << 0)
  package static let earlyLifts: Hazards = Hazards(rawValue: 1 << 1)
  package static let cancellation: Hazards = Hazards(rawValue: 1 << 2)
  package static let rests: Hazards = Hazards(rawValue: 1 << 3)
  package static let severalGestures: Hazards = Hazards(rawValue: 1 << 4)
  package static let zeroLengthMoves: Hazards = Hazards(rawValue: 1 << 5)
  package static let equalTimestamps: Hazards = Hazards(rawValue: 1 << 6)
  package static let sharedPixel: Hazards = Hazards(rawValue: 1 << 7)

  private static let count: Int = 8
  /// The share of runs that may have hazards. The rest show that a clean gesture is recognized.
  private static let hostileShare: Double = 0.8
  private static let probability: Double = 0.35

  init(_ choices: Choices) {
    let probability = choices.chance(Self.hostileShare) ? Self.probability : 0
    rawValue = (0..<Self.count).reduce(0) { $0 | (choices.chance(probability) ? 1 << $1 : 0) }
  }
}
