/// A column of rows. The body lists UIKit's members, and `ListEngine` and `TableLayout` do the work.
open class UITableView: UIScrollView {
  final lazy var list: ListEngine = ListEngine(self)
  final lazy var tableLayout: TableLayout = TableLayout(self)
  /// Those of its storyboard, which its controller shows.
  final var staticSections: [StaticSection] = []
  private var isInEditingMode: Bool = false

  public internal(set) var style: Style
  weak open var dataSource: (any UITableViewDataSource)? {
    didSet { if dataSource !== oldValue { list.setNeedsReload() } }
  }
  weak open override var delegate: (any UIScrollViewDelegate)? {
    didSet {
      tableLayout.forgetHeaders()
      list.setNeedsMeasuring()
    }
  }
  open var rowHeight: CGFloat = UITableView.automaticDimension {
    didSet { if rowHeight != oldValue { list.setNeedsMeasuring() } }
  }
  open var sectionHeaderHeight: CGFloat = UITableView.automaticDimension {
    didSet { list.setNeedsMeasuring() }
  }
  open var sectionFooterHeight: CGFloat = UITableView.automaticDimension {
    didSet { list.setNeedsMeasuring() }
  }
  open var backgroundView: UIView? { didSet { replaceBackground(oldValue, with: backgroundView) } }
  open var tableHeaderView: UIView? { didSet { replaceEnd(oldValue, with: tableHeaderView) } }
  open var tableFooterView: UIView? { didSet { replaceEnd(oldValue, with: tableFooterView) } }
  open var allowsSelection: Bool = true
  open var allowsMultipleSelection: Bool = false
  open var allowsSelectionDuringEditing: Bool = false
  open var allowsMultipleSelectionDuringEditing: Bool = false

  // These change nothing in the model.
  weak open var prefetchDataSource: (any UITableViewDataSourcePrefetching)?
  open var isPrefetchingEnabled: Bool = true
  open var estimatedRowHeight: CGFloat = UITableView.automaticDimension
  open var estimatedSectionHeaderHeight: CGFloat = UITableView.automaticDimension
  open var estimatedSectionFooterHeight: CGFloat = UITableView.automaticDimension
  open var sectionHeaderTopPadding: CGFloat = UITableView.automaticDimension
  open var separatorStyle: UITableViewCell.SeparatorStyle = .singleLine
  open var separatorColor: UIColor?
  open var separatorEffect: UIVisualEffect?
  open var separatorInset: UIEdgeInsets = .zero
  open var separatorInsetReference: SeparatorInsetReference = .fromCellEdges
  open var sectionIndexColor: UIColor?
  open var sectionIndexBackgroundColor: UIColor?
  open var cellLayoutMarginsFollowReadableWidth: Bool = false
  open var insetsContentViewsToSafeArea: Bool = true
  open var remembersLastFocusedIndexPath: Bool = false

  public init(frame: CGRect, style: Style) {
    self.style = style
    super.init(frame: frame)
    alwaysBounceVertical = true
  }

  public override convenience init(frame: CGRect) { self.init(frame: frame, style: .plain) }

  public required init?(coder: NSCoder) {
    style = .plain
    super.init(coder: coder)
  }

  open override func layoutSubviews() {
    super.layoutSubviews()
    noticeWidth()
    list.layOut()
  }

  // MARK: Making cells

  open func register(_ cellClass: AnyClass?, forCellReuseIdentifier identifier: String) {
    let maker = ReusePool.maker(of: cellClass) { _CellMadeByType.make($0, reuseIdentifier: identifier) }
    list.pool.register(maker, as: .cell, for: identifier)
  }

  open func register(_ nib: UINib?, forCellReuseIdentifier identifier: String) {
    list.pool.register(ReusePool.maker(of: UITableViewCell.self, in: nib), as: .cell, for: identifier)
  }

  open func register(_ aClass: AnyClass?, forHeaderFooterViewReuseIdentifier identifier: String) {
    let maker = ReusePool.maker(of: aClass) { _HeaderMadeByType.make($0, reuseIdentifier: identifier) }
    list.pool.register(maker, as: .tableHeader, for: identifier)
  }

  open func register(_ nib: UINib?, forHeaderFooterViewReuseIdentifier identifier: String) {
    list.pool.register(
      ReusePool.maker(of: UITableViewHeaderFooterView.self, in: nib), as: .tableHeader, for: identifier)
  }

  open func dequeueReusableCell(withIdentifier identifier: String) -> UITableViewCell? {
    list.dequeue(.cell, for: identifier) as? UITableViewCell
  }

  open func dequeueReusableCell(withIdentifier identifier: String, for indexPath: IndexPath)
    -> UITableViewCell
  {
    list.dequeuePlaced(.cell, for: identifier)
  }

  open func dequeueReusableHeaderFooterView(withIdentifier identifier: String) -> UITableViewHeaderFooterView?
  {
    list.dequeue(.tableHeader, for: identifier) as? UITableViewHeaderFooterView
  }

  // MARK: Looking up

  open var numberOfSections: Int { list.loadedRows.sections.count }
  open var visibleCells: [UITableViewCell] {
    tiledList.visible(.cell).compactMap { $0.view as? UITableViewCell }
  }
  open var indexPathsForVisibleRows: [IndexPath]? { tiledList.visible(.cell).map(\.element.path) }

