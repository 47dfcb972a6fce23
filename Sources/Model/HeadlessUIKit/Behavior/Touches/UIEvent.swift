/// The touches on the screen. As in UIKit, one object serves every event.
@preconcurrency @MainActor
public final class UIEvent: NSObject {
  public enum EventType: Int, Sendable {
    case touches, motion, remoteControl, presses
    case scroll = 10
    case hover
    case transform = 14
  }

  public struct ButtonMask: OptionSet, Sendable {
    public let rawValue: Int

    public init(rawValue: Int) { self.rawValue = rawValue }

    public static let primary: ButtonMask = ButtonMask(rawValue: 1)
    public static let secondary: ButtonMask = ButtonMask(rawValue: 2)
  }

  public internal(set) var timestamp: TimeInterval = 0

  /// Those that are down, and those that lift in this event.
  var current: [UITouch] = []
  var samples: [(finger: Int, position: CGPoint, time: TimeInterval)] = []

  /// Whether a finger lands in this event.
  var hasLanding: Bool = false

  public var type: EventType { .touches }
  public var buttonMask: ButtonMask { [] }
  public var modifierFlags: UIKeyModifierFlags { [] }
  public var allTouches: Set<UITouch>? { Set(rankedIfAny: current) }

  public func touches(for recognizer: UIGestureRecognizer) -> Set<UITouch>? {
    Set(rankedIfAny: recognizer.attachedView == nil ? recognizer.attempt.fingers : recognizer.attempt.touches)
  }

  public func touches(for view: UIView) -> Set<UITouch>? {
    Set(rankedIfAny: current.filter { $0.view === view || $0.window === view })
  }

  public func coalescedTouches(for touch: UITouch) -> [UITouch]? {
    guard current.contains(touch) else { return nil }
    var previous = touch.previousPosition
    var copies: [UITouch] = []
    for sample in samples where sample.finger == touch.finger {
      copies.append(touch.copy(at: sample.position, after: previous, time: sample.time).withoutEstimate())
      previous = sample.position
    }
    return copies + [touch.copy(at: touch.position, after: previous, time: touch.timestamp)]
  }

  /// A moving Pencil is predicted to go straight on for another frame. A finger has no predictions.
  public func predictedTouches(for touch: UITouch) -> [UITouch]? {
    guard current.contains(touch) else { return nil }
    guard touch.pencil != nil, touch.phase == .moved else { return [] }
    let step = touch.position.minus(touch.previousPosition).times(1 / CGFloat(PencilState.predictions))
    return (1...PencilState.predictions).map { count in
      let position = touch.position.plus(step.times(CGFloat(count)))
      let time = touch.timestamp + Double(count) * PencilState.samplingPeriod
      return touch.copy(at: position, after: position.minus(step), time: time).withoutEstimate()
    }
  }
}

public struct UIKeyModifierFlags: OptionSet, Sendable {
  public let rawValue: Int

  public init(rawValue: Int) { self.rawValue = rawValue }

  public static let alphaShift: UIKeyModifierFlags = UIKeyModifierFlags(rawValue: 1 << 16)
  public static let shift: UIKeyModifierFlags = UIKeyModifierFlags(rawValue: 1 << 17)
  public static let control: UIKeyModifierFlags = UIKeyModifierFlags(rawValue: 1 << 18)
  public static let alternate: UIKeyModifierFlags = UIKeyModifierFlags(rawValue: 1 << 19)
  public static let command: UIKeyModifierFlags = UIKeyModifierFlags(rawValue: 1 << 20)
}

/// Declared so that overrides compile. No press is ever sent.
@preconcurrency @MainActor public final class UIPress: NSObject {}
@preconcurrency @MainActor public final class UIPressesEvent: NSObject {}

extension Set<UITouch> {
  /// A set that is iterated in order of rank: it has a bucket for each, so none wraps round.
  init(ranked touches: [UITouch]) {
    self.init(minimumCapacity: TouchOrder.rankCount * 3 / 4)
    for touch in touches { insert(touch) }
  }

  fileprivate init?(rankedIfAny touches: [UITouch]) {
    guard !touches.isEmpty else { return nil }
    self.init(ranked: touches)
  }
}
