import Foundation
import TouchTraces

/// How a hand carries out one gesture: its timing, and the smooth error that it adds to the ideal shape.
///
/// `StrokeStatistics` gives the units. With every value zero, the motion is exact.
struct Manner: Sendable {
  /// What kind of movement a shape takes.
  enum Style {
    /// Straight legs, each aimed at its end.
    case reach
    /// Straight legs in a rhythm, with nothing to aim at.
    case rub
    /// A curve in one movement.
    case sweep
    /// A curve at an even pace.
    case round
    /// A finger that means to stay where it is.
    case press
  }

  /// How one leg departs from a straight line, in shares of it.
  struct Aim {
    var bow: Double = 0
    var bend: Double = 0
    var curl: Double = 0
    var settling: Double = 0
    /// Negative for an overshoot.
    var shortfall: Double = 0
    var miss: Double = 0
  }

  var wait: Double = 0
  var linger: Double = 0
  var skew: Double = 0
  var headStart: Double = 0
  var release: Double = 0
  var overlap: Double = 0
  var briskness: Double = 0
  var lead: Double = 0
  /// In points, with x along the first leg.
  var creep: Point = .zero
  /// In points, with x along the last leg.
  var hook: Point = .zero
  var hookTime: Double = 0
  var tremor: Double = 0
  var surge: Double = 0
  var tremorRate: Double = 0
  var stagger: Stagger = Stagger()
  /// With one, a curve is drawn at this pace, and not in one burst.
  var pace: Pace?
  /// One for each leg, or none.
  var aims: [Aim] = []

  /// With no error at all.
  static var steady: Manner { Manner() }

  private init() {}

  /// `size` is the gesture's in points, and `duration` that of all its `legs` in seconds.
  init(_ choices: Choices, _ style: Style, size: Double, duration: Double, legs: Int = 1, fingers: Int = 1) {
    if fingers > 1 { stagger = Stagger(choices, isPress: style == .press, size: size) }
    guard style != .press else { return }
    let hand = Hand(choices)
    // A slow stroke also waits longer, creeps longer and corrects more.
    let care = pow(
      min(max(0.1, duration / Double(legs) / StrokeStatistics.usualLeg), 4), StrokeStatistics.hesitancy)
    wait = choices.number(StrokeStatistics.wait, times: care)
    let isCurve = style == .sweep || style == .round
    skew = choices.number(isCurve ? StrokeStatistics.sweepSkew : StrokeStatistics.skew)
    headStart = choices.number(isCurve ? StrokeStatistics.sweepCut : StrokeStatistics.headStart)
    release = choices.number(
      isCurve
        ? StrokeStatistics.sweepCut
        : hand == .flick ? StrokeStatistics.flickRelease : StrokeStatistics.release)
    if legs > 1 {
      overlap = choices.number(StrokeStatistics.overlap, times: 1 / care)
      briskness = choices.number(StrokeStatistics.briskness)
    }
    tremor = min(
      choices.number(hand == .shaky ? StrokeStatistics.shakyTremor : StrokeStatistics.tremor),
      size * StrokeStatistics.largestTremor)
    surge = choices.number(hand == .shaky ? StrokeStatistics.shakySurge : StrokeStatistics.surge, times: care)
    tremorRate = choices.number(StrokeStatistics.tremorRates)
    // A tremor that outran the finger would turn a short, slow line into loops.
    let speed = size * Double(legs) / duration
    if speed.isFinite {
      tremor = min(tremor, StrokeStatistics.fastestTremor * speed / (2 * .pi * tremorRate))
    }

    func stray(_ length: Double, turn: Double) -> Point {
      Point(
        length: min(length, size * StrokeStatistics.largestStray),
        angle: choices.error(deviation: turn, limit: .pi))
    }
    if style == .reach { lead = choices.number(StrokeStatistics.lead, times: care) }
    if lead > 0 { creep = stray(choices.number(StrokeStatistics.creep), turn: StrokeStatistics.creepTurn) }
    if hand != .flick {
      linger = choices.number(StrokeStatistics.linger, times: care)
      let length = choices.number(StrokeStatistics.hook)
      if length > 0 {
        hook = stray(length, turn: StrokeStatistics.hookTurn)
        hookTime = choices.number(StrokeStatistics.hookTime)
      }
    }
    if style == .round {
      pace = choices.addition { Pace(choices, duration: duration, liftsAtSpeed: hand == .flick) }
      if hand != .shaky { surge *= StrokeStatistics.surgeAtAnEvenPace }
      hook = hook * StrokeStatistics.hookAtAnEvenPace
    }
    guard !isCurve else { return }
    // The legs of one gesture share how much they bow.
    let bow = choices.number(StrokeStatistics.bow, times: legs > 1 ? StrokeStatistics.chainedBow : 1)
    aims = (0..<legs).map { leg in
      let settling = leg == legs - 1 ? StrokeStatistics.settling : StrokeStatistics.turnSettling
      let corrects = style == .reach && hand != .flick
      return Aim(
        choices, bow: bow, settling: corrects ? choices.number(settling, times: care) : 0, care: care)
    }
  }

  /// The motion of `fingers` along a shape made of legs.
  ///
  /// `shape` takes a finger's index and the progress, which grows by 1 with each leg. `legs` are in seconds.
  func motion(
    fingers: Int = 1, legs: [Double], shape: @escaping @Sendable (Int, Double) -> Point
  ) -> Motion {
    let start = wait + stagger.landing * Double(fingers - 1)
    let end = start + legs.reduce(0, +) + linger
    return Motion(
      (0..<fingers).map { finger in
        let fingerPath = FingerPath(self, legs: legs, finger: finger, shape: shape)
        let contact = Contact(landing: stagger.landing * Double(finger), lift: end) {
          fingerPath.position(at: $0 - start)
        }
        return fingers == 1 ? contact : stagger.applied(to: contact, finger: finger, of: fingers, fingerPath)
      })
  }
}

extension Manner.Aim {
  fileprivate init(_ choices: Choices, bow deviation: Double, settling: Double, care: Double) {
    bow = min(
      max(-StrokeStatistics.largestBow, deviation * choices.error(deviation: 1, limit: 3)),
      StrokeStatistics.largestBow)
    let bend = deviation * StrokeStatistics.bendToBow * choices.error(deviation: 1, limit: 3)
    self.bend = min(max(-StrokeStatistics.largestBend, bend), StrokeStatistics.largestBend)
    curl = choices.error(deviation: StrokeStatistics.curl, limit: StrokeStatistics.largestCurl)
    self.settling = settling
    guard settling > 0 else { return }
    shortfall = choices.number(StrokeStatistics.shortfall, times: care)
    if choices.chance(StrokeStatistics.overshootShare) {
      shortfall = -min(shortfall, StrokeStatistics.largestMiss)
    }
    miss = choices.error(deviation: StrokeStatistics.miss, limit: StrokeStatistics.largestMiss)
  }
}
