open class UISwipeGestureRecognizer: UIGestureRecognizer {
  public struct Direction: OptionSet, Sendable {
    public let rawValue: UInt

    public init(rawValue: UInt) { self.rawValue = rawValue }

    public static let right: Direction = Direction(rawValue: 1)
    public static let left: Direction = Direction(rawValue: 2)
    public static let up: Direction = Direction(rawValue: 4)
    public static let down: Direction = Direction(rawValue: 8)
  }

  open var direction: Direction = .right
  open var numberOfTouchesRequired: Int = 1

  private var landingTime: TimeInterval = 0

  open override func location(in view: UIView?) -> CGPoint { exactLocation(in: view) }

  open override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent) {
    guard !isOver else { return }
    addFingers(touches, event: event)
    attempt.pinnedLocation = attempt.fingers.centroid
    landingTime = event.timestamp
    if attempt.fingers.count > numberOfTouchesRequired { conclude(.cancelled) }
  }

  open override func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent) {
    guard !isOver, let start = attempt.pinnedLocation, let centroid = attempt.fingers.centroid else { return }
    // It has no timer, so a swipe that is too slow only fails on a later move.
    guard event.timestamp - landingTime <= Thresholds.swipeDuration else { return conclude(.cancelled) }
    let travel = centroid.minus(start)
    guard travel.magnitude >= Thresholds.swipeDistance else { return }
    let reaches: [(Direction, CGFloat)] = [
      (.right, travel.x), (.left, -travel.x), (.down, travel.y), (.up, -travel.y),
    ]
    let isOnCourse = reaches.contains {
      direction.contains($0) && $1 >= travel.magnitude * cos(Thresholds.swipeAngle)
    }
    if isOnCourse, attempt.fingers.count == numberOfTouchesRequired {
      state = .ended
    } else {
      conclude(.cancelled)
    }
  }

  open override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent) { conclude(.ended) }
  open override func touchesCancelled(_ touches: Set<UITouch>, with event: UIEvent) { conclude(.cancelled) }

  override var isBuiltIn: Bool { true }
}
