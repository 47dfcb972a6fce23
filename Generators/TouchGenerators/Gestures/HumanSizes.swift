/// The sizes and times that people choose, which a named hand follows unless a range is given.
///
/// Fuzzing names no hand, and spreads its draws far wider.
enum HumanSizes {
  // Measured, as in `StrokeStatistics`.
  /// Points.
  static let lineLength: Distribution = .gaussian(mean: 165, deviation: 70)
  static let lineLengths: ClosedRange<Double> = 90...330
  static let leg: Distribution = .lognormal(median: 171, sigma: 0.11)
  /// Seconds for a line of `usualLength` points, and the power of the length by which that grows.
  static let lineTime: Spread = Spread(median: 0.4, sigma: 0.5, limit: 1.6)
  static let usualLength: Double = 190
  static let timeByLength: Double = 0.21
  /// Seconds for a zigzag's leg, and the factor by which its legs' times differ.
  static let legTime: Spread = Spread(median: 0.33, sigma: 0.41, limit: 1.2)
  static let legPace: Distribution = .lognormal(median: 1, sigma: 0.32)
  /// How often a zigzag has a fourth leg.
  static let fourthLegShare: Double = 0.42
  /// The deviations of a zigzag's corner along the legs and across them, in legs.
  static let cornerScatter: (along: Double, across: Double) = (0.23, 0.35)

  /// The time that a flick takes, against an aimed line. Measured on the USP swipes (jcscabral, 2024).
  static let flickTime: Double = 0.42
  /// Measured on the $1 circles (Wobbrock, Wilson and Li, UIST 2007), which were drawn with a stylus.
  static let turns: Distribution = .gaussian(mean: 0.975, deviation: 0.065)
  static let turnRange: ClosedRange<Double> = 0.87...1.15
  /// Seconds for one turn, from the same.
  static let period: Spread = Spread(median: 0.7, sigma: 0.6, limit: 3)

  /// Points, from the same.
  static let radius: Distribution = .lognormal(median: 47, sigma: 0.25)

  // Measured on the pinches that `Lopsidedness` credits.
  /// Points between the fingers at their widest, that over their narrowest, and the seconds that they move for.
  static let pinchSpan: Distribution = .gaussian(mean: 270, deviation: 45)
  static let pinchRatio: Distribution = .lognormal(median: 3.4, sigma: 0.3)
  static let pinchTime: Spread = Spread(median: 0.31, sigma: 0.3, limit: 1)
  /// How often a third finger touches during a pinch.
  static let thirdContactShare: Double = 0.055

  /// The factor by which `hand` is slower than an aimed one.
  static func slowness(of hand: Hand) -> Double { hand == .flick ? flickTime : 1 }
}
