/// Keeps what a collection's layout said of the area round the bounds, so that most steps of a scroll ask it nothing.
@MainActor
final class CollectionViewport: UIScrollViewDelegate {
  private unowned let view: UICollectionView
  private var area: CGRect?
  private var placements: [ListPlacement] = []
  /// Indices into `placements`.
  private var lastInSight: [Int] = []
  /// The size of the bounds when the layout was last prepared.
  private(set) var preparedSize: CGSize?

  init(_ view: UICollectionView) { self.view = view }

  func prepare() -> CGSize {
    area = nil
    preparedSize = view.bounds.size
    view.collectionViewLayout.prepare()
    return view.collectionViewLayout.collectionViewContentSize
  }

  func visiblePlacements(isForced: Bool) -> [ListPlacement]? {
    let bounds = view.bounds
    guard !bounds.isEmpty else { return [] }
    let isNewArea = area?.contains(bounds) != true
    if isNewArea { load(pagesRound: bounds) }
    let inSight = placements.indices.filter { placements[$0].frame.intersects(bounds) }
    guard isForced || isNewArea || inSight != lastInSight else { return nil }
    lastInSight = inSight
    let visible = inSight.map { placements[$0] }
    guard let movement = view.list.movement, let position = movement.position else { return visible }
    let carried = view.collectionViewLayout.layoutAttributesForInteractivelyMovingItem(
      at: movement.path, withTargetPosition: position)
    return visible.filter { $0.element != .cell(at: movement.path) } + [carried].compactMap(Self.placement)
  }

  private func load(pagesRound bounds: CGRect) {
    let x = (bounds.minX / bounds.width).rounded(.down) * bounds.width
    let y = (bounds.minY / bounds.height).rounded(.down) * bounds.height
    let pages = CGRect(
      x: x, y: y, width: bounds.width * (x == bounds.minX ? 1 : 2),
      height: bounds.height * (y == bounds.minY ? 1 : 2))
    area = pages
    var seen: Set<ListElement> = []
    let all = view.collectionViewLayout.layoutAttributesForElements(in: pages) ?? []
    placements = all.filter { $0.frame.intersects(pages) && seen.insert($0.element).inserted }.compactMap(
      Self.placement)
  }

  /// A hidden element gets no view.
  private static func placement(_ attributes: UICollectionViewLayoutAttributes) -> ListPlacement? {
    let frame = attributes.frame
    guard !attributes.isHidden, frame.hasFiniteParts else { return nil }
    return ListPlacement(
      element: attributes.element, frame: frame, depth: attributes.zIndex, attributes: attributes.duplicate)
  }

  /// The layout chooses where a fling stops, before the delegate does.
  func scrollViewWillEndDragging(
    _ scrollView: UIScrollView, withVelocity velocity: CGPoint,
    targetContentOffset: UnsafeMutablePointer<CGPoint>
  ) {
    let target = view.collectionViewLayout.targetContentOffset(
      forProposedContentOffset: targetContentOffset.pointee, withScrollingVelocity: velocity)
    if target.x.isFinite, target.y.isFinite { targetContentOffset.pointee = target }
  }
}
