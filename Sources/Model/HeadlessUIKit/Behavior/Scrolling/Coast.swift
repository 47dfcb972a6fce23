/// The movement along one axis after a lift. It steps from wherever the content is, which a delegate may change.
@MainActor
enum Coast {
  /// Slows down by friction, and bounces at an end. The velocity is in points a second.
  case free(velocity: CGFloat)
  case heading(to: CGFloat)
  case resting

  private static let frame: CGFloat = CGFloat(ScrollPhysics.frameDuration)

  var isResting: Bool { if case .resting = self { true } else { false } }

  /// Returns the offset one frame later.
  mutating func step(from offset: CGFloat, along axis: ScrollAxis, rate: UIScrollView.DecelerationRate)
    -> CGFloat
  {
    switch self {
    case .resting:
      return offset
    case .heading(let target):
      let remaining = (target - offset) * exp(-Self.frame / UIScrollView.DecelerationRate.fast.timeConstant)
      if abs(remaining) > ScrollPhysics.restingDistance { return target - remaining }
      self = .resting
      return target
    case .free(let velocity) where axis.range.contains(offset):
      return slide(from: offset, velocity: velocity, along: axis, rate: rate)
    case .free(let velocity):
      return spring(from: offset, to: axis.clamped(offset), velocity: velocity, for: Self.frame, along: axis)
    }
  }

  private mutating func slide(
    from offset: CGFloat, velocity: CGFloat, along axis: ScrollAxis, rate: UIScrollView.DecelerationRate
  ) -> CGFloat {
    let speed = max(abs(velocity) * exp(-Self.frame / rate.timeConstant), ScrollPhysics.restingSpeed)
    let slower = CGFloat(signOf: velocity, magnitudeOf: min(speed, abs(velocity)))
    let next = offset + (velocity - slower) * rate.reach
    let end = axis.clamped(next)
    guard next != end, axis.bounces else { return move(to: next, velocity: slower, along: axis) }
    // The spring takes over at the end itself, part of the way through the frame.
    let impact = velocity - (end - offset) / rate.reach
    let timeLeft = Self.frame - rate.timeConstant * log(velocity / impact)
    return spring(from: end, to: end, velocity: impact, for: timeLeft, along: axis)
  }

  /// `time` is in seconds.
  private mutating func spring(
    from offset: CGFloat, to end: CGFloat, velocity: CGFloat, for time: CGFloat, along axis: ScrollAxis
  ) -> CGFloat {
    let frequency = ScrollPhysics.bounceFrequency
    let swing = (velocity + frequency * (offset - end)) * time
    let decay = exp(-frequency * time)
    return move(
      to: end + (offset - end + swing) * decay, velocity: (velocity - frequency * swing) * decay, along: axis)
  }

  private mutating func move(to offset: CGFloat, velocity: CGFloat, along axis: ScrollAxis) -> CGFloat {
    let end = axis.clamped(offset)
    let isMoving =
      abs(velocity) > ScrollPhysics.restingSpeed || abs(offset - end) > ScrollPhysics.restingDistance
    if isMoving, axis.bounces || offset == end {
      self = .free(velocity: velocity)
      return offset
    }
    self = .resting
    return offset == end ? axis.clamped(offset.onPixels) : end
  }
}

extension UIScrollView.DecelerationRate {
  private var share: CGFloat { rawValue > 0 && rawValue < 1 ? rawValue : Self.fast.rawValue }

  /// Seconds in which the speed is divided by e. The target that a delegate is offered goes by this.
  var timeConstant: CGFloat { -1 / (1000 * log(share)) }

  /// Points that the content goes for each point a second that it loses. It slows in steps of a millisecond, so this
  /// is a little less than `timeConstant`.
  var reach: CGFloat { share / (1 - share) / 1000 }
}

extension CGFloat {
  @MainActor var onPixels: CGFloat {
    let scale = Screen.current.scale
    return (self * scale).rounded() / scale
  }
}
