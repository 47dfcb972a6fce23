public enum UITimingCurveType: Int, Sendable { case builtin, cubic, spring, composed }

@preconcurrency @MainActor
public protocol UITimingCurveProvider {
  var timingCurveType: UITimingCurveType { get }
  var cubicTimingParameters: UICubicTimingParameters? { get }
  var springTimingParameters: UISpringTimingParameters? { get }
}

extension UITimingCurveProvider {
  /// A spring that is given by its physics takes its own time, whatever `duration` is.
  @MainActor
  func timing(duration: TimeInterval) -> Timing {
    guard let spring = springTimingParameters else {
      return Timing(duration: duration, curve: cubicTimingParameters?.curve ?? .linear)
    }
    let duration = spring.settlingTime ?? duration
    let velocity = spring.initialVelocity
    let speed = abs(velocity.dx) > abs(velocity.dy) ? velocity.dx : velocity.dy
    World.current?.dispatcher.observer.didLaunchSpring(at: speed)
    return Timing(
      duration: duration, curve: .spring(dampingRatio: spring.dampingRatio, velocity: speed * duration))
  }
}

open class UICubicTimingParameters: NSObject, UITimingCurveProvider {
  let curve: TimingCurve

  public override init() { curve = .systemDefault }
  public init(animationCurve: UIView.AnimationCurve) { curve = TimingCurve(animationCurve) }
  public init(controlPoint1: CGPoint, controlPoint2: CGPoint) { curve = .cubic(controlPoint1, controlPoint2) }

  open var timingCurveType: UITimingCurveType { .cubic }
  open var cubicTimingParameters: UICubicTimingParameters? { self }
  open var springTimingParameters: UISpringTimingParameters? { nil }
}

open class UISpringTimingParameters: NSObject, UITimingCurveProvider {
  public let initialVelocity: CGVector
  let dampingRatio: CGFloat
  /// Seconds. Nil if the animator's duration decides.
  let settlingTime: TimeInterval?

  /// The system's own spring.
  public override convenience init() {
    self.init(mass: 3, stiffness: 1000, damping: 500, initialVelocity: .zero)
  }

  public init(dampingRatio ratio: CGFloat, initialVelocity velocity: CGVector = .zero) {
    initialVelocity = velocity
    dampingRatio = ratio
    settlingTime = nil
  }

  public init(mass: CGFloat, stiffness: CGFloat, damping: CGFloat, initialVelocity velocity: CGVector) {
    initialVelocity = velocity
    dampingRatio = TimingCurve.dampingRatio(mass: mass, stiffness: stiffness, damping: damping)
    settlingTime = TimingCurve.settlingTime(mass: mass, stiffness: stiffness, damping: damping)
  }

  public convenience init(duration: TimeInterval, bounce: CGFloat, initialVelocity velocity: CGVector = .zero)
  {
    let frequency = 2 * .pi / CGFloat(duration)
    self.init(
      mass: 1, stiffness: frequency * frequency, damping: 2 * frequency * (1 - bounce),
      initialVelocity: velocity)
  }

  open var timingCurveType: UITimingCurveType { .spring }
  open var cubicTimingParameters: UICubicTimingParameters? { nil }
  open var springTimingParameters: UISpringTimingParameters? { self }
}
