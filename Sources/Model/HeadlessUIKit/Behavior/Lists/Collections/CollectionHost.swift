// What a collection asks and tells its data source, its delegate and its layout.
extension UICollectionView: ListHost {
  final var generatedRows: GeneratedRows? { dataSource as? GeneratedRows }
  final var collectionDelegate: (any UICollectionViewDelegate)? { delegate as? any UICollectionViewDelegate }

  final var preparedLayout: UICollectionViewLayout {
    noticeSize()
    list.measureIfNeeded()
    return collectionViewLayout
  }

  final func noticeSize() {
    guard let size = viewport.preparedSize, size != bounds.size, !list.isAsking else { return }
    collectionViewLayout.invalidateLayout()
  }

  /// From back to front.
  final func attributesOfCells(at point: CGPoint) -> [UICollectionViewLayoutAttributes] {
    let area = CGRect(x: point.x - 1, y: point.y - 1, width: 2, height: 2)
    guard area.hasFiniteParts else { return [] }
    let near = preparedLayout.layoutAttributesForElements(in: area) ?? []
    return near.filter {
      $0.element.kind == .cell && !$0.isHidden && $0.frame.contains(point) && list.rows.contains($0.indexPath)
    }
    .sorted { $0.zIndex < $1.zIndex }
  }

  final func countRows() -> [Int] {
    guard let dataSource else { return [] }
    return (0..<max(0, dataSource.numberOfSections(in: self))).map {
      dataSource.collectionView(self, numberOfItemsInSection: $0)
    }
  }

  final func rowsDidChange(byReload: Bool) {
    let context = collectionViewLayout.makeContext()
    context.invalidateEverything = byReload
    context.invalidateDataSourceCounts = true
    collectionViewLayout.invalidate(context)
  }

  final func measureContent() -> CGSize { viewport.prepare() }
  final func visiblePlacements(isForced: Bool) -> [ListPlacement]? {
    viewport.visiblePlacements(isForced: isForced)
  }

  final func makeView(for placement: ListPlacement) -> UIView? {
    let path = placement.element.path
    guard case .supplementary(let kind) = placement.element.kind else {
      return dataSource?.collectionView(self, cellForItemAt: list.sourcePath(for: path))
    }
    return dataSource?.collectionView(self, viewForSupplementaryElementOfKind: kind, at: path)
  }

  /// A registered class is made at the size that it is about to have.
  final func maker(of type: AnyClass?) -> ReusePool.Maker? {
    ReusePool.maker(of: type) { [unowned self] (type: UICollectionReusableView.Type) in
      _touchFuzzNew(
        type, frame: CGRect(origin: .zero, size: list.request?.placement.attributes?.size ?? .zero))
    }
  }

  final func position(_ view: UIView, at placement: ListPlacement) {
    if let attributes = placement.attributes { (view as? UICollectionReusableView)?.take(attributes) }
  }

  final func fit(_ view: UIView, at placement: ListPlacement) {
    let layout = collectionViewLayout
    guard (layout as? UICollectionViewFlowLayout)?.estimatedItemSize != .zero,
      let cell = view as? UICollectionViewCell,
      let original = placement.attributes
    else { return }
    let preferred = cell.preferredLayoutAttributesFitting(original.duplicate)
    guard
      layout.shouldInvalidateLayout(forPreferredLayoutAttributes: preferred, withOriginalAttributes: original)
    else { return }
    layout.invalidate(
      layout.invalidationContext(forPreferredLayoutAttributes: preferred, withOriginalAttributes: original))
  }

  final func willDisplay(_ view: UIView, as element: ListElement) {
    if case .supplementary(let kind) = element.kind, let view = view as? UICollectionReusableView {
      collectionDelegate?.collectionView(
        self, willDisplaySupplementaryView: view, forElementKind: kind, at: element.path)
    } else if let cell = view as? UICollectionViewCell {
      collectionDelegate?.collectionView(
        self, willDisplay: cell, forItemAt: list.sourcePath(for: element.path))
    }
  }

  final func didEndDisplaying(_ view: UIView, as element: ListElement) {
    (view as? UICollectionReusableView)?.forgetAttributes()
    if case .supplementary(let kind) = element.kind, let view = view as? UICollectionReusableView {
      collectionDelegate?.collectionView(
        self, didEndDisplayingSupplementaryView: view, forElementOfKind: kind, at: element.path)
    } else if let cell = view as? UICollectionViewCell {
      collectionDelegate?.collectionView(
        self, didEndDisplaying: cell, forItemAt: list.sourcePath(for: element.path))
    }
  }

  // MARK: Selection

  final func mark(_ cell: UIView, selected: Bool, animated: Bool) {
    (cell as? UICollectionViewCell)?.isSelected = selected
  }
  final func mark(_ cell: UIView, highlighted: Bool) {
    (cell as? UICollectionViewCell)?.isHighlighted = highlighted
  }

  final func shouldHighlight(_ path: IndexPath) -> Bool {
    allowsSelection && collectionDelegate?.collectionView(self, shouldHighlightItemAt: path) != false
  }

  final func didHighlight(_ path: IndexPath) {
    collectionDelegate?.collectionView(self, didHighlightItemAt: path)
  }
  final func didUnhighlight(_ path: IndexPath) {
    collectionDelegate?.collectionView(self, didUnhighlightItemAt: path)
  }

  final func didTap(_ path: IndexPath) {
    defer { list.selection.unhighlight() }
    if allowsMultipleSelection, list.selection.contains(path) {
      if collectionDelegate?.collectionView(self, shouldDeselectItemAt: path) != false {
        deselectByTouch(path)
      }
      return
    }
    guard collectionDelegate?.collectionView(self, shouldSelectItemAt: path) != false else { return }
    if !allowsMultipleSelection {
      for other in list.selection.paths where other != path { deselectByTouch(other) }
    }
    guard list.loadedRows.contains(path) else { return }
    list.selection.set(path, selected: true)
    collectionDelegate?.collectionView(self, didSelectItemAt: path)
  }

  private func deselectByTouch(_ path: IndexPath) {
    list.selection.set(path, selected: false)
    collectionDelegate?.collectionView(self, didDeselectItemAt: path)
  }
}
