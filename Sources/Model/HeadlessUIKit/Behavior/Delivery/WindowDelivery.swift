// Takes an event through the `sendEvent(_:)` of each window that it touches. One window's call of `super` goes on
// to the next window, and the last one's delivers the event, so that it is delivered once.
extension TouchDispatcher {
  /// The windows in which a touch has changed, in order of landing.
  var touchedWindows: [UIWindow] {
    var windows: [UIWindow] = []
    for touch in event.current where touch.phase != .stationary {
      if let window = touch.window, !windows.contains(window) { windows.append(window) }
    }
    return windows
  }

  func send(through windows: ArraySlice<UIWindow>) {
    guard let window = windows.first else { return deliverEvent() }
    windowsToPass = windows
    Probe.beat()
    window.sendEvent(event)
    guard windowsToPass.take() != nil else { return }
    for touch in event.current where touch.window === window { withhold(touch) }
    send(through: windows.dropFirst())
  }

  /// A second call for one event, or one that comes after the event, delivers nothing.
  func passOn(from window: UIWindow) {
    guard windowsToPass?.first === window, let windows = windowsToPass.take() else { return }
    send(through: windows.dropFirst())
  }

  /// Sees to it that no recognizer or view hears of the touch's change, even in a later turn.
  private func withhold(_ touch: UITouch) {
    if touch.isDown {
      touch.phase = .stationary
      if touch.viewDelivery.isHeard {
        touch.viewDelivery = .heard(at: touch.timestamp, position: touch.position)
      }
    } else {
      touch.viewDelivery = .finished
      viewDelivery.forgetFinished()
      event.current.removeAll { $0 === touch }
      for recognizer in participants { recognizer.attempt.touches.removeAll { $0 === touch } }
    }
  }
}
