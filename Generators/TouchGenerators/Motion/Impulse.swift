internal import CGSL
import Foundation

/// One stroke of Plamondon's sigma-lognormal model: a burst whose speed is lognormal in time.
///
/// The tails are cut off, so that it starts and ends exactly and a finger can rest.
struct Impulse: Sendable {
  let start: Double
  let end: Double
  private let inverseSkew: Double
  /// The lognormal's own time at `start`, and how fast that runs.
  private let origin: Double
  private let pace: Double
  private let base: Double
  private let gain: Double

  /// Standard deviations at which the tails are cut. Guessed.
  private static let tail: Double = 2.6
  /// Below this skew a stroke is the symmetric, minimum-jerk one.
  private static let leastSkew: Double = 0.01
  /// The normal distribution function, since a table costs a fraction of `erf`.
  private static let steps: Double = 128
  private static let table: [Double] = (0...Int(steps) + 1).map {
    gsl_cdf_ugaussian_P((2 * Double($0) / steps - 1) * tail)
  }

  /// `skew` is the lognormal's sigma. `headStart` and `release` are the shares of the bell that are cut off
  /// before and after: at a release of 0.5 the stroke ends near its top speed.
  init(from start: Double, to end: Double, skew: Double, headStart: Double = 0, release: Double = 0) {
    self.start = start
    self.end = end
    guard skew >= Self.leastSkew else {
      inverseSkew = 0
      origin = 0
      base = 0
      pace = (1 - release) / (end - start)
      gain = 1 / minimumJerk(1 - release)
      return
    }
    let first = Self.tail * (2 * headStart - 1)
    let last = Self.tail * (1 - 2 * release)
    inverseSkew = 1 / skew
    origin = exp(skew * first)
    pace = (exp(skew * last) - origin) / (end - start)
    base = Self.normal(first)
    gain = 1 / (Self.normal(last) - base)
  }

  /// How much of the stroke is done, from 0 to 1.
  @inline(__always)
  func share(at time: Double) -> Double {
    guard time < end else { return 1 }
    guard time > start else { return 0 }
    let own = origin + (time - start) * pace
    return gain * (inverseSkew == 0 ? minimumJerk(own) : Self.normal(log(own) * inverseSkew) - base)
  }

  @inline(__always)
  private static func normal(_ z: Double) -> Double {
    let place = min(steps, max(0, (z / tail + 1) * (steps / 2)))
    let index = Int(place)
    let table = table
    return table[index] + (table[index + 1] - table[index]) * (place - Double(index))
  }
}

/// The share of a reach that is covered at share `u` of its time (Flash and Hogan, 1985).
func minimumJerk(_ u: Double) -> Double { u * u * u * (10 + u * (6 * u - 15)) }
