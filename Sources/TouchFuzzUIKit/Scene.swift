import HeadlessUIKit
import TouchTraces

/// A view in a window, and the recognizers under test.
@MainActor
public final class Scene {
  public let view: UIView
  let window: UIWindow

  init(device: Device, view frame: Frame) {
    let screen = CGRect(x: 0, y: 0, width: device.width, height: device.height)
    (UIScreen.main.bounds, UIScreen.main.scale) = (screen, CGFloat(device.scale))
    window = UIWindow(frame: screen)
    // In an app, a view controller's view lies between any view and its window.
    let root = UIView(frame: screen)
    view = UIView(frame: CGRect(x: frame.x, y: frame.y, width: frame.width, height: frame.height))
    window.addSubview(root)
    root.addSubview(view)
  }

  /// Adds `recognizer` to the scene's view, unless it is on a view already.
  @discardableResult
  public func add<Recognizer: UIGestureRecognizer>(_ recognizer: Recognizer) -> Recognizer {
    if recognizer.view == nil { view.addGestureRecognizer(recognizer) }
    return recognizer
  }
}
