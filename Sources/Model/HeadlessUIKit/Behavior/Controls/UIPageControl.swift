/// A lift in its left half goes back a page, and one in its right half goes on.
open class UIPageControl: UIControl {
  /// Points for each dot, with its margins.
  private static let dotSize: CGSize = CGSize(width: 18, height: 26)

  open var numberOfPages: Int = 0 { didSet { invalidateIntrinsicContentSize() } }
  open var hidesForSinglePage: Bool = false
  open var pageIndicatorTintColor: UIColor?
  open var currentPageIndicatorTintColor: UIColor?

  private var unclampedPage: Int = 0

  open var currentPage: Int {
    get { max(0, min(unclampedPage, numberOfPages - 1)) }
    set { unclampedPage = newValue }
  }

  open func size(forNumberOfPages pageCount: Int) -> CGSize {
    CGSize(width: Self.dotSize.width * CGFloat(pageCount), height: Self.dotSize.height)
  }

  open override var intrinsicContentSize: CGSize { size(forNumberOfPages: numberOfPages) }

  open override func gestureRecognizerShouldBegin(_ gestureRecognizer: UIGestureRecognizer) -> Bool {
    !keepsTap(from: gestureRecognizer)
  }

  open override func endTracking(_ touch: UITouch?, with event: UIEvent?) {
    super.endTracking(touch, with: event)
    guard let touch, isTouchInside else { return }
    let before = currentPage
    currentPage = before + (touch.location(in: self).x < bounds.midX ? -1 : 1)
    if currentPage != before { sendValueChanged(with: event) }
  }

  open override func _readOutputs(into sink: _OutputSink) {
    super._readOutputs(into: sink)
    sink.put("currentPage", currentPage)
  }
}
