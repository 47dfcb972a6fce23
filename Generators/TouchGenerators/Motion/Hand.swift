/// A way of moving.
package enum Hand: String, CaseIterable, Sendable {
  /// Heads for a target, corrects its aim, and slows before it lifts.
  case aimed
  /// Does not correct, and lifts at speed.
  case flick
  /// Aims, with a tremor that shows.
  case shaky

  /// How often each is drawn when none is asked for. Guessed.
  private static let weights: [Double] = [0.65, 0.25, 0.1]

  /// The stage's hand, or any.
  init(_ choices: Choices) {
    self = choices.stage.hand ?? Self.allCases[choices.index(weights: Self.weights)]
  }
}
