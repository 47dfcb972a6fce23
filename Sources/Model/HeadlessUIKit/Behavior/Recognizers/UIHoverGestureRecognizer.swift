/// No pointer ever hovers, so it takes no touch and never begins.
open class UIHoverGestureRecognizer: UIGestureRecognizer {
  open var zOffset: CGFloat { 0 }

  open override func shouldReceive(_ event: UIEvent) -> Bool { false }

  override var isBuiltIn: Bool { true }
}
