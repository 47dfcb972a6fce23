/// Hands touches to the views that they hit, after the recognizers, and holds back those that a recognizer delays.
@MainActor
struct ViewDelivery {
  /// How much of a touch its view has heard.
  enum Progress {
    case unheard
    case heard(at: TimeInterval, position: CGPoint)
    case finished
  }

  private var pending: [UITouch] = []

  var hasTouches: Bool { !pending.isEmpty }

  mutating func add(_ touch: UITouch) {
    guard let view = touch.view, view.respondsToTouches,
      !pending.contains(where: { $0.excludes(touch, on: view) })
    else { return }
    pending.append(touch)
    guard view.hasDelayedTouches else { return }
    // The end of the alarm's turn delivers the touch.
    touch.scrollDelay = VirtualClock.shared.schedule(after: ScrollPhysics.contentTouchDelay) { [weak touch] in
      touch?.scrollDelay = nil
    }
  }

  /// A recognizer has won these touches, or their view has left its window. A view that never heard of one never will.
  mutating func cancel(_ touches: [UITouch], event: UIEvent) {
    let taken = pending.filter(touches.holds)
    guard !taken.isEmpty else { return }
    pending.removeAll(where: touches.holds)
    Self.send(taken.filter { $0.viewDelivery.isHeard }, as: .cancelled, event)
  }

  mutating func deliver(_ event: UIEvent, participants: [UIGestureRecognizer]) {
    func isHeld(_ touch: UITouch, by delays: (UIGestureRecognizer) -> Bool) -> Bool {
      participants.contains {
        delays($0) && $0.isContending && !$0.attempt.hasWon && $0.attempt.allTouches.holds(touch)
      }
    }
    // A recognizer that is active already takes the fingers that join it.
    for winner in participants where winner.attempt.hasWon && winner.cancelsTouchesInView {
      cancel(winner.attempt.allTouches, event: event)
    }
    cancel(pending.filter { $0.view?.enclosingWindow == nil }, event: event)
    guard hasTouches else { return }
    let landed = pending.filter {
      !$0.viewDelivery.isHeard && !isHeld($0, by: \.delaysTouchesBegan)
        && ($0.scrollDelay == nil || !$0.isDown)
    }
    Self.send(landed, as: .began, event)
    let heard = pending.allSatisfy(\.viewDelivery.isHeard) ? pending : pending.filter(\.viewDelivery.isHeard)
    Self.send(heard.filter(\.hasUnheardMove), as: .moved, event)
    Self.send(heard.filter { $0.phase == .ended && !isHeld($0, by: \.delaysTouchesEnded) }, as: .ended, event)
    Self.send(heard.filter { $0.phase == .cancelled }, as: .cancelled, event)
    forgetFinished()
  }

  mutating func forgetFinished() {
    pending.removeAll {
      if case .finished = $0.viewDelivery { true } else { false }
    }
  }

  /// While its view hears of it, a touch shows the phase that is being delivered.
  private static func send(_ touches: [UITouch], as phase: UITouch.Phase, _ event: UIEvent) {
    var rest = touches
    while let view = rest.first?.view {
      // Most events are for one view, and then need no new lists.
      let isLast = rest.allSatisfy { $0.view === view }
      let group = isLast ? rest : rest.filter { $0.view === view }
      rest = isLast ? [] : rest.filter { $0.view !== view }
      let actual = group.map { ($0.phase, $0.position) }
      for touch in group {
        if phase == .began { touch.position = touch.landing }
        touch.phase = phase
        touch.viewDelivery = touch.isDown ? .heard(at: touch.timestamp, position: touch.position) : .finished
      }
      defer { for (touch, actual) in zip(group, actual) { (touch.phase, touch.position) = actual } }
      if phase == .began, !view.mayBegin(group, with: event) {
        for touch in group { touch.viewDelivery = .finished }
        continue
      }
      let observer = World.current?.dispatcher.observer
      observer?.willDeliver(phase, to: view)
      Probe.beat()
      switch phase {
      case .began: view.touchesBegan(Set(ranked: group), with: event)
      case .moved: view.touchesMoved(Set(ranked: group), with: event)
      case .ended: view.touchesEnded(Set(ranked: group), with: event)
      default: view.touchesCancelled(Set(ranked: group), with: event)
      }
      observer?.didDeliver(phase, to: view, fingers: event.current.count { $0.view === view && $0.isDown })
    }
  }
}

extension ViewDelivery.Progress {
  var isHeard: Bool { if case .heard = self { true } else { false } }
}

extension UITouch {
  /// Whether this touch keeps a new one from being delivered to `other`. One that lifts as the new one lands still
  /// does, or the view would hear of two fingers at once.
  fileprivate func excludes(_ newcomer: UITouch, on other: UIView) -> Bool {
    guard isDown || timestamp == newcomer.timestamp, let view else { return false }
    return view === other ? !view.isMultipleTouchEnabled : view.isExclusiveTouch || other.isExclusiveTouch
  }
  fileprivate var hasUnheardMove: Bool {
    guard case .heard(let time, let heardPosition) = viewDelivery else { return false }
    return heardPosition != position || phase == .moved && time != timestamp
  }
}
