/// Its segments are equally wide, and a lift selects the one under the finger.
open class UISegmentedControl: UIControl {
  private struct Segment {
    var title: String?
    var image: UIImage?
    var isEnabled: Bool = true
  }

  /// Points.
  private static let segmentSize: CGSize = CGSize(width: 60, height: 32)

  open class var noSegment: Int { -1 }

  open var selectedSegmentIndex: Int = UISegmentedControl.noSegment
  open var selectedSegmentTintColor: UIColor?
  open var isMomentary: Bool = false
  open var apportionsSegmentWidthsByContent: Bool = false

  private var segments: [Segment] = [] { didSet { invalidateIntrinsicContentSize() } }

  public override init(frame: CGRect) { super.init(frame: frame) }

  public init(items: [Any]?) {
    segments = (items ?? []).map { Segment(title: $0 as? String, image: $0 as? UIImage) }
    super.init(frame: .zero)
    frame.size = intrinsicContentSize
  }

  public required init?(coder: NSCoder) { super.init(coder: coder) }

  open var numberOfSegments: Int { segments.count }

  open func insertSegment(withTitle title: String?, at segment: Int, animated: Bool) {
    segments.insert(Segment(title: title), at: min(segment, segments.count))
  }

  open func insertSegment(with image: UIImage?, at segment: Int, animated: Bool) {
    segments.insert(Segment(image: image), at: min(segment, segments.count))
  }

  open func removeSegment(at segment: Int, animated: Bool) {
    guard segments.indices.contains(segment) else { return }
    segments.remove(at: segment)
    if selectedSegmentIndex == segment { selectedSegmentIndex = Self.noSegment }
    if selectedSegmentIndex > segment { selectedSegmentIndex -= 1 }
  }

  open func removeAllSegments() {
    segments = []
    selectedSegmentIndex = Self.noSegment
  }

  open func titleForSegment(at segment: Int) -> String? { segments[segment].title }
  open func imageForSegment(at segment: Int) -> UIImage? { segments[segment].image }
  open func isEnabledForSegment(at segment: Int) -> Bool { segments[segment].isEnabled }
  open func setTitle(_ title: String?, forSegmentAt segment: Int) { segments[segment].title = title }
  open func setImage(_ image: UIImage?, forSegmentAt segment: Int) { segments[segment].image = image }
  open func setEnabled(_ enabled: Bool, forSegmentAt segment: Int) { segments[segment].isEnabled = enabled }
  open func setTitleTextAttributes(_ attributes: [NSAttributedString.Key: Any]?, for state: State) {}

  open override var intrinsicContentSize: CGSize {
    CGSize(width: Self.segmentSize.width * CGFloat(segments.count), height: Self.segmentSize.height)
  }

  open override func gestureRecognizerShouldBegin(_ gestureRecognizer: UIGestureRecognizer) -> Bool {
    !keepsTap(from: gestureRecognizer)
  }

  open override func endTracking(_ touch: UITouch?, with event: UIEvent?) {
    super.endTracking(touch, with: event)
    guard let point = touch?.location(in: self), bounds.contains(point) else { return }
    let index = Int((point.x - bounds.minX) / bounds.width * CGFloat(segments.count))
    guard segments.indices.contains(index), segments[index].isEnabled, index != selectedSegmentIndex else {
      return
    }
    selectedSegmentIndex = index
    sendValueChanged(with: event)
    if isMomentary { selectedSegmentIndex = Self.noSegment }
  }

  open override func _readOutputs(into sink: _OutputSink) {
    super._readOutputs(into: sink)
    sink.put("selectedSegmentIndex", selectedSegmentIndex)
  }
}
