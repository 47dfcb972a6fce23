import HeadlessUIKit

/// Only its timing is kept. Every curve is taken to ease in and out.
public struct Animation: Hashable, Sendable {
  /// Seconds.
  private var duration: TimeInterval
  private var wait: TimeInterval = 0

  /// Seconds that an eased animation and a spring take, unless they are told otherwise.
  private static let easedDuration: TimeInterval = 0.35
  private static let springDuration: TimeInterval = 0.5

  public static let `default`: Animation = Animation(duration: springDuration)
  public static let linear: Animation = Animation(duration: easedDuration)
  public static let easeIn: Animation = linear
  public static let easeOut: Animation = linear
  public static let easeInOut: Animation = linear
  public static let spring: Animation = .default
  public static let smooth: Animation = .default
  public static let snappy: Animation = .default
  public static let bouncy: Animation = .default
  public static let interpolatingSpring: Animation = .default
  public static let interactiveSpring: Animation = interactiveSpring()

  public static func linear(duration: TimeInterval) -> Animation { Animation(duration: duration) }
  public static func easeIn(duration: TimeInterval) -> Animation { Animation(duration: duration) }
  public static func easeOut(duration: TimeInterval) -> Animation { Animation(duration: duration) }
  public static func easeInOut(duration: TimeInterval) -> Animation { Animation(duration: duration) }

  public static func timingCurve(
    _ x1: Double, _ y1: Double, _ x2: Double, _ y2: Double, duration: TimeInterval = 0.35
  ) -> Animation {
    Animation(duration: duration)
  }

  public static func smooth(duration: TimeInterval = 0.5, extraBounce: Double = 0) -> Animation {
    Animation(duration: duration)
  }

  public static func snappy(duration: TimeInterval = 0.5, extraBounce: Double = 0) -> Animation {
    Animation(duration: duration)
  }

  public static func bouncy(duration: TimeInterval = 0.5, extraBounce: Double = 0) -> Animation {
    Animation(duration: duration)
  }

  public static func spring(duration: TimeInterval = 0.5, bounce: Double = 0, blendDuration: Double = 0)
    -> Animation
  {
    Animation(duration: duration)
  }

  @_disfavoredOverload
  public static func spring(
    response: Double = 0.5, dampingFraction: Double = 0.825, blendDuration: Double = 0
  )
    -> Animation
  {
    Animation(duration: response)
  }

  public static func interactiveSpring(
    response: Double = 0.15, dampingFraction: Double = 0.86, blendDuration: Double = 0.25
  ) -> Animation {
    Animation(duration: response)
  }

  public static func interactiveSpring(
    duration: TimeInterval, extraBounce: Double = 0, blendDuration: Double = 0.25
  ) -> Animation {
    Animation(duration: duration)
  }

  /// It lasts one period of its swing.
  public static func interpolatingSpring(
    mass: Double = 1, stiffness: Double, damping: Double, initialVelocity: Double = 0
  ) -> Animation {
    Animation(duration: 2 * .pi * (mass / stiffness).squareRoot())
  }

  public static func interpolatingSpring(
    duration: TimeInterval = 0.5, bounce: Double = 0, initialVelocity: Double = 0
  ) -> Animation {
    Animation(duration: duration)
  }

  public func delay(_ delay: TimeInterval) -> Animation { Animation(duration: duration, wait: wait + delay) }
  public func speed(_ speed: Double) -> Animation {
    Animation(duration: duration / speed, wait: wait / speed)
  }
  public func repeatForever(autoreverses: Bool = true) -> Animation { Animation(duration: .infinity) }

  public func repeatCount(_ count: Int, autoreverses: Bool = true) -> Animation {
    Animation(duration: duration * Double(count), wait: wait)
  }

  /// Seconds.
  var totalTime: TimeInterval { wait + duration }

  /// The share of its way that is still to go after so many seconds. One that never ends is shown at its goal.
  func shareLeft(after elapsed: TimeInterval) -> CGFloat {
    guard duration > 0, duration.isFinite else { return 0 }
    let time = min(max((elapsed - wait) / duration, 0), 1)
    return 1 - time * time * (3 - 2 * time)
  }

  /// Nil if it never ends.
  @MainActor @discardableResult
  func atEnd(_ work: @escaping @MainActor () -> Void) -> Alarm? {
    totalTime.isFinite ? VirtualClock.shared.schedule(after: totalTime, work) : nil
  }
}

/// A view comes and goes at once, whatever its transition.
public struct AnyTransition: Sendable {
  public static let identity: AnyTransition = AnyTransition()
  public static let opacity: AnyTransition = identity
  public static let slide: AnyTransition = identity
  public static let scale: AnyTransition = identity

  public static func scale(scale: CGFloat, anchor: UnitPoint = .center) -> AnyTransition { identity }
  public static func move(edge: Edge) -> AnyTransition { identity }
  public static func offset(x: CGFloat = 0, y: CGFloat = 0) -> AnyTransition { identity }
  public static func asymmetric(insertion: AnyTransition, removal: AnyTransition) -> AnyTransition {
    identity
  }
  public func combined(with other: AnyTransition) -> AnyTransition { self }
  public func animation(_ animation: Animation?) -> AnyTransition { self }
}
