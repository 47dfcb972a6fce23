/// Items that a layout places. The body lists UIKit's members, and `ListEngine` and `CollectionViewport` do the work.
open class UICollectionView: UIScrollView {
  final lazy var list: ListEngine = ListEngine(self)
  final lazy var viewport: CollectionViewport = CollectionViewport(self)

  weak open var dataSource: (any UICollectionViewDataSource)? {
    didSet { if dataSource !== oldValue { list.setNeedsReload() } }
  }
  weak open override var delegate: (any UIScrollViewDelegate)? {
    didSet { if delegate !== oldValue { collectionViewLayout.invalidateLayout() } }
  }
  open var backgroundView: UIView? { didSet { replaceBackground(oldValue, with: backgroundView) } }
  open var allowsSelection: Bool = true
  open var allowsMultipleSelection: Bool = false

  open var collectionViewLayout: UICollectionViewLayout {
    didSet {
      if oldValue.owner === self { oldValue.owner = nil }
      collectionViewLayout.owner = self
      rowsDidChange(byReload: true)
    }
  }

  // These change nothing in the model.
  weak open var prefetchDataSource: (any UICollectionViewDataSourcePrefetching)?
  open var isPrefetchingEnabled: Bool = true
  open var isEditing: Bool = false
  open var remembersLastFocusedIndexPath: Bool = false

  public init(frame: CGRect, collectionViewLayout layout: UICollectionViewLayout) {
    collectionViewLayout = layout
    super.init(frame: frame)
    connectLayout()
  }

  public required init?(coder: NSCoder) {
    collectionViewLayout = UICollectionViewFlowLayout()
    super.init(coder: coder)
  }

  override func willDecode() {
    super.willDecode()
    connectLayout()
  }

  private func connectLayout() {
    collectionViewLayout.owner = self
    container = viewport
  }

  // MARK: Layout

  open override var bounds: CGRect {
    willSet {
      let layout = collectionViewLayout
      guard newValue != bounds, !list.isAsking, viewport.preparedSize != nil,
        layout.shouldInvalidateLayout(forBoundsChange: newValue)
      else { return }
      let context = layout.invalidationContext(forBoundsChange: newValue)
      // The new bounds would replace an adjusted offset, and adjusting it would come here again.
      context.contentOffsetAdjustment = .zero
      layout.invalidate(context)
    }
  }

  open override func layoutSubviews() {
    super.layoutSubviews()
    noticeSize()
    list.layOut()
  }

  open override func adjustedContentInsetDidChange() { collectionViewLayout.invalidateLayout() }

  open func setCollectionViewLayout(_ layout: UICollectionViewLayout, animated: Bool) {
    setCollectionViewLayout(layout, animated: animated, completion: nil)
  }

  open func setCollectionViewLayout(
    _ layout: UICollectionViewLayout, animated: Bool, completion: ((Bool) -> Void)? = nil
  ) {
    collectionViewLayout = layout
    if enclosingWindow != nil { list.layOut(animated: animated) }
    let wait = AnimationRun()
    wait.completion = completion
    wait.run(Timing(duration: animated ? ListMetrics.updateDuration : 0))
  }

  // MARK: Making cells

  open func register(_ cellClass: AnyClass?, forCellWithReuseIdentifier identifier: String) {
    list.pool.register(maker(of: cellClass), as: .cell, for: identifier)
  }

  open func register(_ nib: UINib?, forCellWithReuseIdentifier identifier: String) {
    list.pool.register(ReusePool.maker(of: UICollectionViewCell.self, in: nib), as: .cell, for: identifier)
  }

  open func register(
    _ viewClass: AnyClass?, forSupplementaryViewOfKind elementKind: String,
    withReuseIdentifier identifier: String
  ) {
    list.pool.register(maker(of: viewClass), as: .supplementary(elementKind), for: identifier)
  }

  open func register(
    _ nib: UINib?, forSupplementaryViewOfKind kind: String, withReuseIdentifier identifier: String
  ) {
    list.pool.register(
      ReusePool.maker(of: UICollectionReusableView.self, in: nib), as: .supplementary(kind), for: identifier)
  }

  open func dequeueReusableCell(withReuseIdentifier identifier: String, for indexPath: IndexPath)
    -> UICollectionViewCell
  { list.dequeuePlaced(.cell, for: identifier) }

  open func dequeueReusableSupplementaryView(
    ofKind elementKind: String, withReuseIdentifier identifier: String, for indexPath: IndexPath
  ) -> UICollectionReusableView {
    list.dequeuePlaced(.supplementary(elementKind), for: identifier)
  }

  // MARK: Looking up

  open var numberOfSections: Int { list.loadedRows.sections.count }
  open var visibleCells: [UICollectionViewCell] {
    list.visible(.cell).compactMap { $0.view as? UICollectionViewCell }
  }
  open var indexPathsForVisibleItems: [IndexPath] { list.visible(.cell).map(\.element.path) }

  open func numberOfItems(inSection section: Int) -> Int { list.loadedRows.count(in: section) }
  open func indexPath(for cell: UICollectionViewCell) -> IndexPath? { list.path(of: cell) }
  open func indexPathForItem(at point: CGPoint) -> IndexPath? { attributesOfCells(at: point).last?.indexPath }
  open func cellForItem(at indexPath: IndexPath) -> UICollectionViewCell? {
    list.view(for: .cell(at: indexPath)) as? UICollectionViewCell
  }