  open func numberOfRows(inSection section: Int) -> Int { list.loadedRows.count(in: section) }
  open func indexPath(for cell: UITableViewCell) -> IndexPath? { list.path(of: cell) }
  open func cellForRow(at indexPath: IndexPath) -> UITableViewCell? {
    tiledList.view(for: .cell(at: indexPath)) as? UITableViewCell
  }
  open func rectForRow(at indexPath: IndexPath) -> CGRect {
    geometry.frame(at: geometry.index(ofRow: indexPath))
  }
  open func rectForHeader(inSection section: Int) -> CGRect {
    geometry.frame(at: geometry.ends(ofSection: section)?.header)
  }
  open func rectForFooter(inSection section: Int) -> CGRect {
    geometry.frame(at: geometry.ends(ofSection: section)?.footer)
  }

  open func rect(forSection section: Int) -> CGRect {
    var rect = rectForHeader(inSection: section)
    rect.size.height = rectForFooter(inSection: section).maxY - rect.minY
    return rect
  }

  open func indexPathForRow(at point: CGPoint) -> IndexPath? {
    point.x >= 0 && point.x <= geometry.width ? geometry.row(atHeight: point.y) : nil
  }

  open func indexPathsForRows(in rect: CGRect) -> [IndexPath]? {
    let geometry = geometry
    guard rect.maxX >= 0, rect.minX <= geometry.width else { return [] }
    var strips = geometry.strips[geometry.indices(from: rect.minY, to: rect.maxY)]
    if strips.count > 1, let last = strips.last, rect.maxY - last.top < TableMetrics.leastCover {
      strips.removeLast()
    }
    return strips.filter { $0.element.kind == .cell }.map(\.element.path)
  }

  open func headerView(forSection section: Int) -> UITableViewHeaderFooterView? {
    tiledList.view(for: ListElement(kind: .tableHeader, path: [section, 0])) as? UITableViewHeaderFooterView
  }

  open func footerView(forSection section: Int) -> UITableViewHeaderFooterView? {
    tiledList.view(for: ListElement(kind: .tableFooter, path: [section, 0])) as? UITableViewHeaderFooterView
  }

  // MARK: Updating

  open var hasUncommittedUpdates: Bool { list.batch != nil }

  open func reloadData() {
    list.setNeedsReload()
    if enclosingWindow != nil { list.measureIfNeeded() }
  }

  open func reloadSectionIndexTitles() {}
  open func beginUpdates() { list.beginUpdates() }
  open func endUpdates() { list.endUpdates() }
  open func performBatchUpdates(_ updates: (() -> Void)?, completion: ((Bool) -> Void)? = nil) {
    list.performBatch(updates, completion: completion)
  }
  open func insertRows(at indexPaths: [IndexPath], with animation: RowAnimation) {
    list.update { $0.rows.inserted.formUnion(indexPaths) }
  }
  open func deleteRows(at indexPaths: [IndexPath], with animation: RowAnimation) {
    list.update { $0.rows.deleted.formUnion(indexPaths) }
  }
  open func reloadRows(at indexPaths: [IndexPath], with animation: RowAnimation) {
    list.update { $0.rows.reloaded.formUnion(indexPaths) }
  }
  open func moveRow(at indexPath: IndexPath, to newIndexPath: IndexPath) {
    list.update { $0.rows.moved.append((indexPath, newIndexPath)) }
  }
  open func insertSections(_ sections: IndexSet, with animation: RowAnimation) {
    list.update { $0.sections.inserted.formUnion(sections) }
  }
  open func deleteSections(_ sections: IndexSet, with animation: RowAnimation) {
    list.update { $0.sections.deleted.formUnion(sections) }
  }
  open func reloadSections(_ sections: IndexSet, with animation: RowAnimation) {
    list.update { $0.sections.reloaded.formUnion(sections) }
  }
  open func moveSection(_ section: Int, toSection newSection: Int) {
    list.update { $0.sections.moved.append((section, newSection)) }
  }

  // MARK: Selecting, scrolling and editing

  open var indexPathForSelectedRow: IndexPath? { list.selection.paths.first }
  open var indexPathsForSelectedRows: [IndexPath]? {
    indexPathForSelectedRow == nil ? nil : list.selection.paths
  }

  open func selectRow(at indexPath: IndexPath?, animated: Bool, scrollPosition: ScrollPosition) {
    list.selection.select(indexPath, keepingOthers: selectsMany, animated: animated)
    guard let indexPath, scrollPosition != .none, list.rows.contains(indexPath) else { return }
    scrollToRow(at: indexPath, at: scrollPosition, animated: animated)
  }

  open func deselectRow(at indexPath: IndexPath, animated: Bool) {
    list.selection.set(indexPath, selected: false, animated: animated)
  }

  open func scrollToRow(at indexPath: IndexPath, at scrollPosition: ScrollPosition, animated: Bool) {
    scroll(toRow: indexPath, at: scrollPosition, animated: animated)
  }

  open var isEditing: Bool {
    get { isInEditingMode }
    set { setEditing(newValue, animated: false) }
  }

  open func setEditing(_ editing: Bool, animated: Bool) {
    guard editing != isInEditingMode else { return }
    isInEditingMode = editing
    list.endMovement(commit: nil)
    list.selection.select(nil, keepingOthers: false, animated: animated)
    for case let cell as UITableViewCell in list.shown.map(\.view) {
      if let path = list.path(of: cell), list.rows.contains(path) {
        showEditing(on: cell, at: path, animated: animated)
      }
    }
  }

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
