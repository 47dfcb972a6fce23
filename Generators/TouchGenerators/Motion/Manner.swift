import Foundation
import TouchTraces

/// How a hand carries out one gesture: its timing, and the smooth error that it adds to the ideal shape.
struct Manner: Sendable {
  /// Seconds between landing and setting off.
  var wait: Double
  /// Seconds between arriving and lifting.
  var linger: Double
  /// The share of the last leg's bell that is cut off by lifting. At 0.5 the finger leaves at top speed.
  var release: Double
  /// Points by which the finger strays from the ideal shape.
  var wobble: Double
  var wobblePhase: Double
  /// Seconds between one finger's landing and the next's, and the same for lifting.
  var landingStagger: Double
  var liftStagger: Double

  // All guessed.
  private static let waits: ClosedRange<Double> = 0...0.12
  private static let lingers: ClosedRange<Double> = 0...0.1
  private static let releases: ClosedRange<Double> = 0.1...0.5
  private static let wobbles: ClosedRange<Double> = 0...2.5
  private static let staggers: ClosedRange<Double> = 0...0.04
  /// A wobble stays under this share of the gesture's size, so that the label stays true.
  private static let wobbleShare: Double = 0.03

  /// With no error at all.
  static var steady: Manner { Manner(Choices(replaying: [], stage: Stage(device: .iPhone13Pro)), size: 0) }

  /// `size` is the gesture's in points.
  init(_ choices: Choices, size: Double) {
    wait = choices.number(Self.waits)
    release = choices.optional(0.4) { choices.number(Self.releases) } ?? 0
    linger = release > 0 ? 0 : choices.number(Self.lingers)
    wobble = min(choices.number(Self.wobbles), size * Self.wobbleShare)
    wobblePhase = choices.angle()
    landingStagger = choices.optional(0.5) { choices.number(Self.staggers) } ?? 0
    liftStagger = choices.optional(0.6) { choices.number(Self.staggers) } ?? 0
  }

  /// The motion of `fingers` along a shape made of legs, each with a bell-shaped speed profile.
  ///
  /// `shape` takes a finger's index and the progress, which grows by 1 with each leg. `legs` are in seconds.
  func motion(
    fingers: Int = 1, legs: [Double], shape: @escaping @Sendable (Int, Double) -> Point
  ) -> Motion {
    let start = wait + landingStagger * Double(fingers - 1)
    let end = start + legs.reduce(0, +) + linger
    return Motion(
      (0..<fingers).map { finger in
        let phase = wobblePhase + Double(finger)
        return Contact(
          landing: landingStagger * Double(finger), lift: end + liftStagger * Double(finger)
        ) { time in
          let progress = progress(at: time - start, legs: legs)
          // By progress and not by time, so that a resting finger is still; and nil at each leg's ends.
          let stray = wobble * sin(.pi * progress)
          return shape(finger, progress) + Point(length: stray, angle: phase + 4 * progress)
        }
      })
  }

  private func progress(at time: Double, legs: [Double]) -> Double {
    var rest = max(0, time)
    for (index, leg) in legs.enumerated() {
      if rest < leg {
        let extent = index == legs.count - 1 ? 1 - release : 1
        return Double(index) + minimumJerk(rest / leg * extent) / minimumJerk(extent)
      }
      rest -= leg
    }
    return Double(legs.count)
  }
}

/// The share of a reach that is covered at share `u` of its time (Flash and Hogan, 1985).
func minimumJerk(_ u: Double) -> Double { u * u * u * (10 + u * (6 * u - 15)) }

extension [Point] {
  /// The point at `progress` along these corners, which grows by 1 from each to the next.
  func point(at progress: Double) -> Point {
    let leg = Swift.min(Int(progress), count - 2)
    return self[leg] + (self[leg + 1] - self[leg]) * (progress - Double(leg))
  }
}
