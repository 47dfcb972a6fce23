/// Only a finger that lands on the thumb moves it.
open class UISlider: UIControl {
  /// Points.
  private static let thumbWidth: CGFloat = 31
  private static let trackHeight: CGFloat = 4

  open var minimumValue: Float = 0 {
    didSet {
      if maximumValue < minimumValue { maximumValue = minimumValue }
      store(position)
    }
  }
  open var maximumValue: Float = 1 {
    didSet {
      if minimumValue > maximumValue { minimumValue = maximumValue }
      store(position)
    }
  }
  open var isContinuous: Bool = true
  open var minimumValueImage: UIImage?
  open var maximumValueImage: UIImage?
  open var minimumTrackTintColor: UIColor?
  open var maximumTrackTintColor: UIColor?
  open var thumbTintColor: UIColor?

  private var position: Float = 0
  private var thumbImages: ValuesByState<UIImage> = ValuesByState()
  /// Where along the slider the thumb and the finger were when it landed.
  private var grab: (thumb: CGFloat, finger: CGFloat) = (0, 0)

  open var value: Float {
    get { position }
    set { store(newValue) }
  }

  open var currentThumbImage: UIImage? { thumbImages[state] }

  open func setValue(_ value: Float, animated: Bool) { store(value) }
  open func thumbImage(for state: State) -> UIImage? { thumbImages[state] }
  open func setThumbImage(_ image: UIImage?, for state: State) { thumbImages[state] = image }
  open func setMinimumTrackImage(_ image: UIImage?, for state: State) {}
  open func setMaximumTrackImage(_ image: UIImage?, for state: State) {}

  open func trackRect(forBounds bounds: CGRect) -> CGRect {
    CGRect(
      x: bounds.minX, y: bounds.midY - Self.trackHeight / 2, width: bounds.width, height: Self.trackHeight)
  }

  open func thumbRect(forBounds bounds: CGRect, trackRect rect: CGRect, value: Float) -> CGRect {
    let range = maximumValue - minimumValue
    let share = range > 0 ? CGFloat((value - minimumValue) / range) : 0
    let width = Self.thumbWidth
    return CGRect(
      x: rect.minX + (isMirrored ? 1 - share : share) * (rect.width - width), y: rect.midY - width / 2,
      width: width, height: width)
  }

  open override var intrinsicContentSize: CGSize {
    CGSize(width: UIView.noIntrinsicMetric, height: Self.thumbWidth)
  }

  open override func gestureRecognizerShouldBegin(_ gestureRecognizer: UIGestureRecognizer) -> Bool {
    !keepsDrag(from: gestureRecognizer, startingAt: isTracking ? grab.thumb : thumbCentre(at: position))
  }

  open override func beginTracking(_ touch: UITouch, with event: UIEvent?) -> Bool {
    grab = (thumbCentre(at: position), touch.location(in: self).x)
    return abs(grab.finger - grab.thumb) <= Thresholds.thumbRadius
  }

  open override func continueTracking(_ touch: UITouch, with event: UIEvent?) -> Bool {
    let start = thumbCentre(at: minimumValue)
    let length = thumbCentre(at: maximumValue) - start
    guard isMirrored ? length < 0 : length > 0 else { return true }
    let thumb = grab.thumb + touch.location(in: self).x - grab.finger
    let before = position
    let wanted = minimumValue + Float((thumb - start) / length) * (maximumValue - minimumValue)
    setValue(clamped(wanted), animated: false)
    if isContinuous, position != before { sendValueChanged(with: event) }
    return true
  }

  open override func endTracking(_ touch: UITouch?, with event: UIEvent?) {
    super.endTracking(touch, with: event)
    sendValueChanged(with: event)
  }

  open override func _readOutputs(into sink: _OutputSink) {
    super._readOutputs(into: sink)
    sink.put("value", position)
  }

  private func store(_ value: Float) { position = clamped(value) }

  private func clamped(_ value: Float) -> Float { min(max(value, minimumValue), maximumValue) }

  private func thumbCentre(at value: Float) -> CGFloat {
    thumbRect(forBounds: bounds, trackRect: trackRect(forBounds: bounds), value: value).midX
  }
}
