/// How people's strokes vary: the distributions that a `Manner` is drawn from.
///
/// "Measured" values were fitted so that whole strokes match the summary statistics of half of the people in
/// How We Swipe (Leiva, Kim, Cui, Bi and Oulasvirta, MobileHCI 2021). Every `limit` is guessed, and keeps the
/// gesture's label true.
enum Habits {
  /// Seconds between landing and setting off, and between arriving and lifting. Measured.
  static let wait: Spread = Spread(median: 0.012, sigma: 0.8, limit: 0.3, share: 0.71)
  static let linger: Spread = Spread(median: 0.019, sigma: 1.1, limit: 0.2, share: 0.2)
  /// Seconds for a leg at which the medians hold. Measured.
  static let usualLeg: Double = 0.38
  /// The power of a leg's duration by which hesitations and corrections grow. Measured.
  static let hesitancy: Double = 1

  /// The sigma of a stroke's lognormal. Measured.
  static let skew: Spread = Spread(median: 0.074, sigma: 1.4, limit: 0.7)
  /// The share of the first bell that is over on landing, and of the last that lifting cuts off. Measured.
  static let headStart: Spread = Spread(median: 0.028, sigma: 0.56, limit: 0.25, share: 0.91)
  static let release: Spread = Spread(median: 0.33, sigma: 0.91, limit: 0.5, share: 0.69)
  /// A flick's release. Guessed, to lift at about the mean speed as the USP swipes do (Cabral, 2024).
  static let flickRelease: Spread = Spread(median: 0.38, sigma: 0.3, limit: 0.6)
  /// The head start and the release of a curve. Guessed, from the speeds of the $1 circles.
  static let sweepCut: Spread = Spread(median: 0.14, sigma: 0.4, limit: 0.3)
  /// The share of a leg's time for which the next is already under way. Measured.
  static let overlap: Spread = Spread(median: 0.029, sigma: 0.95, limit: 0.35)

  /// The share of the first leg's time spent creeping, and the points crept. Measured.
  static let lead: Spread = Spread(median: 0.12, sigma: 0.5, limit: 0.55, share: 0.85)
  static let creep: Spread = Spread(median: 1.5, sigma: 0.75, limit: 15)
  /// The deviation of the creep's direction from the first leg's, in radians. Measured.
  static let creepTurn: Double = 2

  /// The deviations of a leg's arc and of its S-bend, as shares of its length. Measured.
  static let bow: Spread = Spread(median: 0.058, sigma: 0.62, limit: 0.14)
  static let bendToBow: Double = 0.36
  /// The bow of one leg among several, against that of a lone line. Measured.
  static let chainedBow: Double = 0.98
  /// The most that a leg bows and bends, as shares of its length. Guessed.
  static let largestBow: Double = 0.16
  static let largestBend: Double = 0.06

  /// The share of a leg's time left to a corrective stroke, on the last leg and before a turn. Measured.
  static let settling: Spread = Spread(median: 0.21, sigma: 0.55, limit: 0.65, share: 0.86)
  static let turnSettling: Spread = Spread(median: 0.13, sigma: 0.2, limit: 0.65, share: 0.86)
  /// The share of the main stroke's time after which its correction starts. Measured.
  static let correctionOnset: Double = 0.47
  /// The share of a leg by which the main stroke falls short. Measured.
  static let shortfall: Spread = Spread(median: 0.34, sigma: 2.2, limit: 0.5)
  /// How often it overshoots instead, and the deviation of its miss to the side, in legs. Measured.
  static let overshootShare: Double = 0.012
  static let miss: Double = 0.013
  /// The most that it overshoots or misses by, in legs. Guessed.
  static let largestMiss: Double = 0.09

  /// Points by which the finger rolls as it lifts, and the seconds that takes. Measured.
  static let hook: Spread = Spread(median: 8.1, sigma: 0.62, limit: 25, share: 0.49)
  static let hookTime: Spread = Spread(median: 0.031, sigma: 0.16, limit: 0.25)
  /// The deviation of the hook's direction from the last leg's, in radians. Measured.
  static let hookTurn: Double = 2.6
  /// The share of the hook's bell that lifting cuts off. Measured.
  static let hookRelease: Double = 0.49
  /// A creep or a hook stays under this share of the gesture's size, and a tremor under the next. Guessed.
  static let largestStray: Double = 0.08
  static let largestTremor: Double = 0.03

  /// Hertz. Cited: Lakie et al., 2015.
  static let tremorRates: ClosedRange<Double> = 6...12
  /// Points of tremor, and the share by which it makes the speed surge. Measured.
  static let tremor: Spread = Spread(median: 0.15, sigma: 1.1, limit: 1.5)
  static let surge: Spread = Spread(median: 0.16, sigma: 0.57, limit: 0.6)
  /// The same for a shaky hand. Guessed.
  static let shakyTremor: Spread = Spread(median: 2, sigma: 0.4, limit: 5)
  static let shakySurge: Spread = Spread(median: 0.35, sigma: 0.4, limit: 0.8)

  /// Seconds from one finger's landing to the next's, and the same for lifting. Measured, but from only 21
  /// gestures in public evemu and getevent recordings.
  static let landingStagger: Spread = Spread(median: 0.018, sigma: 0.6, limit: 0.04, share: 0.45)
  static let liftStagger: Spread = Spread(median: 0.013, sigma: 0.6, limit: 0.04, share: 0.76)
}
