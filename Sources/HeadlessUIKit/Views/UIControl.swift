/// Follows one finger, and tells its targets when it lands, lifts or is taken away.
open class UIControl: UIView {
  public struct Event: OptionSet, Sendable {
    public let rawValue: UInt

    public init(rawValue: UInt) { self.rawValue = rawValue }

    public static let touchDown: Event = Event(rawValue: 1 << 0)
    public static let touchUpInside: Event = Event(rawValue: 1 << 6)
    public static let touchUpOutside: Event = Event(rawValue: 1 << 7)
    public static let touchCancel: Event = Event(rawValue: 1 << 8)
    public static let valueChanged: Event = Event(rawValue: 1 << 12)
  }

  open var isEnabled: Bool = true
  open var isSelected: Bool = false
  open var isHighlighted: Bool = false
  public private(set) var isTracking: Bool = false

  private var targets: [(target: UIGestureRecognizer.Target, events: Event)] = []

  open func addTarget(_ target: Any?, action: Selector, for events: Event) {
    targets.append((UIGestureRecognizer.Target(object: target as AnyObject?, action: action), events))
  }

  open func sendActions(for events: Event) {
    for (target, wanted) in targets where !wanted.isDisjoint(with: events) {
      if let object = target.object { target.action.send(to: object, from: self) }
    }
  }

  open func beginTracking(_ touch: UITouch, with event: UIEvent?) -> Bool { true }
  open func continueTracking(_ touch: UITouch, with event: UIEvent?) -> Bool { true }
  open func endTracking(_ touch: UITouch?, with event: UIEvent?) {}
  open func cancelTracking(with event: UIEvent?) {}

  open override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent?) {
    guard isEnabled, let touch = touches.first else { return }
    isTracking = beginTracking(touch, with: event)
    if isTracking { sendActions(for: .touchDown) }
  }

  open override func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent?) {
    if isTracking, let touch = touches.first { isTracking = continueTracking(touch, with: event) }
  }

  open override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent?) {
    guard isTracking, let touch = touches.first else { return }
    isTracking = false
    endTracking(touch, with: event)
    sendActions(for: bounds.contains(touch.location(in: self)) ? .touchUpInside : .touchUpOutside)
  }

  open override func touchesCancelled(_ touches: Set<UITouch>, with event: UIEvent?) {
    guard isTracking else { return }
    isTracking = false
    cancelTracking(with: event)
    sendActions(for: .touchCancel)
  }
}
