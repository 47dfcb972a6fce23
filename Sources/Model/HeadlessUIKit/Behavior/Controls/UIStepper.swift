/// A lift in its left half steps down, and one in its right half steps up. Holding it repeats the step.
open class UIStepper: UIControl {
  private static let size: CGSize = CGSize(width: 94, height: 32)
  /// Seconds from the landing to a held finger's first step, and between its steps.
  private static let repeatInterval: TimeInterval = 0.5

  open var minimumValue: Double = 0
  open var maximumValue: Double = 100
  open var stepValue: Double = 1
  open var wraps: Bool = false
  open var autorepeat: Bool = true
  open var isContinuous: Bool = true

  private var unclampedValue: Double = 0
  private var repeater: Alarm?
  private var hasRepeated: Bool = false
  /// Whether a step has changed the value since the targets last heard of it.
  private var owesValue: Bool = false

  public override init(frame: CGRect) {
    super.init(frame: frame.isEmpty ? CGRect(origin: frame.origin, size: Self.size) : frame)
  }

  public required init?(coder: NSCoder) { super.init(coder: coder) }

  open var value: Double {
    get { min(max(unclampedValue, minimumValue), maximumValue) }
    set { unclampedValue = newValue }
  }

  open override var intrinsicContentSize: CGSize { Self.size }

  open override func gestureRecognizerShouldBegin(_ gestureRecognizer: UIGestureRecognizer) -> Bool {
    !keepsTap(from: gestureRecognizer)
  }

  open override func beginTracking(_ touch: UITouch, with event: UIEvent?) -> Bool {
    hasRepeated = false
    repeater.take()?.cancel()
    guard autorepeat else { return true }
    repeater = VirtualClock.shared.schedule(after: Self.repeatInterval, every: Self.repeatInterval) {
      [self] in
      // An override may have ended the tracking and skipped `super`.
      guard isTracking else { return endSteps(with: nil) }
      guard isEnabled, isTouchInside else { return }
      hasRepeated = true
      step(toward: touch)
      if isContinuous { sendOwedValue(with: nil) }
    }
    return true
  }

  open override func endTracking(_ touch: UITouch?, with event: UIEvent?) {
    super.endTracking(touch, with: event)
    if let touch, isTouchInside, !hasRepeated { step(toward: touch) }
    endSteps(with: event)
  }

  open override func cancelTracking(with event: UIEvent?) {
    super.cancelTracking(with: event)
    endSteps(with: event)
  }

  private func step(toward touch: UITouch) {
    let before = value
    var wanted = before + (touch.location(in: self).x < bounds.midX ? -stepValue : stepValue)
    if wraps, wanted > maximumValue { wanted = minimumValue }
    if wraps, wanted < minimumValue { wanted = maximumValue }
    value = wanted
    if value != before { owesValue = true }
  }

  private func endSteps(with event: UIEvent?) {
    repeater.take()?.cancel()
    sendOwedValue(with: event)
  }

  private func sendOwedValue(with event: UIEvent?) {
    guard owesValue else { return }
    owesValue = false
    sendValueChanged(with: event)
  }

  open override func _readOutputs(into sink: _OutputSink) {
    super._readOutputs(into: sink)
    sink.put("value", value)
  }
}
