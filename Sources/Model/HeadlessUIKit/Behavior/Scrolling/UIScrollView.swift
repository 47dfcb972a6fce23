/// Shows part of its content, and moves it by the origin of its bounds. `Scroller` and `Zoomer` do the moving.
open class UIScrollView: UIView {
  weak open var delegate: (any UIScrollViewDelegate)? {
    didSet { noteValueChange("delegate", from: oldValue, to: delegate) }
  }
  open var bounces: Bool = true
  open var alwaysBounceVertical: Bool = false
  open var alwaysBounceHorizontal: Bool = false
  open var isPagingEnabled: Bool = false
  open var isDirectionalLockEnabled: Bool = false
  open var decelerationRate: DecelerationRate = .normal
  open var delaysContentTouches: Bool = true
  open var canCancelContentTouches: Bool = true
  open var bouncesZoom: Bool = true
  open var minimumZoomScale: CGFloat = 1 { didSet { zoomer.updatePinch() } }
  open var maximumZoomScale: CGFloat = 1 { didSet { zoomer.updatePinch() } }

  // These change nothing in the model.
  open var scrollsToTop: Bool = true
  open var showsVerticalScrollIndicator: Bool = true
  open var showsHorizontalScrollIndicator: Bool = true
  open var automaticallyAdjustsScrollIndicatorInsets: Bool = true
  open var scrollIndicatorInsets: UIEdgeInsets = .zero
  open var verticalScrollIndicatorInsets: UIEdgeInsets = .zero
  open var horizontalScrollIndicatorInsets: UIEdgeInsets = .zero
  open var indicatorStyle: IndicatorStyle = .default
  open var keyboardDismissMode: KeyboardDismissMode = .none
  open var refreshControl: UIRefreshControl?

  /// A container of the model's own hears what the delegate does, and leaves `delegate` to the app.
  weak final var container: (any UIScrollViewDelegate)?
  final lazy var scroller: Scroller = Scroller(self)
  final lazy var zoomer: Zoomer = Zoomer(self)
  /// The adjusted inset as the delegate last heard of it.
  private var knownInset: UIEdgeInsets = .zero

  public override init(frame: CGRect) {
    super.init(frame: frame)
    startScrolling()
  }

  public required init?(coder: NSCoder) { super.init(coder: coder) }

  override func willDecode() { startScrolling() }

  private func startScrolling() {
    clipsToBounds = true
    isMultipleTouchEnabled = true
    addGestureRecognizer(scroller.pan)
  }

  // MARK: Content

  open var contentOffset: CGPoint {
    get { bounds.origin }
    set {
      let old = bounds.origin
      guard newValue != old else { return }
      bounds.origin = newValue
      noteValueChange("contentOffset", from: old, to: newValue)
      notify { $0.scrollViewDidScroll(self) }
    }
  }

  open var contentSize: CGSize = .zero {
    didSet {
      guard contentSize != oldValue else { return }
      noteValueChange("contentSize", from: oldValue, to: contentSize)
      followInset()
      keepOffsetInRange()
    }
  }

  open var contentInset: UIEdgeInsets = .zero {
    didSet {
      noteValueChange("contentInset", from: oldValue, to: contentInset)
      followInset()
    }
  }

  open var contentInsetAdjustmentBehavior: ContentInsetAdjustmentBehavior = .automatic {
    didSet { followInset() }
  }

  open var adjustedContentInset: UIEdgeInsets {
    var inset = contentInset
    guard contentInsetAdjustmentBehavior != .never else { return inset }
    let safe = safeAreaInsets
    let isAlways = contentInsetAdjustmentBehavior == .always
    if isAlways || alwaysBounceVertical || contentSize.height > bounds.height || isAdjustedForBars {
      inset.top += safe.top
      inset.bottom += safe.bottom
    }
    if isAlways || alwaysBounceHorizontal || contentSize.width > bounds.width {
      inset.left += safe.left
      inset.right += safe.right
    }
    return inset
  }

  /// Whether `.automatic` takes it for the content of a controller in a navigation or tab bar controller. That is the
  /// controller's view, or the first subview of the first subview, and so on.
  private var isAdjustedForBars: Bool {
    guard contentInsetAdjustmentBehavior == .automatic,
      let top = lineage.first(where: { $0.controller != nil || $0.parent?.children.first !== $0 }),
      let owner = top.controller as? UIViewController, owner.automaticallyAdjustsScrollViewInsets
    else { return false }
    return owner.navigationController != nil || owner.tabBarController != nil
  }

  open var visibleSize: CGSize { bounds.size }

  open override var frame: CGRect {
    didSet {
      guard frame.size != oldValue.size else { return }
      followInset()
      keepOffsetInRange()
    }
  }

