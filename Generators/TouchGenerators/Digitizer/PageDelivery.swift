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
  /// Frames from a landing to the display's next refresh.
  private let phase: Double
  /// Seconds from a finger's last move to its lift, which waits for no frame.
  private let liftGap: Double

  // Measured, as in `Habits`.
  /// As shares of a frame: the deviation of the clock, and that of when the position was read.
  static let jitters: Spread = Spread(median: 0.038, sigma: 0.56, limit: 0.3)
  static let lags: Spread = Spread(median: 0.051, sigma: 1.5, limit: 0.5)
  /// The deviation of a position, in points.
  static let noises: Spread = Spread(median: 0.099, sigma: 0.6, limit: 0.5)
  private static let slops: Spread = Spread(median: 3.2, sigma: 0.4, limit: 15, share: 0.37)
  private static let repeatRates: Spread = Spread(median: 1.3, sigma: 0.69, limit: 1)
  private static let stallRates: Spread = Spread(median: 0.022, sigma: 1.5, limit: 0.6, share: 0.25)
  private static let firstStalls: Spread = Spread(median: 0.028, sigma: 0.11, limit: 0.15, share: 0.14)
  private static let phases: Spread = Spread(median: 0.21, sigma: 2.5, limit: 2)
  private static let liftGaps: Spread = Spread(median: 0.0052, sigma: 0.82, limit: 0.03)
  /// The mean number of frames that a stall lasts beyond its first.
  private static let stallFrames: Double = 3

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
    if frame == 0 { return (phase > 0 ? phase : 1) + (mayStall ? firstStall * rate : 0) }
    guard mayStall, stalls > 0, stream.bernoulli(stalls) else { return 1 }
    return 2 + min(stream.exponential(mean: Self.stallFrames), Self.longestStall - 1).rounded(.down)
  }

  /// When the event after the one at `last` comes. `lift` is that of a finger with no movement left.
  func time(ofFrame frame: Double, after last: Double, lift: Double?) -> Double {
    max(last + Self.shortestGap, lift.map { $0 <= last ? last + liftGap : min($0, frame) } ?? frame)
  }
}
