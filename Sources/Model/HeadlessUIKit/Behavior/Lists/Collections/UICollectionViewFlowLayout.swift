open class UICollectionViewFlowLayout: UICollectionViewLayout {
  public enum SectionInsetReference: Int, Sendable { case fromContentInset, fromSafeArea, fromLayoutMargins }

  nonisolated public static let automaticSize: CGSize = CGSize(
    width: CGFloat.greatestFiniteMagnitude, height: .greatestFiniteMagnitude)

  /// Made when it is first needed, so that a subclass may set its sizes anywhere in `prepare()`.
  private var cached: FlowGeometry?
  /// What cells that size themselves have asked for.
  private var fittedSizes: [IndexPath: CGSize] = [:]

  open var scrollDirection: UICollectionView.ScrollDirection = .vertical {
    didSet { note(oldValue, scrollDirection) }
  }
  open var itemSize: CGSize = CGSize(width: 50, height: 50) { didSet { note(oldValue, itemSize) } }
  open var estimatedItemSize: CGSize = .zero { didSet { note(oldValue, estimatedItemSize) } }
  open var minimumLineSpacing: CGFloat = 10 { didSet { note(oldValue, minimumLineSpacing) } }
  open var minimumInteritemSpacing: CGFloat = 10 { didSet { note(oldValue, minimumInteritemSpacing) } }
  open var sectionInset: UIEdgeInsets = .zero { didSet { note(oldValue, sectionInset) } }
  open var headerReferenceSize: CGSize = .zero { didSet { note(oldValue, headerReferenceSize) } }
  open var footerReferenceSize: CGSize = .zero { didSet { note(oldValue, footerReferenceSize) } }
  open var sectionHeadersPinToVisibleBounds: Bool = false {
    didSet { note(oldValue, sectionHeadersPinToVisibleBounds) }
  }
  open var sectionFootersPinToVisibleBounds: Bool = false {
    didSet { note(oldValue, sectionFootersPinToVisibleBounds) }
  }
  /// It changes nothing in the model.
  open var sectionInsetReference: SectionInsetReference = .fromContentInset

  open override class var invalidationContextClass: AnyClass {
    UICollectionViewFlowLayoutInvalidationContext.self
  }

  open override var collectionViewContentSize: CGSize {
    turned(CGSize(width: geometry.width, height: geometry.height))
  }

  open override func layoutAttributesForElements(in rect: CGRect) -> [UICollectionViewLayoutAttributes]? {
    let geometry = geometry
    let span = turned(rect)
    var elements: [ListElement] = []
    for section in geometry.sections(from: span.minY, to: span.maxY) {
      let first = IndexPath(item: 0, section: section)
      elements.append(
        ListElement(kind: .supplementary(UICollectionView.elementKindSectionHeader), path: first))
      elements += geometry.items(in: section, from: span.minY, to: span.maxY).map {
        .cell(at: IndexPath(item: $0, section: section))
      }
      elements.append(
        ListElement(kind: .supplementary(UICollectionView.elementKindSectionFooter), path: first))
    }
    return elements.compactMap(attributes).filter { $0.frame.intersects(rect) }
  }

  open override func layoutAttributesForItem(at indexPath: IndexPath) -> UICollectionViewLayoutAttributes? {
    attributes(of: .cell(at: indexPath))
  }

  open override func layoutAttributesForSupplementaryView(ofKind elementKind: String, at indexPath: IndexPath)
    -> UICollectionViewLayoutAttributes?
  {
    attributes(of: ListElement(kind: .supplementary(elementKind), path: indexPath))
  }

  // MARK: Invalidating

  open override func invalidateLayout(with context: UICollectionViewLayoutInvalidationContext) {
    let flow = context as? UICollectionViewFlowLayoutInvalidationContext
    if flow?.invalidateFlowLayoutAttributes != false || flow?.invalidateFlowLayoutDelegateMetrics != false {
      cached = nil
    }
    super.invalidateLayout(with: context)
  }

  open override func shouldInvalidateLayout(forBoundsChange newBounds: CGRect) -> Bool {
    sectionHeadersPinToVisibleBounds || sectionFootersPinToVisibleBounds
      || newBounds.size != owner?.bounds.size
  }

  open override func invalidationContext(forBoundsChange newBounds: CGRect)
    -> UICollectionViewLayoutInvalidationContext
  {
    let context = makeContext()
    if let flow = context as? UICollectionViewFlowLayoutInvalidationContext,
      newBounds.size == owner?.bounds.size
    {
      flow.invalidateFlowLayoutAttributes = false
      flow.invalidateFlowLayoutDelegateMetrics = false
    }
    return context
  }

  open override func shouldInvalidateLayout(
    forPreferredLayoutAttributes preferredAttributes: UICollectionViewLayoutAttributes,
    withOriginalAttributes originalAttributes: UICollectionViewLayoutAttributes
  ) -> Bool { estimatedItemSize != .zero && preferredAttributes.size != originalAttributes.size }

  open override func invalidationContext(
    forPreferredLayoutAttributes preferredAttributes: UICollectionViewLayoutAttributes,
    withOriginalAttributes originalAttributes: UICollectionViewLayoutAttributes
  ) -> UICollectionViewLayoutInvalidationContext {
    fittedSizes[originalAttributes.indexPath] = preferredAttributes.size
    return makeContext()
  }

  private func note<Value: Equatable>(_ old: Value, _ new: Value) {
    guard old != new else { return }
    cached = nil
    owner?.list.setNeedsMeasuring()
  }

  // MARK: Placing

  private var geometry: FlowGeometry {
    if let cached { return cached }
    guard let owner, owner.list.batch == nil else { return FlowGeometry(width: 0) }
    let inset = turned(owner.adjustedContentInset)
    var new = FlowGeometry(width: (turned(owner.bounds.size).width - inset.left - inset.right).asLength)
    let rows = owner.list.loadedRows
    guard !owner.list.isReloadDue else { return new }
    let version = owner.list.version
    // The delegate may ask for geometry as it answers.
    cached = new
    for (index, section) in rows.sections.enumerated() where owner.list.version == version {
      new.append(metrics(ofSection: index, count: section.count, in: owner))
    }
    cached = owner.list.version == version ? new : nil
    return new
  }

  private func metrics(ofSection section: Int, count: Int, in view: UICollectionView) -> FlowGeometry.Section
  {
    let delegate = view.delegate as? any UICollectionViewDelegateFlowLayout
    let version = view.list.version
    var sizes: [CGSize] = []
    for item in 0..<count where view.list.version == version {
      let path = IndexPath(item: item, section: section)
      let fitted = estimatedItemSize == .zero ? nil : fittedSizes[path]
      let size =
        fitted ?? delegate?.collectionView(view, layout: self, sizeForItemAt: view.list.sourcePath(for: path))
        ?? stockItemSize
      sizes.append(turned(CGSize(width: size.width.asLength, height: size.height.asLength)))
    }
    let inset = delegate?.collectionView(view, layout: self, insetForSectionAt: section)
    let lineSpacing = delegate?.collectionView(view, layout: self, minimumLineSpacingForSectionAt: section)
    let itemSpacing = delegate?.collectionView(
      view, layout: self, minimumInteritemSpacingForSectionAt: section)
    let header = delegate?.collectionView(view, layout: self, referenceSizeForHeaderInSection: section)
    let footer = delegate?.collectionView(view, layout: self, referenceSizeForFooterInSection: section)
    return FlowGeometry.Section(
      sizes: sizes, inset: turned(inset ?? sectionInset), lineSpacing: lineSpacing ?? minimumLineSpacing,
      itemSpacing: itemSpacing ?? minimumInteritemSpacing,
      headerHeight: turned(header ?? headerReferenceSize).height.asLength,
      footerHeight: turned(footer ?? footerReferenceSize).height.asLength)
  }

  /// An item's size unless the delegate or the cell says otherwise.
  final var stockItemSize: CGSize {
    estimatedItemSize == .zero || estimatedItemSize == Self.automaticSize ? itemSize : estimatedItemSize
  }

  private func attributes(of element: ListElement) -> UICollectionViewLayoutAttributes? {
    guard let frame = frame(of: element) else { return nil }
    let attributes = UICollectionViewLayoutAttributes.make(Self.layoutAttributesClass, for: element)
    attributes.frame = turned(frame)
    if element.kind != .cell { attributes.zIndex = 10 }
    return attributes
  }

  private func frame(of element: ListElement) -> CGRect? {
    let geometry = geometry
    guard let owner, let index = element.path.first, geometry.sections.indices.contains(index) else {
      return nil
    }
    let section = geometry.sections[index]
    var visible: CGRect { turned(owner.bounds.inset(by: owner.adjustedContentInset)) }
    switch element.kind {
    case .cell where element.path.count == 2 && section.items.indices.contains(element.path.item):
      var frame = section.items[element.path.item]
      if scrollDirection == .vertical, owner.isMirrored { frame.origin.x = geometry.width - frame.maxX }
      return frame
    case .supplementary(UICollectionView.elementKindSectionHeader) where section.header.height > 0:
      var frame = section.header
      if sectionHeadersPinToVisibleBounds {
        frame.origin.y = max(frame.minY, min(visible.minY, section.footer.minY - frame.height))
      }
      return frame
    case .supplementary(UICollectionView.elementKindSectionFooter) where section.footer.height > 0:
      var frame = section.footer
      if sectionFootersPinToVisibleBounds {
        frame.origin.y = min(frame.minY, max(visible.maxY - frame.height, section.header.maxY))
      }
      return frame
    default: return nil
    }
  }

  // These go between the collection's axes and those of `FlowGeometry`, in either direction.

  private func turned(_ size: CGSize) -> CGSize {
    scrollDirection == .vertical ? size : CGSize(width: size.height, height: size.width)
  }

  private func turned(_ rect: CGRect) -> CGRect {
    scrollDirection == .vertical
      ? rect : CGRect(x: rect.minY, y: rect.minX, width: rect.height, height: rect.width)
  }

  private func turned(_ inset: UIEdgeInsets) -> UIEdgeInsets {
    guard scrollDirection == .horizontal else { return inset }
    return UIEdgeInsets(top: inset.left, left: inset.top, bottom: inset.right, right: inset.bottom)
  }
}
