// On iOS any class from Objective-C can be made from its type. Swift alone only allows that through a required
// initializer, though every designated one is dispatched in the same way. These classes lend their `required`.

open class _ObjectMadeByType: NSObject {
  public required override init() {}
}

open class _ViewMadeByType: UIView {
  public required override init(frame: CGRect) { super.init(frame: frame) }
  public required init?(coder: NSCoder) { nil }
}

open class _RecognizerMadeByType: UIGestureRecognizer {
  public required override init(target: Any?, action: Selector?) {
    super.init(target: target, action: action)
  }
}

@MainActor
func newRecognizer(_ type: UIGestureRecognizer.Type) -> UIGestureRecognizer {
  unsafeBitCast(type, to: _RecognizerMadeByType.Type.self).init(target: nil, action: nil)
}

/// Stands for `T()`.
public func _touchFuzzNew<Object: NSObject>(_ type: Object.Type) -> Object {
  unsafeDowncast(unsafeBitCast(type, to: _ObjectMadeByType.Type.self).init() as NSObject, to: Object.self)
}

/// Stands for `T(frame:)`.
@preconcurrency @MainActor
public func _touchFuzzNew<View: UIView>(_ type: View.Type, frame: CGRect) -> View {
  unsafeDowncast(
    unsafeBitCast(type, to: _ViewMadeByType.Type.self).init(frame: frame) as UIView, to: View.self)
}
