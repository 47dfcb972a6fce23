/// Turns the share of an animation's time that has passed into the share of its way.
enum TimingCurve {
  case linear
  /// A Bézier curve from (0, 0) to (1, 1), with these control points.
  case cubic(CGPoint, CGPoint)
  /// `velocity` is in whole ways for each whole duration.
  case spring(dampingRatio: CGFloat, velocity: CGFloat)

  static var easeIn: TimingCurve { .cubic(CGPoint(x: 0.42, y: 0), CGPoint(x: 1, y: 1)) }
  static var easeOut: TimingCurve { .cubic(CGPoint(x: 0, y: 0), CGPoint(x: 0.58, y: 1)) }
  static var easeInOut: TimingCurve { .cubic(CGPoint(x: 0.42, y: 0), CGPoint(x: 0.58, y: 1)) }
  static var systemDefault: TimingCurve { .cubic(CGPoint(x: 0.25, y: 0.1), CGPoint(x: 0.25, y: 1)) }

  /// A spring has settled once its swing has shrunk by this power of e, to a thousandth.
  private static let settlingDecay: CGFloat = 6.9
  /// A spring with less damping than this is taken to have this much, so that it does settle.
  private static let leastDampingRatio: CGFloat = 0.01
  /// Halvings in the search along a Bézier curve, which leave an error of a millionth.
  private static let bisections: Int = 20

  init(_ curve: UIView.AnimationCurve) {
    switch curve {
    case .easeInOut: self = .easeInOut
    case .easeIn: self = .easeIn
    case .easeOut: self = .easeOut
    case .linear: self = .linear
    }
  }

  /// Seconds that a spring takes to settle.
  static func settlingTime(mass: CGFloat, stiffness: CGFloat, damping: CGFloat) -> TimeInterval {
    let ratio = max(
      leastDampingRatio, min(1, dampingRatio(mass: mass, stiffness: stiffness, damping: damping)))
    return settlingDecay / (ratio * (stiffness / mass).squareRoot())
  }

  static func dampingRatio(mass: CGFloat, stiffness: CGFloat, damping: CGFloat) -> CGFloat {
    damping / (2 * (mass * stiffness).squareRoot())
  }

  func progress(at time: CGFloat) -> CGFloat {
    guard time > 0 else { return 0 }
    guard time < 1 else { return 1 }
    switch self {
    case .linear: return time
    case .cubic(let first, let second):
      var range: ClosedRange<CGFloat> = 0...1
      for _ in 0..<Self.bisections {
        let middle = (range.lowerBound + range.upperBound) / 2
        let isEarly = Self.bezier(first.x, second.x, at: middle) < time
        range = isEarly ? middle...range.upperBound : range.lowerBound...middle
      }
      return Self.bezier(first.y, second.y, at: range.lowerBound)
    case .spring(let dampingRatio, let velocity):
      let ratio = max(Self.leastDampingRatio, min(1, dampingRatio))
      let lead = Self.settlingDecay - (velocity.isFinite ? velocity : 0)
      let frequency = Self.settlingDecay / ratio * (1 - ratio * ratio).squareRoot()
      let swing = frequency > 0 ? sin(frequency * time) / frequency : time
      return 1 - exp(-Self.settlingDecay * time) * (cos(frequency * time) + lead * swing)
    }
  }

  private static func bezier(_ first: CGFloat, _ second: CGFloat, at step: CGFloat) -> CGFloat {
    let rest = 1 - step
    return 3 * rest * step * (rest * first + step * second) + step * step * step
  }
}

/// When an animation runs, and how.
struct Timing {
  /// Seconds, for one pass in one direction.
  var duration: TimeInterval
  var delay: TimeInterval = 0
  var curve: TimingCurve = .linear
  var repeatCount: Double = 1
  var autoreverses: Bool = false

  /// Seconds. A duration or delay that is not a number counts as none.
  var totalTime: TimeInterval {
    max(0, delay) + (duration > 0 ? duration * repeatCount * (autoreverses ? 2 : 1) : 0)
  }

  func progress(after elapsed: TimeInterval) -> CGFloat {
    guard elapsed < totalTime else { return autoreverses ? 0 : 1 }
    guard duration > 0 else { return 0 }
    let phase = (max(0, elapsed - max(0, delay)) / duration).truncatingRemainder(
      dividingBy: autoreverses ? 2 : 1)
    return curve.progress(at: phase > 1 ? 2 - phase : phase)
  }
}
