/// How people's strokes vary: the distributions that a `Manner` is drawn from.
///
/// "Measured" values were fitted so that whole strokes match the summary statistics of half of the people in
/// How We Swipe (Leiva, Kim, Cui, Bi and Oulasvirta, MobileHCI 2021). Every `limit` is guessed, and keeps the
/// gesture's label true.
enum StrokeStatistics {
  /// Seconds between landing and setting off, and between arriving and lifting. Measured.
  static let wait: Spread = Spread(median: 0.015, sigma: 1, limit: 0.3, share: 0.72)
  static let linger: Spread = Spread(median: 0.02, sigma: 0.89, limit: 0.2, share: 0.33)
  /// Seconds for a leg at which the medians hold. Measured.
  static let usualLeg: Double = 0.38
  /// The power of a leg's duration by which hesitations and corrections grow. Measured.
  static let hesitancy: Double = 0.98

  /// The sigma of a stroke's lognormal. Measured.
  static let skew: Spread = Spread(median: 0.069, sigma: 0.89, limit: 0.7)
  /// The same for a curve. Guessed, to peak as early as the $1 circles do.
  static let sweepSkew: Spread = Spread(median: 0.2, sigma: 0.5, limit: 0.6)
  /// The share of a bell that is cut off on each side of a turn, so that it is taken briskly. Measured.
  static let briskness: Spread = Spread(median: 0.073, sigma: 0.66, limit: 0.25)
  /// The share of the first bell that is over on landing, and of the last that lifting cuts off. Measured.
  static let headStart: Spread = Spread(median: 0.11, sigma: 1.5, limit: 0.25, share: 0.3)
  static let release: Spread = Spread(median: 0.18, sigma: 0.63, limit: 0.5, share: 0.46)
  /// A flick's release. Past 0.5 it is still speeding up, as most of the USP swipes are (jcscabral, 2024).
  static let flickRelease: Spread = Spread(median: 0.56, sigma: 0.16, limit: 0.66)
  /// The head start and the release of a curve. Guessed, from the speeds of the $1 circles.
  static let sweepCut: Spread = Spread(median: 0.21, sigma: 0.3, limit: 0.33)
  /// The share of a leg's time for which the next is already under way. Measured.
  static let overlap: Spread = Spread(median: 0.024, sigma: 0.6, limit: 0.35)

  /// The share of the first leg's time spent creeping, and the points crept. Measured.
  static let lead: Spread = Spread(median: 0.099, sigma: 0.68, limit: 0.55, share: 0.81)
  static let creep: Spread = Spread(median: 1.5, sigma: 1.1, limit: 15)
  /// The deviation of the creep's direction from the first leg's, in radians. Measured.
  static let creepTurn: Double = 1.5

  /// The deviation of a leg's arc as a share of its length, and that of its S-bend against it. Measured.
  static let bow: Spread = Spread(median: 0.079, sigma: 0.86, limit: 0.14)
  static let bendToBow: Double = 0.23
  /// The deviation of the angle by which a leg sets off askew, in radians. Measured.
  static let curl: Double = 0.26
  /// Guessed.
  static let largestCurl: Double = 0.6
  /// The bow of one leg among several, against that of a lone line. Measured.
  static let chainedBow: Double = 1.1
  /// The most that a leg bows and bends, as shares of its length. Guessed.
  static let largestBow: Double = 0.16
  static let largestBend: Double = 0.06

  /// The share of a leg's time left to a corrective stroke, on the last leg and before a turn. Measured.
  static let settling: Spread = Spread(median: 0.25, sigma: 0.37, limit: 0.65, share: 0.67)
  static let turnSettling: Spread = Spread(median: 0.32, sigma: 0.45, limit: 0.65, share: 0.44)
  /// The share of the main stroke's time after which its correction starts. Measured.
  static let correctionOnset: Double = 0.43
  /// The share of a leg by which the main stroke falls short. Measured.
  static let shortfall: Spread = Spread(median: 0.18, sigma: 1.8, limit: 0.6)
  /// How often it overshoots instead, and the deviation of its miss to the side, in legs. Measured.
  static let overshootShare: Double = 0.12
  static let miss: Double = 0.011
  /// The most that it overshoots or misses by, in legs. Guessed.
  static let largestMiss: Double = 0.09

  /// Points by which the finger rolls as it lifts, and the seconds that takes. Measured.
  static let hook: Spread = Spread(median: 9, sigma: 0.89, limit: 25, share: 0.59)
  static let hookTime: Spread = Spread(median: 0.042, sigma: 0.59, limit: 0.25)
  /// The deviation of the hook's direction from the last leg's, in radians. Measured.
  static let hookTurn: Double = 2
  /// The share of the hook's bell that lifting cuts off. Measured.
  static let hookRelease: Double = 0.47
  /// A creep or a hook stays under this share of the gesture's size, and a tremor under the next. Guessed.
  static let largestStray: Double = 0.08
  static let largestTremor: Double = 0.03
  /// A tremor's speed stays under this share of the finger's mean speed. Guessed.
  static let fastestTremor: Double = 0.7

  /// Hertz. Cited: Lakie et al., 2015.
  static let tremorRates: ClosedRange<Double> = 6...12
  /// Points of tremor, and the share by which it makes the speed surge. Measured.
  static let tremor: Spread = Spread(median: 0.13, sigma: 0.39, limit: 1.5)
  static let surge: Spread = Spread(median: 0.22, sigma: 0.56, limit: 0.6)
  /// The shares of the surge and of the hook that a circle has. Measured on the $1 circles.
  static let surgeAtAnEvenPace: Double = 0.6
  static let hookAtAnEvenPace: Double = 0.4
  /// The tremor and the surge of a shaky hand. Guessed.
  static let shakyTremor: Spread = Spread(median: 2, sigma: 0.4, limit: 5)
  static let shakySurge: Spread = Spread(median: 0.5, sigma: 0.3, limit: 0.8)

}
