/// How a positive quantity varies from one gesture to the next: lognormally, up to a limit.
struct Spread: Sendable {
  let median: Double
  /// The standard deviation of the logarithm.
  let sigma: Double
  let limit: Double
  /// How often the quantity is there at all.
  var share: Double = 1

  /// The distribution with its median multiplied by `factor`, which is how one draw depends on another.
  func distribution(times factor: Double = 1) -> Distribution {
    .lognormal(median: median * factor, sigma: sigma)
  }
}

extension Choices {
  /// The value itself is recorded, so each shrinks to zero whatever it was correlated with.
  func number(_ spread: Spread, times factor: Double = 1) -> Double {
    guard spread.share >= 1 || chance(spread.share) else { return 0 }
    return number(0...spread.limit, spread.distribution(times: factor))
  }

  /// A Gaussian error of at most `limit` either way.
  func error(deviation: Double, limit: Double) -> Double {
    number(-limit...limit, .gaussian(mean: 0, deviation: deviation))
  }
}
