@preconcurrency @MainActor
open class UIGestureRecognizer: NSObject {
  public enum State: Int, Sendable {
    case possible, began, changed, ended, cancelled, failed

    public static var recognized: State { .ended }

    @inline(__always) package var isActive: Bool {
      switch self {
      case .began, .changed: true
      default: false
      }
    }
    @inline(__always) package var isTerminal: Bool {
      switch self {
      case .ended, .cancelled, .failed: true
      default: false
      }
    }
  }

  weak open var delegate: (any UIGestureRecognizerDelegate)?
  open var name: String?
  open var cancelsTouchesInView: Bool = true
  open var delaysTouchesBegan: Bool = false
  open var delaysTouchesEnded: Bool = true
  open var requiresExclusiveTouchType: Bool = true
  open var allowedPressTypes: [NSNumber] = []
  open var allowedTouchTypes: [NSNumber] {
    get { touchTypes ?? UITouch.TouchType.all.map { NSNumber(value: $0.rawValue) } }
    set {
      touchTypes = newValue
      if allows(.pencil) { World.current?.asksForPencil = true }
    }
  }

  /// Whether it stands for a gesture of SwiftUI's.
  package final var isOfSwiftUI: Bool = false

  /// The statement that put it on its view.
  package final var addition: SourceMark?

  /// Nil until it is set, since making the numbers for every run would be slow.
  private var touchTypes: [NSNumber]?

  final func allows(_ type: UITouch.TouchType) -> Bool {
    touchTypes?.contains { $0.intValue == type.rawValue } ?? true
  }

  open var isEnabled: Bool = true {
    didSet { if !isEnabled { abandonAttempt() } }
  }

  // Subclasses often skip `super`, so the books are kept here by the dispatcher, never in the callbacks.
  final var attempt: Attempt = Attempt()

  final var targets: [Target] = []
  final var requiredToFail: [Weak<UIGestureRecognizer>] = []
  /// Cleared by the view as it goes, which is cheaper than a weak reference.
  nonisolated(unsafe) unowned(unsafe) final var attachedView: UIView?

  /// A class, since copying a weak reference is slow.
  final class Target {
    private(set) weak var object: AnyObject?
    let action: Selector

    init(object: AnyObject, action: Selector) {
      self.object = object
      self.action = action
    }
  }

  package final var firstAction: Selector? { targets.first?.action }

  public init(target: Any?, action: Selector?) {
    super.init()
    if let target, let action { targets = [Target(object: target as AnyObject, action: action)] }
  }

  public override convenience init() { self.init(target: nil, action: nil) }

  public convenience init?(coder: NSCoder) { self.init(target: nil, action: nil) }

  open var state: State {
    get { attempt.state }
    set { assign(newValue) }
  }

  open var view: UIView? { attachedView }
  open var buttonMask: UIEvent.ButtonMask { [] }
  open var modifierFlags: UIKeyModifierFlags { [] }

  open func addTarget(_ target: Any, action: Selector) {
    removeTarget(target, action: action)
    targets.append(Target(object: target as AnyObject, action: action))
  }

  open func removeTarget(_ target: Any?, action: Selector?) {
    targets.removeAll {
      (target == nil || $0.object === target as AnyObject?) && (action == nil || $0.action == action)
    }
  }

  // MARK: Touches

  /// A recognizer on no view has only the touches that were forwarded to it by hand.
  var countedTouches: [UITouch] { attachedView == nil ? attempt.fingers : attempt.touches }

  open var numberOfTouches: Int { countedTouches.count }

  /// In whole points, and zero with no touches.
  open func location(in view: UIView?) -> CGPoint {
    guard let centroid = countedTouches.centroid else { return .zero }
    let point = view?.convertFromWindow(centroid) ?? centroid
    return CGPoint(x: point.x.rounded(.towardZero), y: point.y.rounded(.towardZero))
  }

  open func location(ofTouch index: Int, in view: UIView?) -> CGPoint {
    let touches = countedTouches
    guard touches.indices.contains(index) else {
      fatalError(
        "location(ofTouch:in:) was asked for touch \(index), and numberOfTouches is \(touches.count)")
    }
    return touches[index].location(in: view)
  }

  open func ignore(_ touch: UITouch, for event: UIEvent) {
    attempt.touches.removeAll { $0 === touch }
    attempt.fingers.removeAll { $0 === touch }
    fingersDidChange()
    World.current?.dispatcher.didIgnoreTouch(self)
  }

  open func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent) {}
  open func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent) {}
  open func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent) {}
  open func touchesCancelled(_ touches: Set<UITouch>, with event: UIEvent) {}
  open func touchesEstimatedPropertiesUpdated(_ touches: Set<UITouch>) {}
  open func pressesBegan(_ presses: Set<UIPress>, with event: UIPressesEvent) {}
  open func pressesChanged(_ presses: Set<UIPress>, with event: UIPressesEvent) {}
  open func pressesEnded(_ presses: Set<UIPress>, with event: UIPressesEvent) {}
  open func pressesCancelled(_ presses: Set<UIPress>, with event: UIPressesEvent) {}

  /// Calling it by hand changes nothing of the state.
  open func reset() {}

  // MARK: Company

  open func require(toFail other: UIGestureRecognizer) { requiredToFail.append(Weak(object: other)) }
  open func canPrevent(_ preventedGestureRecognizer: UIGestureRecognizer) -> Bool { true }
  open func canBePrevented(by preventingGestureRecognizer: UIGestureRecognizer) -> Bool { true }
  open func shouldRequireFailure(of otherGestureRecognizer: UIGestureRecognizer) -> Bool { false }
  open func shouldBeRequiredToFail(by otherGestureRecognizer: UIGestureRecognizer) -> Bool { false }
  open func shouldReceive(_ event: UIEvent) -> Bool { true }

  // MARK: Hooks for the built-in recognizers

  var isBuiltIn: Bool { false }

  /// `attempt.fingers` gained or lost a touch.
  func fingersDidChange() {}

  /// Whether the view whose own recognizer it is, such as a scroll view, lets it begin.
  func ownerAllowsBeginning() -> Bool { true }

  /// The recognizers that it had to wait for have failed.
  func didWinAfterWaiting() {}

  /// Clears a built-in's own fields, even if a subclass's `reset()` skips `super`.
  func forgetAttempt() {}

  // MARK: Hooks that the adapter overrides

  open var _classFacts: _ClassFacts? { nil }

  open func _readOutputs(into sink: _OutputSink) {}

  open func _readCounters() {}
}

struct Weak<Object: AnyObject> {
  weak var object: Object?
}
