import TouchTraces

/// Presses one after another, each with its own place, length and number of fingers.
struct TapSeries: Gesture {
  private let presses: Composite

  var label: String { "tap-series" }
  var size: Double { presses.size }
  var motion: Motion { presses.motion }

  /// Seconds that a slow press lasts, and between two presses. Guessed.
  private static let slowDurations: ClosedRange<Double> = 0.18...1.5
  private static let pauses: ClosedRange<Double> = 0.05...1
  /// How often a press has one finger, two, and so on. Guessed.
  private static let fingerWeights: [Double] = [14, 3, 2, 1]
  private static let counts: ClosedRange<Int> = 2...32
  private static let usualCount: Double = 3.5

  init(_ choices: Choices, slip: ClosedRange<Double>) throws {
    var spot: Point?
    let steps = try choices.list(count: Self.counts, average: Self.usualCount) {
      let pause = choices.number(Self.pauses, .logUniform)
      let fingers = 1 + choices.index(weights: Self.fingerWeights)
      let duration = choices.chance(0.25) ? Self.slowDurations : Tap.durations
      let start = choices.chance(spot == nil || fingers > 1 ? 0 : 0.3) ? spot : nil
      let tap = try Tap(
        choices, count: 1, fingers: fingers...fingers, slip: slip, duration: duration, at: start)
      spot = tap.position
      return (tap: tap, pause: pause)
    }
    presses = Composite(parts: steps.map(\.tap), pauses: steps.dropFirst().map(\.pause))
  }
}
