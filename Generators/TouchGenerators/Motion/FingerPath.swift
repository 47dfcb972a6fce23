import Foundation
import TouchTraces

/// One finger's way along a shape, as the sum of overlapping strokes.
final class FingerPath: Sendable {
  private struct Leg {
    let main: Impulse
    let correction: Impulse
    let aim: Manner.Aim
    let start: Point
    /// At right angles to the leg, and as long.
    let side: Point
  }

  private let legs: [Leg]
  private let pace: Pace?
  private let finger: Int
  private let shape: @Sendable (Int, Double) -> Point
  private let duration: Double
  /// Where it rests after the end.
  private let destination: Point
  private let creep: (impulse: Impulse, travel: Point)?
  private let hook: (impulse: Impulse, travel: Point)?
  private let tremor: Double
  private let surge: Double
  /// Radians a second.
  private let tremorPace: Double
  /// Seconds by which the finger may be early or late.
  private let longestSurge: Double

  /// The step in progress over which a heading is taken.
  private static let nudge: Double = 0.001
  /// Brings the peak of the S-bend's cubic to 1.
  private static let bendGain: Double = 6 * 3.0.squareRoot()
  /// Seconds that a hook takes at the least, so that it is never a jump.
  private static let shortestHook: Double = 0.02

  /// `times` are the legs' in seconds.
  init(_ manner: Manner, legs times: [Double], finger: Int, shape: @escaping @Sendable (Int, Double) -> Point)
  {
    var legs = [Leg]()
    var time = 0.0
    legs.reserveCapacity(times.count)
    for (index, length) in times.enumerated() {
      let aim = index < manner.aims.count ? manner.aims[index] : Manner.Aim()
      let start = index == 0 ? length * manner.lead : time - times[index - 1] * manner.overlap
      time += length
      let arrival = time - (time - start) * aim.settling
      let release = index == times.count - 1 ? manner.release : manner.briskness
      let corner = shape(finger, Double(index))
      let chord = shape(finger, Double(index + 1)) - corner
      let main = Impulse(
        from: start, to: arrival, skew: manner.skew,
        headStart: index == 0 ? manner.headStart : manner.briskness,
        release: aim.settling > 0 ? 0 : release)
      let onset = start + (arrival - start) * StrokeStatistics.correctionOnset
      let correction =
        aim.settling > 0 ? Impulse(from: onset, to: time, skew: manner.skew, release: release) : main
      legs.append(
        Leg(main: main, correction: correction, aim: aim, start: corner, side: Point(x: -chord.y, y: chord.x))
      )
    }
    // By the first finger's heading, since the whole hand creeps and rolls as one.
    func along(_ offset: Point, at progress: Double) -> Point {
      offset.turned(by: (shape(0, progress + Self.nudge) - shape(0, progress)).angle)
    }
    creep =
      manner.creep == .zero
      ? nil
      : (
        Impulse(from: 0, to: (legs[0].main.start + legs[0].main.end) / 2, skew: manner.skew),
        along(manner.creep, at: 0)
      )
    let hookStart = max(time / 2, time - max(Self.shortestHook, manner.hookTime))
    hook =
      manner.hook == .zero
      ? nil
      : (
        Impulse(from: hookStart, to: time, skew: manner.skew, release: StrokeStatistics.hookRelease),
        along(manner.hook, at: Double(times.count) - Self.nudge)
      )
    self.legs = legs
    pace = manner.pace
    self.finger = finger
    self.shape = shape
    duration = time
    destination = shape(finger, Double(times.count)) + (hook?.travel ?? .zero)
    tremor = manner.tremor
    surge = manner.surge
    tremorPace = 2 * .pi * manner.tremorRate
    longestSurge = min(1 / tremorPace, time / 8)
  }

  /// The way that the shape goes as it ends, in radians.
  var lastHeading: Double {
    let end = Double(legs.count)
    return (shape(finger, end) - shape(finger, end - Self.nudge)).angle
  }

  /// Constant before the start and after the end.
  func position(at moment: Double) -> Point {
    guard moment < duration else { return destination }
    guard moment > 0 else { return legs[0].start }
    var time = moment
    var position = Point.zero
    if tremorPace > 0 {
      // It fades at both ends, so that a resting finger is still.
      let envelope = 4 * moment * (duration - moment) / (duration * duration)
      let wave = Self.wave(at: tremorPace * moment) * envelope
      time += wave.y * surge * longestSurge
      position = wave * tremor
    }
    var index = 0
    while index < legs.count - 1, legs[index].correction.end <= time { index += 1 }
    let (place, progress) = reach(index, at: time)
    position = position + place
    if let creep, index == 0 {
      // The first leg makes up for it.
      position = position + creep.travel * (creep.impulse.share(at: time) - progress)
    }
    while index < legs.count - 1, legs[index + 1].main.start < time {
      index += 1
      position = position + reach(index, at: time).place - legs[index].start
    }
    if let hook { position = position + hook.travel * hook.impulse.share(at: time) }
    return position
  }

  /// The point at `angle` on a unit circle, from a table, which costs a fraction of a sine and a cosine.
  @inline(__always)
  private static func wave(at angle: Double) -> Point {
    let place = angle * (Double(waveSteps) / (2 * .pi))
    let step = Int(place)
    return waveTable.point(at: Double(step % waveSteps) + place - Double(step))
  }

  private static let waveSteps: Int = 256
  private static let waveTable: [Point] = (0...waveSteps).map {
    Point(length: 1, angle: 2 * .pi * Double($0) / Double(waveSteps))
  }

  /// Where one leg alone would have the finger.
  @inline(__always)
  private func reach(_ index: Int, at time: Double) -> (place: Point, progress: Double) {
    let leg = legs[index]
    let main = pace?.share(at: time / duration) ?? leg.main.share(at: time)
    let owed = leg.aim.settling > 0 ? main - leg.correction.share(at: time) : 0
    let progress = main - leg.aim.shortfall * owed
    // An overshoot carries straight on, since the shape itself turns there.
    let within = min(max(0, progress), 1)
    let beyond = Point(x: leg.side.y, y: -leg.side.x) * (progress - within)
    let rest = 1 - within
    let restSquared = (1 - within) * (1 - within)
    let curl = leg.aim.curl * restSquared * restSquared * restSquared
    let curve = 4 * leg.aim.bow + Self.bendGain * leg.aim.bend * (rest - within) + curl
    let aside = within * rest * curve + leg.aim.miss * owed
    return (shape(finger, Double(index) + within) + beyond + leg.side * aside, within)
  }
}

extension [Point] {
  /// The point at `progress` along these corners, which grows by 1 from each to the next.
  @inline(__always)
  func point(at progress: Double) -> Point {
    let leg = Swift.min(Int(progress), count - 2)
    return self[leg] + (self[leg + 1] - self[leg]) * (progress - Double(leg))
  }
}
