/// A recognizer in plain Swift, with no UIKit. It follows UIKit's state chart, and is checked by it.
@MainActor
public protocol TouchRecognizer {
  /// Where the recognizer is on the state chart.
  var state: RecognizerState { get }

  /// The event holds touches of one phase, in the coordinates of the scene's view.
  mutating func handle(_ event: TouchEvent)

  /// Called once the state is terminal. It has to be `.possible` afterwards.
  mutating func reset()
}

/// A `TouchRecognizer` in a scene, where it takes part as any recognizer does.
public final class HostedRecognizer<Base: TouchRecognizer>: UIGestureRecognizer {
  /// The recognizer that is hosted.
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
    let plain = touches.map { Touch(finger: $0.hash, phase: phase, position: Point($0.location(in: view))) }
    base.handle(TouchEvent(time: event.timestamp, touches: plain))
    followState()
  }

  fileprivate func followState() {
    guard base.state != lastSeen else { return }
    lastSeen = base.state
    state = State(base.state)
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