  open func adjustedContentInsetDidChange() {}

  open override func safeAreaInsetsDidChange() {
    super.safeAreaInsetsDidChange()
    followInset()
  }

  /// In a window, content that rests at its start stays there as the inset changes.
  private func followInset() {
    let old = knownInset
    knownInset = adjustedContentInset
    guard knownInset != old else { return }
    if isIdle {
      var offset = contentOffset
      if enclosingWindow != nil {
        if offset.x == -old.left { offset.x = 0 - knownInset.left }
        if offset.y == -old.top { offset.y = 0 - knownInset.top }
      }
      // When the insets change is a guess, so no check may take this for a leap.
      World.reportingAsAnimated { contentOffset = clamped(offset) }
    }
    adjustedContentInsetDidChange()
    notify { $0.scrollViewDidChangeAdjustedContentInset(self) }
  }

  private func keepOffsetInRange() { if isIdle { contentOffset = clamped(contentOffset) } }

  private var isIdle: Bool { scroller.activity == .idle && !zoomer.isChangingScale && !zoomer.isPinching }

  // MARK: Scrolling

  open var panGestureRecognizer: UIPanGestureRecognizer { scroller.pan }
  open var isTracking: Bool { scroller.pan.hasFingers }
  /// It stays true while the content coasts.
  open var isDragging: Bool { scroller.activity == .dragging || scroller.activity == .coasting }
  open var isDecelerating: Bool { scroller.isDecelerating }

  open var isScrollEnabled: Bool = true {
    didSet {
      guard isScrollEnabled != oldValue else { return }
      layer.noteChange(.interaction)
      scroller.pan.isEnabled = isScrollEnabled
    }
  }

  open func setContentOffset(_ contentOffset: CGPoint, animated: Bool) {
    scroller.scroll(to: contentOffset, animated: animated && window != nil)
  }

  open func scrollRectToVisible(_ rect: CGRect, animated: Bool) {
    let visible = bounds.inset(by: adjustedContentInset)
    let shift = CGPoint(
      x: min(rect.minX - visible.minX, max(0, rect.maxX - visible.maxX)),
      y: min(rect.minY - visible.minY, max(0, rect.maxY - visible.maxY)))
    if shift != .zero { setContentOffset(clamped(contentOffset.plus(shift)), animated: animated) }
  }

  open func flashScrollIndicators() {}

  open func touchesShouldBegin(_ touches: Set<UITouch>, with event: UIEvent?, in view: UIView) -> Bool {
    true
  }
  open func touchesShouldCancel(in view: UIView) -> Bool { !(view is UIControl) }

  // MARK: Zooming

  open var pinchGestureRecognizer: UIPinchGestureRecognizer? { zoomer.pinch }
  open var isZooming: Bool { zoomer.isPinching }
  open var isZoomBouncing: Bool { zoomer.isBouncing }

  open var zoomScale: CGFloat {
    get { zoomer.scale }
    set { zoomer.zoom(to: newValue, centre: nil, animated: false) }
  }

  open func setZoomScale(_ scale: CGFloat, animated: Bool) {
    zoomer.zoom(to: scale, centre: nil, animated: animated)
  }

  open func zoom(to rect: CGRect, animated: Bool) {
    let scale = min(bounds.width / rect.width, bounds.height / rect.height)
    zoomer.zoom(to: scale, centre: CGPoint(x: rect.midX, y: rect.midY), animated: animated)
  }

  // MARK: For the scroller and the zoomer

  final var axes: (x: ScrollAxis, y: ScrollAxis) {
    let inset = adjustedContentInset
    let horizontal = ScrollAxis(
      content: contentSize.width, length: bounds.width, insets: (inset.left, inset.right), bounces: bounces,
      alwaysBounces: alwaysBounceHorizontal)
    let vertical = ScrollAxis(
      content: contentSize.height, length: bounds.height, insets: (inset.top, inset.bottom), bounces: bounces,
      alwaysBounces: alwaysBounceVertical)
    return (horizontal, vertical)
  }

  final func clamped(_ offset: CGPoint) -> CGPoint {
    let axes = axes
    return CGPoint(x: axes.x.clamped(offset.x), y: axes.y.clamped(offset.y))
  }

  final func notify(_ message: (any UIScrollViewDelegate) -> Void) {
    if let container { message(container) }
    if let delegate { message(delegate) }
  }
}

/// It is never pulled.
open class UIRefreshControl: UIControl {
  open private(set) var isRefreshing: Bool = false
  open var attributedTitle: NSAttributedString?

  open func beginRefreshing() { isRefreshing = true }
  open func endRefreshing() { isRefreshing = false }
}
