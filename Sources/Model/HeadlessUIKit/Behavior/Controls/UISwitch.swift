/// Every lift turns it over.
open class UISwitch: UIControl {
  private static let size: CGSize = CGSize(width: 51, height: 31)
  /// How far across it the knob's centre is, as a share of the width.
  private static let knobWhenOff: CGFloat = 0.3

  open var isOn: Bool = false
  open var onTintColor: UIColor?
  open var thumbTintColor: UIColor?

  public override init(frame: CGRect) { super.init(frame: CGRect(origin: frame.origin, size: Self.size)) }

  public required init?(coder: NSCoder) { super.init(coder: coder) }

  open func setOn(_ on: Bool, animated: Bool) { isOn = on }

  open override var intrinsicContentSize: CGSize { Self.size }

  open override func gestureRecognizerShouldBegin(_ gestureRecognizer: UIGestureRecognizer) -> Bool {
    let knob = bounds.width * (isOn ? 1 - Self.knobWhenOff : Self.knobWhenOff)
    return !keepsTap(from: gestureRecognizer) && !keepsDrag(from: gestureRecognizer, startingAt: knob)
  }

  open override func endTracking(_ touch: UITouch?, with event: UIEvent?) {
    super.endTracking(touch, with: event)
    isOn.toggle()
    sendValueChanged(with: event)
  }

  open override func _readOutputs(into sink: _OutputSink) {
    super._readOutputs(into: sink)
    sink.put("isOn", isOn)
  }
}