  open func layoutAttributesForItem(at indexPath: IndexPath) -> UICollectionViewLayoutAttributes? {
    list.loadedRows.contains(indexPath) ? preparedLayout.layoutAttributesForItem(at: indexPath) : nil
  }

  open func layoutAttributesForSupplementaryElement(ofKind kind: String, at indexPath: IndexPath)
    -> UICollectionViewLayoutAttributes?
  {
    preparedLayout.layoutAttributesForSupplementaryView(ofKind: kind, at: indexPath)
  }

  open func supplementaryView(forElementKind elementKind: String, at indexPath: IndexPath)
    -> UICollectionReusableView?
  {
    list.view(for: ListElement(kind: .supplementary(elementKind), path: indexPath))
      as? UICollectionReusableView
  }

  open func visibleSupplementaryViews(ofKind elementKind: String) -> [UICollectionReusableView] {
    list.visible(.supplementary(elementKind)).compactMap { $0.view as? UICollectionReusableView }
  }

  open func indexPathsForVisibleSupplementaryElements(ofKind elementKind: String) -> [IndexPath] {
    list.visible(.supplementary(elementKind)).map(\.element.path)
  }

  // MARK: Updating

  open var hasUncommittedUpdates: Bool { list.batch != nil }

  open func reloadData() { list.setNeedsReload() }
  open func performBatchUpdates(_ updates: (() -> Void)?, completion: ((Bool) -> Void)? = nil) {
    list.performBatch(updates, completion: completion)
  }
  open func insertItems(at indexPaths: [IndexPath]) { list.update { $0.rows.inserted.formUnion(indexPaths) } }
  open func deleteItems(at indexPaths: [IndexPath]) { list.update { $0.rows.deleted.formUnion(indexPaths) } }
  open func reloadItems(at indexPaths: [IndexPath]) { list.update { $0.rows.reloaded.formUnion(indexPaths) } }
  open func moveItem(at indexPath: IndexPath, to newIndexPath: IndexPath) {
    list.update { $0.rows.moved.append((indexPath, newIndexPath)) }
  }
  open func insertSections(_ sections: IndexSet) { list.update { $0.sections.inserted.formUnion(sections) } }
  open func deleteSections(_ sections: IndexSet) { list.update { $0.sections.deleted.formUnion(sections) } }
  open func reloadSections(_ sections: IndexSet) { list.update { $0.sections.reloaded.formUnion(sections) } }
  open func moveSection(_ section: Int, toSection newSection: Int) {
    list.update { $0.sections.moved.append((section, newSection)) }
  }

  // MARK: Selecting and scrolling

  open var indexPathsForSelectedItems: [IndexPath]? { list.selection.paths }

  open func selectItem(at indexPath: IndexPath?, animated: Bool, scrollPosition: ScrollPosition) {
    list.selection.select(indexPath, keepingOthers: allowsMultipleSelection, animated: animated)
    guard let indexPath, !scrollPosition.isEmpty, list.rows.contains(indexPath) else { return }
    scrollToItem(at: indexPath, at: scrollPosition, animated: animated)
  }

  open func deselectItem(at indexPath: IndexPath, animated: Bool) {
    list.selection.set(indexPath, selected: false, animated: animated)
  }

  open func scrollToItem(at indexPath: IndexPath, at scrollPosition: ScrollPosition, animated: Bool) {
    list.checkScroll(to: indexPath)
    guard let frame = layoutAttributesForItem(at: indexPath)?.frame else { return }
    scroll(
      to: frame, x: scrollPosition.alignment(start: .left, middle: .centeredHorizontally, end: .right),
      y: scrollPosition.alignment(start: .top, middle: .centeredVertically, end: .bottom), animated: animated)
  }

  // MARK: Reordering

  @discardableResult
  open func beginInteractiveMovementForItem(at indexPath: IndexPath) -> Bool {
    raiseUnless(
      list.movement == nil,
      "attempt to begin reordering on collection view while reordering is already in progress")
    guard list.loadedRows.contains(indexPath),
      dataSource?.collectionView(self, canMoveItemAt: indexPath) == true
    else { return false }
    return list.beginMovement(at: indexPath)
  }

  open func updateInteractiveMovementTargetPosition(_ targetPosition: CGPoint) {
    guard let movement = list.movement else { return }
    var target = preparedLayout.targetIndexPath(
      forInteractivelyMovingItem: movement.path, withPosition: targetPosition)
    if target != movement.path, let collectionDelegate {
      target = collectionDelegate.collectionView(
        self, targetIndexPathForMoveOfItemFromOriginalIndexPath: movement.origin,
        atCurrentIndexPath: movement.path, toProposedIndexPath: target)
    }
    list.carry(to: targetPosition, target: target)
  }

  open func endInteractiveMovement() {
    list.endMovement { [self] in dataSource?.collectionView(self, moveItemAt: $0, to: $1) }
  }
  open func cancelInteractiveMovement() { list.endMovement(commit: nil) }

  // MARK: Touches

  open override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent?) {
    list.selection.touchesBegan(touches)
    super.touchesBegan(touches, with: event)
  }

  open override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent?) {
    list.selection.touchesEnded(touches)
    super.touchesEnded(touches, with: event)
  }

  open override func touchesCancelled(_ touches: Set<UITouch>, with event: UIEvent?) {
    list.selection.touchesCancelled(touches)
    super.touchesCancelled(touches, with: event)
  }
}
