/// Shows one page in the middle of a paging scroll view that is three pages long. A drag brings in the neighbour
/// that the data source gives, and whichever page it ends on is moved back to the middle.
open class UIPageViewController: UIViewController {
  weak open var delegate: (any UIPageViewControllerDelegate)?
  weak open var dataSource: (any UIPageViewControllerDataSource)?
  public let transitionStyle: TransitionStyle
  public let navigationOrientation: NavigationOrientation

  private lazy var pager: Pager = Pager(owner: self)

  public init(
    transitionStyle style: TransitionStyle, navigationOrientation: NavigationOrientation,
    options: [OptionsKey: Any]? = nil
  ) {
    transitionStyle = style
    self.navigationOrientation = navigationOrientation
    super.init(nibName: nil, bundle: nil)
  }

  public override convenience init(nibName nibNameOrNil: String?, bundle nibBundleOrNil: Bundle?) {
    self.init(transitionStyle: .pageCurl, navigationOrientation: .horizontal)
  }

  public required init?(coder: NSCoder) {
    transitionStyle = coder.nibElement["transitionStyle"] == "scroll" ? .scroll : .pageCurl
    navigationOrientation = coder.nibElement["navigationOrientation"] == "vertical" ? .vertical : .horizontal
    super.init(coder: coder)
  }

  open var viewControllers: [UIViewController]? { pager.current.map { [$0] } ?? [] }
  open var gestureRecognizers: [UIGestureRecognizer] { [] }

  open override func loadView() {
    super.loadView()
    view.fill(with: pager)
  }

  /// The page is changed at once, and an animated change completes later.
  open func setViewControllers(
    _ viewControllers: [UIViewController]?, direction: NavigationDirection, animated: Bool,
    completion: ((Bool) -> Void)? = nil
  ) {
    loadViewIfNeeded()
    pager.show(viewControllers?.first)
    guard let completion else { return }
    guard animated else { return completion(true) }
    VirtualClock.shared.schedule(after: ScrollPhysics.animationDuration) { completion(true) }
  }
}

private final class Pager: UIScrollView, UIScrollViewDelegate {
  private(set) var current: UIViewController?
  private weak var owner: UIPageViewController?
  /// What the data source has answered for the page before (-1) and the page after (1).
  private var neighbours: [Int: UIViewController?] = [:]
  /// The side whose page the delegate was last told of.
  private var pendingSide: Int?
  private var laidOutSize: CGSize = .zero
  private let isHorizontal: Bool

  init(owner: UIPageViewController) {
    self.owner = owner
    isHorizontal = owner.navigationOrientation == .horizontal
    super.init(frame: .zero)
    container = self
    isPagingEnabled = true
    contentInsetAdjustmentBehavior = .never
    alwaysBounceHorizontal = isHorizontal
    alwaysBounceVertical = !isHorizontal
  }

  required init?(coder: NSCoder) { nil }

  /// From one page to the next.
  private var stride: CGPoint {
    isHorizontal ? CGPoint(x: bounds.width, y: 0) : CGPoint(x: 0, y: bounds.height)
  }

  /// How many pages the content is from the middle one.
  private var progress: CGFloat {
    (isHorizontal ? contentOffset.x : contentOffset.y) / max(1, stride.magnitude) - 1
  }

  func show(_ page: UIViewController?) {
    current = page
    neighbours = [:]
    pendingSide = nil
    owner?.setContained(page.map { [$0] } ?? [])
    recentre()
  }

  override func layoutSubviews() {
    if bounds.size != laidOutSize { recentre() }
  }

  override func gestureRecognizerShouldBegin(_ gestureRecognizer: UIGestureRecognizer) -> Bool {
    gestureRecognizer !== panGestureRecognizer || owner?.dataSource != nil
  }

  private func recentre() {
    laidOutSize = bounds.size
    World.reportingAsAnimated {
      contentInset = .zero
      contentSize = CGSize(width: bounds.width + 2 * stride.x, height: bounds.height + 2 * stride.y)
      setContentOffset(stride, animated: false)
      if let current { place(current, at: 0) }
    }
  }

  private func place(_ page: UIViewController, at side: Int) {
    page.view.autoresizingMask = []
    page.view.frame = CGRect(origin: stride.times(CGFloat(side + 1)), size: bounds.size)
    if page.view.superview !== self { addSubview(page.view) }
  }

  func scrollViewDidScroll(_ scrollView: UIScrollView) {
    let side = progress < 0 ? -1 : 1
    guard isDragging, progress != 0, side != pendingSide, let owner, let page = neighbour(at: side) else {
      return
    }
    pendingSide = side
    owner.delegate?.pageViewController(owner, willTransitionTo: [page])
  }

  func scrollViewDidEndDragging(_ scrollView: UIScrollView, willDecelerate decelerate: Bool) {
    if !decelerate { settle() }
  }

  /// A finger may have stopped the page on its way.
  func scrollViewDidEndDecelerating(_ scrollView: UIScrollView) { if !isTracking { settle() } }

  private func neighbour(at side: Int) -> UIViewController? {
    if let known = neighbours[side] { return known }
    guard let owner, let current, let source = owner.dataSource else { return nil }
    let page =
      side < 0
      ? source.pageViewController(owner, viewControllerBefore: current)
      : source.pageViewController(owner, viewControllerAfter: current)
    neighbours[side] = .some(page)
    guard let page else {
      // An inset that takes the page's room away makes the content bounce there.
      let room = stride.times(-1)
      if side < 0 {
        contentInset = UIEdgeInsets(
          top: room.y, left: room.x, bottom: contentInset.bottom, right: contentInset.right)
      } else {
        contentInset = UIEdgeInsets(
          top: contentInset.top, left: contentInset.left, bottom: room.y, right: room.x)
      }
      return nil
    }
    owner.setContained(owner.contained + [page])
    place(page, at: side)
    return page
  }

  private func settle() {
    guard pendingSide != nil, let owner, let previous = current else { return }
    let arrived = neighbours[Int(progress.rounded())] ?? nil
    show(arrived ?? previous)
    owner.delegate?.pageViewController(
      owner, didFinishAnimating: true, previousViewControllers: [previous],
      transitionCompleted: arrived != nil)
  }
}
