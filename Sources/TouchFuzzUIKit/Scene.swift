/// A view in a window, the recognizers under test, and the values to watch.
@MainActor
public final class Scene {
  public let view: UIView
  /// A target and an action that do nothing, for an initializer that needs them.
  public let target: NSObject = NSObject()
  public let action: Selector = Selector("action")

  /// Set it if the view moves with the finger in your app. That makes `frame-dependent` an error.
  public var scrolls: Bool = false

  let window: UIWindow
  private(set) var observations: [(output: Output, read: @MainActor () -> Point)] = []
  /// Recognizers with no UIKit in them, whose timers change their state unannounced.
  var polled: [@MainActor () -> Void] = []

  init(device: Device, size: CGSize) {
    let screen = CGRect(x: 0, y: 0, width: device.width, height: device.height)
    (UIScreen.main.bounds, UIScreen.main.scale) = (screen, CGFloat(device.scale))
    window = UIWindow(frame: screen)
    // In an app, a view controller's view lies between any view and its window.
    let root = UIView(frame: screen)
    view = UIView(frame: CGRect(origin: .zero, size: size))
    window.addSubview(root)
    root.addSubview(view)
  }

  /// Adds `recognizer` to the scene's view, unless it is on a view already.
  @discardableResult
  public func add<Recognizer: UIGestureRecognizer>(_ recognizer: Recognizer) -> Recognizer {
    if recognizer.view == nil { view.addGestureRecognizer(recognizer) }
    return recognizer
  }

  /// Makes a value an output. It is read after the handlers of every action, and `role` tells the checks
  /// what it means.
  public func observe(_ name: String, as role: OutputRole? = nil, _ read: @escaping @MainActor () -> CGFloat)
  {
    observe(name, role, isScalar: true) { Point(x: read(), y: 0) }
  }

  public func observe(_ name: String, as role: OutputRole? = nil, _ read: @escaping @MainActor () -> CGPoint)
  {
    observe(name, role, isScalar: false) {
      let point = read()
      return Point(x: point.x, y: point.y)
    }
  }

  public func observe(_ name: String, as role: OutputRole? = nil, _ read: @escaping @MainActor () -> CGVector)
  {
    observe(name, role, isScalar: false) {
      let vector = read()
      return Point(x: vector.dx, y: vector.dy)
    }
  }

  public func observe(_ name: String, as role: OutputRole? = nil, _ read: @escaping @MainActor () -> Point) {
    observe(name, role, isScalar: false, read)
  }

  private func observe(
    _ name: String, _ role: OutputRole?, isScalar: Bool, _ read: @escaping @MainActor () -> Point
  ) {
    observations.append((Output(name: name, recognizer: nil, isScalar: isScalar, role: role), read))
  }

  /// The closures hold what holds the scene.
  func clear() { (observations, polled) = ([], []) }
}
