/// Swift has no optional requirements here, so each has UIKit's default instead.
@preconcurrency @MainActor
public protocol UIGestureRecognizerDelegate: AnyObject {
  func gestureRecognizerShouldBegin(_ gestureRecognizer: UIGestureRecognizer) -> Bool
  func gestureRecognizer(
    _ gestureRecognizer: UIGestureRecognizer, shouldRecognizeSimultaneouslyWith other: UIGestureRecognizer
  ) -> Bool
  func gestureRecognizer(
    _ gestureRecognizer: UIGestureRecognizer, shouldRequireFailureOf other: UIGestureRecognizer
  ) -> Bool
  func gestureRecognizer(
    _ gestureRecognizer: UIGestureRecognizer, shouldBeRequiredToFailBy other: UIGestureRecognizer
  ) -> Bool
  func gestureRecognizer(_ gestureRecognizer: UIGestureRecognizer, shouldReceive touch: UITouch) -> Bool
  func gestureRecognizer(_ gestureRecognizer: UIGestureRecognizer, shouldReceive event: UIEvent) -> Bool
}

extension UIGestureRecognizerDelegate {
  public func gestureRecognizerShouldBegin(_ gestureRecognizer: UIGestureRecognizer) -> Bool {
    forwardee(of: "gestureRecognizerShouldBegin:")?.gestureRecognizerShouldBegin(gestureRecognizer) ?? true
  }

  public func gestureRecognizer(
    _ gestureRecognizer: UIGestureRecognizer, shouldRecognizeSimultaneouslyWith other: UIGestureRecognizer
  ) -> Bool {
    forwardee(of: "gestureRecognizer:shouldRecognizeSimultaneouslyWith:")?.gestureRecognizer(
      gestureRecognizer, shouldRecognizeSimultaneouslyWith: other) ?? false
  }

  public func gestureRecognizer(
    _ gestureRecognizer: UIGestureRecognizer, shouldRequireFailureOf other: UIGestureRecognizer
  ) -> Bool {
    forwardee(of: "gestureRecognizer:shouldRequireFailureOf:")?.gestureRecognizer(
      gestureRecognizer, shouldRequireFailureOf: other) ?? false
  }

  public func gestureRecognizer(
    _ gestureRecognizer: UIGestureRecognizer, shouldBeRequiredToFailBy other: UIGestureRecognizer
  ) -> Bool {
    forwardee(of: "gestureRecognizer:shouldBeRequiredToFailBy:")?.gestureRecognizer(
      gestureRecognizer, shouldBeRequiredToFailBy: other) ?? false
  }

  public func gestureRecognizer(_ gestureRecognizer: UIGestureRecognizer, shouldReceive touch: UITouch)
    -> Bool
  {
    forwardee(of: "gestureRecognizer:shouldReceive:")?.gestureRecognizer(
      gestureRecognizer, shouldReceive: touch) ?? true
  }

  public func gestureRecognizer(_ gestureRecognizer: UIGestureRecognizer, shouldReceive event: UIEvent)
    -> Bool
  {
    forwardee(of: "gestureRecognizer:shouldReceive:")?.gestureRecognizer(
      gestureRecognizer, shouldReceive: event) ?? true
  }

  @_disfavoredOverload
  public func responds(to selector: Selector!) -> Bool {
    (self as? NSObject)?.responds(to: selector) ?? false
  }

  /// The object that answers in this one's place, if it is a proxy.
  private func forwardee(of method: String) -> (any UIGestureRecognizerDelegate)? {
    let target = (self as? NSObject)?.forwardingTarget(
      for: Selector(method, _of: (any UIGestureRecognizerDelegate).self))
    return (target as? any UIGestureRecognizerDelegate).flatMap { $0 === self ? nil : $0 }
  }
}
