/// Hands touches to the recognizers and views of one window.
@MainActor
package final class TouchDispatcher {

  /// Every subset of five fingers.
  private static let mostSets: Int = 31
  private static let phasesInOrder: [UITouch.Phase] = [.began, .moved, .ended, .cancelled]

  let window: UIWindow
  let conditions: ModelConditions
  let observer: any WorldObserver
  let event: UIEvent = UIEvent()
  /// The recognizers that are in an attempt, in the order that they hear an event.
  var participants: [UIGestureRecognizer] = []
  var viewDelivery: ViewDelivery = ViewDelivery()
  var estimates: Estimates = Estimates()
  /// The window whose `sendEvent(_:)` is running and has yet to call `super`, and the windows after it.
  var windowsToPass: ArraySlice<UIWindow>?

  // These let most events pass with no look at the participants.
  /// Whether a state has changed since they were settled.
  var hasNews: Bool = false
  /// Whether one waits for another to fail.
  var hasWaiters: Bool = false
  var mayHaveFinished: Bool = false

  /// Whether a touch has landed in a subclass of `UIWindow`. Until then no override can be waiting for events.
  private var hasTouchedOwnWindow: Bool = false
  private var touchCount: Int = 0
  private var slots: [UITouch?] = []
  private var lastTap: UITouch?
  /// The phases in the event that is being put together, as a set of bits.
  private var phases: Int = 0
  /// The sets that have been delivered since the last landing, by their touches' slots. Building one is slow.
  private var sets: [(slots: UInt64, touches: Set<UITouch>)] = []

  init(window: UIWindow, conditions: ModelConditions, observer: any WorldObserver) {
    self.window = window
    self.conditions = conditions
    self.observer = observer
  }

  /// Adds one finger's change to the next event. `time` is in seconds since the virtual boot.
  package func change(finger: Int, phase: UITouch.Phase, position: CGPoint, time: TimeInterval) {
    let touch =
      phase == .began ? land(finger, at: position, time: time) : event.current.touch(of: finger)
    guard let touch else { return }
    touch.phase = phase
    touch.timestamp = time
    event.timestamp = time
    touch.previousPosition = touch.position
    touch.position = position
    if touch.tapCount > 0, position.minus(touch.landing).magnitude > Thresholds.tapCountMovement {
      touch.tapCount = 0
    }
    phases |= 1 << phase.rawValue
  }

  /// Adds to a finger's change how hard it presses. With a `tilt` it is a Pencil.
  package func press(finger: Int, force: CGFloat?, tilt: (altitude: CGFloat, azimuth: CGFloat)?) {
    guard let touch = event.current.touch(of: finger) else { return }
    if let tilt, touch.phase == .began || touch.pencil != nil {
      touch.pencil = PencilState(altitude: tilt.altitude, azimuth: tilt.azimuth)
    }
    if touch.pencil != nil, touch.isDown, force != nil { estimates.begin(for: touch) }
    touch.press = force ?? touch.press
  }

  /// Adds a sample that the screen took of a finger since the last event, and did not deliver.
  package func coalesce(finger: Int, position: CGPoint, time: TimeInterval) {
    event.samples.append((finger, position, time))
  }

  /// Delivers the changes as one event.
  package func sendEvent() {
    if hasTouchedOwnWindow { send(through: touchedWindows[...]) } else { deliverEvent() }
    if has(.ended) || has(.cancelled) {
      lastTap = event.current.last { $0.phase == .ended } ?? lastTap
      event.current.removeAll { !$0.isDown }
    }
    event.current.bringToRest()
    if !event.samples.isEmpty { event.samples.removeAll(keepingCapacity: true) }
    phases = 0
  }

  func deliverEvent() {
    event.hasLanding = has(.began)
    for touch in event.current where event.hasLanding && touch.phase == .began { bind(touch) }
    if has(.cancelled), conditions.resetsInMidTouch { resetUndecided(insteadOfDelivering: .cancelled) }
    if estimates.areOwed { estimates.update(participants) }
    for recognizer in participants where !recognizer.isOver { deliverEvent(to: recognizer) }
    finishTurn()
    if estimates.areOwed {
      estimates.updateView()
      finishTurn()
    }
  }

  /// Sends what is owed and resets what is over. It follows every event and every timer.
  package func finishTurn() {
    settle()
    if viewDelivery.hasTouches { viewDelivery.deliver(event, participants: participants) }
    resetFinished()
  }

  /// Breaks the cycles between recognizers, touches and views, so that a run leaves nothing behind.
  func tearDown() {
    for recognizer in participants { recognizer.attempt = Attempt() }
    participants = []
    event.current = []
    sets = []
    estimates = Estimates()
  }

  private func has(_ phase: UITouch.Phase) -> Bool { phases & (1 << phase.rawValue) != 0 }

  private func land(_ finger: Int, at position: CGPoint, time: TimeInterval) -> UITouch {
    touchCount += 1
    let slot = slots.firstIndex { slot in !event.current.contains { $0 === slot } } ?? slots.count
    if slot == slots.count { slots.append(nil) }
    let touch = UITouch(serial: touchCount, rank: TouchOrder.rank(slot: slot, order: conditions.touchOrder))
    touch.finger = finger
    touch.position = position
    touch.landing = position
    touch.view = World.current?.hitTest(position, with: event) ?? window
    touch.window = touch.view?.enclosingWindow
    if let window = touch.window, type(of: window) != UIWindow.self { hasTouchedOwnWindow = true }
    if let lastTap, time - lastTap.timestamp <= Thresholds.tapGap,
      position.minus(lastTap.position).magnitude <= Thresholds.tapSpacing
    {
      touch.tapCount = lastTap.tapCount + 1
    }
    slots[slot] = touch
    touch.slot = slot
    sets.removeAll(keepingCapacity: true)
    event.current.append(touch)
    return touch
  }

  /// The state was tested once, so every phase is delivered even after a terminal state. Actions follow them all.
  private func deliverEvent(to recognizer: UIGestureRecognizer) {
    let wasActive = recognizer.attempt.state.isActive
    var hasHeard = false
    for phase in Self.phasesInOrder where has(phase) {
      guard let touches = touches(of: recognizer, in: phase) else { continue }
      hasHeard = true
      Probe.beat()
      deliver(touches, in: phase, to: recognizer)
      // The action that ends a gesture can still ask where its last touches were.
      if phase == .ended || phase == .cancelled, !recognizer.isOver {
        recognizer.attempt.touches.removeAll { $0.phase == phase }
      }
    }
    if hasHeard, wasActive, recognizer.attempt.state.isActive, !recognizer.attempt.owesChanged {
      recognizer.impose(.changed)
    }
  }

  private func deliver(_ touches: Set<UITouch>, in phase: UITouch.Phase, to recognizer: UIGestureRecognizer) {
    observer.willDeliver(phase, to: recognizer)
    switch phase {
    case .began: recognizer.touchesBegan(touches, with: event)
    case .moved: recognizer.touchesMoved(touches, with: event)
    case .ended: recognizer.touchesEnded(touches, with: event)
    default: recognizer.touchesCancelled(touches, with: event)
    }
    observer.didDeliver(phase, to: recognizer, fingers: recognizer.attempt.touches.downCount)
  }

  /// Tells a recognizer that its live touches are cancelled, for it alone. It hears no more of them.
  func cancelTouches(of recognizer: UIGestureRecognizer) {
    let live = recognizer.attempt.touches.filter(\.isDown)
    if !live.isEmpty { recognizer.touchesCancelled(Set(ranked: live), with: event) }
    hasNews = true
  }

  private func touches(of recognizer: UIGestureRecognizer, in phase: UITouch.Phase) -> Set<UITouch>? {
    let slots = recognizer.attempt.touches.slots(in: phase)
    guard slots != 0, !recognizer.attempt.isAbandoning else { return nil }
    for index in sets.indices where sets[index].slots == slots { return sets[index].touches }
    let touches = Set(ranked: recognizer.attempt.touches.filter { $0.phase == phase })
    if sets.count == Self.mostSets { sets.removeAll(keepingCapacity: true) }
    sets.append((slots, touches))
    return touches
  }

  // MARK: What recognizers report

  func enlist(_ recognizer: UIGestureRecognizer) {
    guard !recognizer.attempt.isEnlisted else { return }
    recognizer.attempt.isEnlisted = true
    hasNews = true
    participants.append(recognizer)
  }

  func didAssign(
    _ recognizer: UIGestureRecognizer, from: UIGestureRecognizer.State, to: UIGestureRecognizer.State
  ) {
    hasNews = true
    if to != .possible { enlist(recognizer) }
    observer.didAssign(recognizer, from: from, to: to)
  }

  func didImpose(_ recognizer: UIGestureRecognizer) {
    hasNews = true
    observer.didImposeState(on: recognizer)
  }

  func didIgnoreTouch(_ recognizer: UIGestureRecognizer) {
    recognizer.attempt.allTouches = recognizer.attempt.allTouches.filter {
      !$0.isDown || recognizer.tracks($0)
    }
    if recognizer.attempt.allTouches.isEmpty, recognizer.attempt.state == .possible {
      observer.didIgnoreAllTouches(recognizer)
    }
  }
}
