/// A recognizer in plain Swift, with no UIKit. It follows UIKit's state chart, and is checked by it.
@MainActor
public protocol TouchRecognizer {
  var state: RecognizerState { get }

  /// The event holds touches of one phase, in the coordinates of the scene's view.
  mutating func handle(_ event: TouchEvent)

  /// Called once the state is terminal. It has to be `.possible` afterwards.
  mutating func reset()
}

/// A `TouchRecognizer` in a scene, where it takes part as any recognizer does.
public final class HostedRecognizer<Base: TouchRecognizer>: UIGestureRecognizer {
  public private(set) var base: Base

  private var lastSeen: RecognizerState = .possible

  fileprivate init(_ base: Base) {
    self.base = base
    super.init(target: nil, action: nil)
    name = _typeName(Base.self, qualified: false)
  }

  public override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent) {
    send(touches, .began, event)
  }
  public override func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent) {
    send(touches, .moved, event)
  }
  public override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent) {
    send(touches, .ended, event)
  }

  public override func touchesCancelled(_ touches: Set<UITouch>, with event: UIEvent) {
    send(touches, .cancelled, event)
  }

  public override func reset() {
    base.reset()
    lastSeen = .possible
  }

  private func send(_ touches: Set<UITouch>, _ phase: Touch.Phase, _ event: UIEvent) {
    let plain = touches.map { touch in
      let point = touch.location(in: view)
      return Touch(finger: touch.hash, phase: phase, position: Point(x: point.x, y: point.y))
    }
    base.handle(TouchEvent(time: event.timestamp, touches: plain))
    if base.state == .changed { lastSeen = .began }
    followState()
  }

  fileprivate func followState() {
    guard base.state != lastSeen, let next = State(rawValue: Int(base.state.rawValue)) else { return }
    (lastSeen, state) = (base.state, next)
  }
}

extension Scene {
  /// Adds a recognizer in plain Swift. Its outputs are those that you `observe`, through the result's `base`.
  @discardableResult
  public func add<Base: TouchRecognizer>(_ recognizer: Base) -> HostedRecognizer<Base> {
    let hosted = add(HostedRecognizer(recognizer))
    polled.append { hosted.followState() }
    return hosted
  }
}
