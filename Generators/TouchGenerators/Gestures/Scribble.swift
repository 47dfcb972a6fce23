import TouchTraces

/// One finger's straight legs, each in a direction of its own.
///
/// Each leg starts where the last ended, so adding one leaves the others in place. A guided search relies on that.
struct Scribble: Gesture {
  /// The landing, each turn, and the lift.
  let corners: [Point]
  private let legs: [Double]
  private let manner: Manner

  var label: String { "scribble" }
  /// The mean length of a leg.
  var size: Double { Self.meanLeg(of: corners) }
  var motion: Motion { manner.motion(legs: legs) { corners.point(at: $1) } }

  /// Seconds. Guessed.
  private static let legDurations: ClosedRange<Double> = 0.1...0.5
  private static let counts: ClosedRange<Int> = 2...32
  private static let usualCount: Double = 3.5

  init(_ choices: Choices, leg lengths: ClosedRange<Double>) throws {
    let stage = choices.stage
    var corners = [stage.place([.zero], Stage.Placement(atCenter: 0.1), choices)]
    legs = try choices.list(count: Self.counts, average: Self.usualCount) {
      let angle = choices.direction()
      let length = try choices.size("leg", lengths, limit: stage.shortSide / 2)
      corners.append(stage.end(of: Point(length: length, angle: angle), from: corners[corners.count - 1]))
      return choices.number(Self.legDurations, .logUniform)
    }
    self.corners = corners
    manner = Manner(
      choices, .reach, size: Self.meanLeg(of: corners), duration: legs.reduce(0, +), legs: legs.count)
  }

  private static func meanLeg(of corners: [Point]) -> Double {
    zip(corners, corners.dropFirst()).reduce(0) { $0 + ($1.1 - $1.0).length } / Double(corners.count - 1)
  }
}
