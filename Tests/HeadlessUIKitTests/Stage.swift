import HeadlessUIKit

/// A world with one view in its window, whose time a test moves by hand. It hears of each change to a layer.
@MainActor
final class Stage: WorldObserver {
  let view: UIView = UIView(frame: CGRect(x: 0, y: 0, width: 390, height: 844))
  var changes: [String] = []
  private(set) var timerCount: Int = 0

  static func run(_ body: (Stage) throws -> Void) rethrows {
    let stage = Stage()
    let screen = Screen(size: stage.view.bounds.size, scale: 3, sensesForce: false)
    let world = World(screen: screen, conditions: ModelConditions(), observer: stage)
    world.begin()
    defer {
      world.freeze()
      world.end()
    }
    world.window.addSubview(stage.view)
    try body(stage)
  }

  /// Adds a view that constraints are to place, or with a frame, one that keeps it.
  @discardableResult
  func add<View: UIView>(_ subview: View = UIView(), at frame: CGRect? = nil) -> View {
    subview.frame = frame ?? .zero
    subview.translatesAutoresizingMaskIntoConstraints = frame != nil
    view.addSubview(subview)
    return subview
  }

  func commit() { World.current?.commit() }

  func wait(_ seconds: Double) {
    commit()
    VirtualClock.shared.advance(to: VirtualClock.shared.now + seconds)
    commit()
  }

  func didLaunchSpring(at velocity: CGFloat) {}
  func didChangeState(_ number: Int, from old: _OutputValue, to new: _OutputValue, animated: Bool) {}

  func didChange(_ aspect: LayerAspect, of layer: CALayer, animated: Bool) {
    changes.append(animated ? "animated \(aspect)" : "\(aspect)")
  }

  func didCall(_ name: StaticString, arguments: (_OutputSink) -> Void) {}
  func answer() -> Bool { true }
  func didSchedule(timer: Int) { timerCount += 1 }
  func willFire(timer: Int) {}
  func didFire(timer: Int) {}
  func willDeliver(_ phase: UITouch.Phase, to recognizer: UIGestureRecognizer) {}
  func didDeliver(_ phase: UITouch.Phase, to recognizer: UIGestureRecognizer, fingers: Int) {}
  func didAssign(
    _ recognizer: UIGestureRecognizer, from: UIGestureRecognizer.State, to: UIGestureRecognizer.State
  ) {}
  func didImposeState(on recognizer: UIGestureRecognizer) {}
  func willSendAction(_ recognizer: UIGestureRecognizer) {}
  func didSendAction(_ recognizer: UIGestureRecognizer) {}
  func willReset(_ recognizer: UIGestureRecognizer) {}
  func didReset() {}
  func didIgnoreAllTouches(_ recognizer: UIGestureRecognizer) {}
  func didWait(_ recognizer: UIGestureRecognizer, for other: UIGestureRecognizer) {}
  func willDeliver(_ phase: UITouch.Phase, to responder: UIResponder) {}
  func didDeliver(_ phase: UITouch.Phase, to responder: UIResponder, fingers: Int) {}
}

func rect(_ x: CGFloat, _ y: CGFloat, _ width: CGFloat, _ height: CGFloat) -> CGRect {
  CGRect(x: x, y: y, width: width, height: height)
}
