/// Follows one finger, and tells its targets when it lands, drags, lifts or is taken away.
open class UIControl: UIView {
  private struct Listener {
    enum Receiver {
      case target(Weak<AnyObject>, Selector)
      /// A nil target stands for the first responder up the chain that has the method.
      case responderChain(Selector)
      case closure(UIAction)
    }

    let receiver: Receiver
    var events: Event
  }

  open var isEnabled: Bool = true {
    didSet {
      guard isEnabled != oldValue else { return }
      layer.noteChange(.interaction)
      stateDidChange()
    }
  }
  open var isSelected: Bool = false { didSet { stateDidChange() } }
  open var isHighlighted: Bool = false { didSet { stateDidChange() } }
  open var contentHorizontalAlignment: ContentHorizontalAlignment = .center { didSet { setNeedsLayout() } }
  open var contentVerticalAlignment: ContentVerticalAlignment = .center { didSet { setNeedsLayout() } }
  open var showsMenuAsPrimaryAction: Bool = false

  /// The statement that last gave it a target or an action.
  package private(set) final var addition: SourceMark?

  private var listeners: [Listener] = [] { didSet { addition = Probe.current.pointee.mark } }
  private var isFollowingTouch: Bool = false
  private var wasLastInside: Bool = false
  private var hasSentOwnTouchDown: Bool = false

  public override init(frame: CGRect) { super.init(frame: frame) }

  public required init?(coder: NSCoder) { super.init(coder: coder) }

  public convenience init(frame: CGRect, primaryAction: UIAction?) {
    self.init(frame: frame)
    if let primaryAction { addAction(primaryAction, for: .primaryActionTriggered) }
  }

  open var isTracking: Bool { isFollowingTouch }
  open var isTouchInside: Bool { wasLastInside }

  open var state: State {
    var state: State = isEnabled ? [] : .disabled
    if isHighlighted { state.insert(.highlighted) }
    if isSelected { state.insert(.selected) }
    return state
  }

  func stateDidChange() {}

  // MARK: Targets and actions

  open func addTarget(_ target: Any?, action: Selector, for controlEvents: Event) {
    if target != nil { removeTarget(target, action: action, for: controlEvents) }
    let receiver: Listener.Receiver =
      target.map { .target(Weak(object: $0 as AnyObject), action) } ?? .responderChain(action)
    listeners.append(Listener(receiver: receiver, events: controlEvents))
  }

  open func removeTarget(_ target: Any?, action: Selector?, for controlEvents: Event) {
    stopSending(controlEvents) { receiver in
      switch receiver {
      case .target(let held, let selector):
        (target == nil || held.object === target as AnyObject?) && (action == nil || action == selector)
      case .responderChain(let selector): target == nil && (action == nil || action == selector)
      case .closure: false
      }
    }
  }

  open func addAction(_ action: UIAction, for controlEvents: Event) {
    removeAction(action, for: controlEvents)
    listeners.append(Listener(receiver: .closure(action), events: controlEvents))
  }

  open func removeAction(_ action: UIAction, for controlEvents: Event) {
    removeAction(identifiedBy: action.identifier, for: controlEvents)
  }

  open func removeAction(identifiedBy identifier: UIAction.Identifier, for controlEvents: Event) {
    stopSending(controlEvents) { receiver in
      if case .closure(let action) = receiver { action.identifier == identifier } else { false }
    }
  }

  open var allControlEvents: Event { listeners.reduce([]) { $0.union($1.events) } }

  /// The app could be listening, so what its own code sends is a call.
  open func sendActions(for controlEvents: Event) {
    controlEvents.recordAsCalls()
    if controlEvents.contains(.touchDown) { hasSentOwnTouchDown = true }
    send(controlEvents, with: nil)
  }

  open func sendAction(_ action: Selector, to target: Any?, for event: UIEvent?) {
    let receiver =
      target.map { $0 as AnyObject }
      ?? sequence(first: self as UIResponder, next: \.next).first(where: action.isUnderstood(by:))
    if let receiver { action.send(to: receiver, from: self, event: event) }
  }

