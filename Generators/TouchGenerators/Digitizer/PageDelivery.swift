/// What a phone's browser does to touches on their way to a web page.
struct PageDelivery: Sendable {
  /// Points that a finger must move before its first move is reported.
  let slop: Double
  /// How often a move of less than a pixel is reported all the same.
  let repeats: Double
  /// How often a frame starts a stall, in which the page is too busy for touches.
  private let stalls: Double
  /// Seconds that the page spends on a landing.
  private let firstStall: Double
  /// Frames from `earliestFrame` to the display's first refresh after a landing.
  private let phase: Double
  /// Seconds from a finger's last move to its lift, which waits for no frame.
  private let liftGap: Double

  // Measured, as in `StrokeStatistics`.
  /// As shares of a frame: the deviation of the clock, and that of when the position was read.
  static let jitters: Spread = Spread(median: 0.039, sigma: 0.53, limit: 0.3)
  static let lags: Spread = Spread(median: 0.074, sigma: 1.7, limit: 0.36)
  /// The deviation of a position, in points.
  static let noises: Spread = Spread(median: 0.073, sigma: 0.69, limit: 0.5)
  private static let slops: Spread = Spread(median: 3.7, sigma: 0.45, limit: 15, share: 0.34)
  private static let repeatRates: Spread = Spread(median: 1.2, sigma: 0.5, limit: 1)
  private static let stallRates: Spread = Spread(median: 0.025, sigma: 1.2, limit: 0.6, share: 0.35)
  private static let firstStalls: Spread = Spread(median: 0.03, sigma: 0.5, limit: 0.15, share: 0.094)
  private static let phases: Spread = Spread(median: 0.51, sigma: 0.48, limit: 2)
  private static let liftGaps: Spread = Spread(median: 0.0046, sigma: 0.72, limit: 0.03)
  /// The mean number of frames that a stall lasts beyond its first.
  private static let stallFrames: Double = 1.9

  /// The fewest frames from a landing to the first move. Measured.
  private static let earliestFrame: Double = 0.3
  /// The most frames that a stall lasts, and the fewest seconds between two events. Guessed.
  private static let longestStall: Double = 6
  private static let shortestGap: Double = 0.0015
  /// A page's clock counts milliseconds. Measured.
  static let ticksInSecond: Double = 1000

  /// A `jitter` that is large marks a busy phone, which stalls more.
  init(_ choices: Choices, jitter: Double) {
    slop = choices.number(Self.slops)
    repeats = choices.number(Self.repeatRates)
    stalls = choices.number(Self.stallRates, times: 0.5 + 0.5 * jitter / Self.jitters.median)
    firstStall = choices.number(Self.firstStalls)
    phase = choices.number(Self.phases)
    liftGap = choices.number(Self.liftGaps)
  }

  /// Frames from `frame` to the next one that the page hears of.
  func frames(after frame: Double, rate: Double, mayStall: Bool, _ stream: RandomStream) -> Double {
    if frame == 0 { return Self.earliestFrame + phase + (mayStall ? firstStall * rate : 0) }
    guard mayStall, stalls > 0, stream.bernoulli(stalls) else { return 1 }
    return 2 + min(stream.exponential(mean: Self.stallFrames), Self.longestStall - 1).rounded(.down)
  }

  /// When the event after the one at `last` comes. `lift` is that of a finger with no movement left.
  func time(ofFrame frame: Double, after last: Double, lift: Double?) -> Double {
    max(last + Self.shortestGap, lift.map { $0 <= last ? last + liftGap : min($0, frame) } ?? frame)
  }
}