  open func sendAction(_ action: UIAction) { action.perform(from: self) }

  /// UIKit's own events do not go through `sendActions(for:)`.
  final func send(_ events: Event, with event: UIEvent?) {
    for listener in listeners where !listener.events.isDisjoint(with: events) {
      Probe.beat()
      switch listener.receiver {
      case .target(let held, let action):
        if let target = held.object { sendAction(action, to: target, for: event) }
      case .responderChain(let action): sendAction(action, to: nil, for: event)
      case .closure(let action): sendAction(action)
      }
    }
  }

  /// What a built-in control sends when a finger has changed its value.
  final func sendValueChanged(with event: UIEvent?) {
    send(.valueChanged, with: event)
    send(.primaryActionTriggered, with: event)
  }

  private func stopSending(_ events: Event, to matches: (Listener.Receiver) -> Bool) {
    for index in listeners.indices where matches(listeners[index].receiver) {
      listeners[index].events.subtract(events)
    }
    listeners.removeAll(where: \.events.isEmpty)
  }

  // MARK: Tracking

  open func beginTracking(_ touch: UITouch, with event: UIEvent?) -> Bool { true }
  open func continueTracking(_ touch: UITouch, with event: UIEvent?) -> Bool { true }
  open func endTracking(_ touch: UITouch?, with event: UIEvent?) { isFollowingTouch = false }

  open func cancelTracking(with event: UIEvent?) {
    guard isFollowingTouch else { return }
    stopTracking()
    // UIKit's own events are no calls of the subject's, but this one tells the app how that touch ended.
    if hasSentOwnTouchDown { Event.touchCancel.recordAsCalls() }
    send(.touchCancel, with: event)
  }

  /// What a lift inside the control sends.
  var eventsOfTap: Event { .touchUpInside }

  open override func hitTest(_ point: CGPoint, with event: UIEvent?) -> UIView? {
    isEnabled ? super.hitTest(point, with: event) : nil
  }

  open override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent?) {
    guard isEnabled, !isFollowingTouch, let touch = touches.first else { return }
    isFollowingTouch = beginTracking(touch, with: event)
    guard isFollowingTouch else { return }
    wasLastInside = true
    isHighlighted = true
    send(touch.tapCount > 1 ? [.touchDown, .touchDownRepeat] : .touchDown, with: event)
  }

  open override func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent?) {
    guard isFollowingTouch, let touch = touches.first else { return }
    let hasCrossed = isInside(touch) != wasLastInside
    if hasCrossed {
      wasLastInside.toggle()
      isHighlighted = wasLastInside
    }
    guard continueTracking(touch, with: event) else { return stopTracking() }
    if hasCrossed { send(wasLastInside ? .touchDragEnter : .touchDragExit, with: event) }
    send(wasLastInside ? .touchDragInside : .touchDragOutside, with: event)
  }

  open override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent?) {
    guard isFollowingTouch, let touch = touches.first else { return }
    wasLastInside = isInside(touch)
    endTracking(touch, with: event)
    // An override may have skipped `super`.
    isFollowingTouch = false
    send(wasLastInside ? eventsOfTap : .touchUpOutside, with: event)
    stopTracking()
  }

  open override func touchesCancelled(_ touches: Set<UITouch>, with event: UIEvent?) {
    guard isFollowingTouch else { return }
    cancelTracking(with: event)
    // An override that skips `super` sends no event, but the next touch is followed all the same.
    stopTracking()
  }

  private func stopTracking() {
    isFollowingTouch = false
    wasLastInside = false
    if isHighlighted { isHighlighted = false }
  }

  private func isInside(_ touch: UITouch) -> Bool {
    let margin = Thresholds.controlMargin
    return bounds.insetBy(dx: -margin, dy: -margin).contains(touch.location(in: self))
  }

  open override func _readOutputs(into sink: _OutputSink) {
    super._readOutputs(into: sink)
    sink.put("isSelected", isSelected)
  }
}
