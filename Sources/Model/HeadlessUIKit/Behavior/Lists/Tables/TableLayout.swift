/// Asks for a table's heights, and says what is in sight.
@MainActor
final class TableLayout {
  private static var titleIdentifier: String { "_UITableViewTitle" }

  private unowned let table: UITableView
  private(set) var geometry: TableGeometry = TableGeometry()
  /// What the cell at each path last asked for. It outlasts a reload, as an estimate, so that the content stays put.
  private var fittedHeights: [IndexPath: CGFloat] = [:]
  /// The heights of headers and footers that the delegate left to the table. Nil for one with nothing to show.
  private var naturalHeights: [ListElement: CGFloat?] = [:]
  private var lastRange: Range<Int> = 0..<0
  private var hasFloatingViews: Bool = false

  init(_ table: UITableView) { self.table = table }

  func forgetHeaders() { naturalHeights = [:] }

  // MARK: Measuring

  func measure() -> CGSize {
    let delegate = table.tableDelegate
    let version = table.list.version
    var new = TableGeometry(
      top: table.tableHeaderView?.frame.height.asLength ?? 0, width: table.bounds.width.asLength,
      margin: table.style == .insetGrouped ? Screen.current.sideMargin : 0)
    for (index, section) in table.list.rows.sections.enumerated() where table.list.version == version {
      let header = ListElement(kind: .tableHeader, path: IndexPath(row: 0, section: index))
      new.append(
        header, height: height(of: header, asked: delegate?.tableView(table, heightForHeaderInSection: index))
      )
      for row in 0..<section.count where table.list.version == version {
        let path = IndexPath(row: row, section: index)
        let asked =
          delegate?.tableView(table, heightForRowAt: table.list.sourcePath(for: path)) ?? table.rowHeight
        let height = asked < 0 ? fittedHeights[path] ?? TableMetrics.rowHeight : asked
        new.append(.cell(at: path), height: height, sizesItself: asked < 0)
      }
      let footer = ListElement(kind: .tableFooter, path: header.path)
      new.append(
        footer, height: height(of: footer, asked: delegate?.tableView(table, heightForFooterInSection: index))
      )
    }
    geometry = new
    for entry in table.list.shown { _ = refit(entry.view, showing: entry.element) }
    return placeEnds()
  }

  func fit(_ view: UIView, showing element: ListElement) {
    guard refit(view, showing: element) else { return }
    table.list.isTilingDue = true
    table.list.resizeContent(to: placeEnds())
  }

  /// Returns whether the row has a new height.
  private func refit(_ view: UIView, showing element: ListElement) -> Bool {
    guard element.kind == .cell, let index = geometry.index(ofRow: element.path),
      geometry.strips[index].sizesItself
    else { return false }
    let height = fittedHeight(of: view, width: geometry.frame(at: index).width) ?? TableMetrics.rowHeight
    guard geometry.index(ofRow: element.path) == index, height != geometry.strips[index].height else {
      return false
    }
    fittedHeights[element.path] = height
    geometry.resize(index, to: height)
    return true
  }

  private func fittedHeight(of view: UIView, width: CGFloat) -> CGFloat? {
    let size = view.systemLayoutSizeFitting(
      CGSize(width: width, height: 0), withHorizontalFittingPriority: .required,
      verticalFittingPriority: .fittingSizeLevel)
    let height = size.height.asLength.onPixels
    return height > 0 ? height : nil
  }

  /// Places the table's own header and footer, and returns the size of the content.
  private func placeEnds() -> CGSize {
    let footerHeight = table.tableFooterView?.frame.height.asLength ?? 0
    World.reportingAsAnimated {
      if let header = table.tableHeaderView {
        header.place(in: CGRect(x: 0, y: 0, width: geometry.width, height: header.bounds.height))
      }
      table.tableFooterView?.place(
        in: CGRect(x: 0, y: geometry.bottom, width: geometry.width, height: footerHeight))
    }
    return CGSize(width: geometry.width, height: geometry.bottom + footerHeight)
  }

  // MARK: Headers and footers

  private func height(of element: ListElement, asked: CGFloat?) -> CGFloat {
    let isPlain = table.style == .plain
    if let asked, asked > 0 || asked == 0 && isPlain { return asked }
    let isHeader = element.kind == .tableHeader
    let fixed = isHeader ? table.sectionHeaderHeight : table.sectionFooterHeight
    let natural = naturalHeights[element] ?? naturalHeight(of: element)
    naturalHeights[element] = .some(natural)
    if let natural { return fixed >= 0 ? fixed : natural }
    if isPlain { return 0 }
    if isHeader, element.path.section == 0, table.tableHeaderView == nil {
      return 2 * TableMetrics.groupedGap
    }
    return fixed >= 0 ? fixed : TableMetrics.groupedGap
  }

  private func naturalHeight(of element: ListElement) -> CGFloat? {
    let stock = table.style == .plain ? TableMetrics.plainTitleHeight : TableMetrics.groupedTitleHeight
    guard let view = ownView(for: element) else { return title(for: element) == nil ? nil : stock }
    return fittedHeight(of: view, width: table.bounds.width.asLength) ?? stock
  }

  func makeHeaderOrFooter(_ element: ListElement) -> UIView? {
    if let view = ownView(for: element) { return view }
    guard let title = title(for: element) else { return nil }
    let spare = table.list.dequeue(.tableHeader, for: Self.titleIdentifier) as? UITableViewHeaderFooterView
    let view = spare ?? UITableViewHeaderFooterView(reuseIdentifier: Self.titleIdentifier)
    view.textLabel?.text = title
    return view
  }

  private func ownView(for element: ListElement) -> UIView? {
    let section = element.path.section
    if element.kind == .tableHeader {
      return table.tableDelegate?.tableView(table, viewForHeaderInSection: section)
    }
    return table.tableDelegate?.tableView(table, viewForFooterInSection: section)
  }

  private func title(for element: ListElement) -> String? {
    let section = element.path.section
    let title =
      element.kind == .tableHeader
      ? table.dataSource?.tableView(table, titleForHeaderInSection: section)
      : table.dataSource?.tableView(table, titleForFooterInSection: section)
    return title?.isEmpty == false ? title : nil
  }

  // MARK: What is in sight

  func visiblePlacements(isForced: Bool) -> [ListPlacement]? {
    let bounds = table.bounds
    let range = bounds.isEmpty ? 0..<0 : geometry.indices(from: bounds.minY, to: bounds.maxY)
    guard isForced || range != lastRange || hasFloatingViews else { return nil }
    lastRange = range
    hasFloatingViews = false
    guard let first = range.first, let last = range.last else { return [] }
    var indices = Array(range)
    if table.style == .plain {
      let above = geometry.ends(ofSection: geometry.strips[first].element.path.section)?.header
      let below = geometry.ends(ofSection: geometry.strips[last].element.path.section)?.footer
      indices += [above, below].compactMap { $0 }.filter { !range.contains($0) }
    }
    return indices.filter { geometry.strips[$0].height > 0 }.map(placement)
  }

  private func placement(at index: Int) -> ListPlacement {
    let element = geometry.strips[index].element
    var placement = ListPlacement(element: element, frame: geometry.frame(at: index))
    if element.kind == .cell {
      if let movement = table.list.movement, movement.path == element.path {
        placement.depth = 2
        if let position = movement.position {
          placement.frame.origin.y = position.y - placement.frame.height / 2
        }
      }
    } else if table.style == .plain, let ends = geometry.ends(ofSection: element.path.section) {
      // A plain table's headers and footers stay in sight as long as their section does.
      hasFloatingViews = true
      placement.depth = 1
      let visible = table.bounds.inset(by: table.adjustedContentInset)
      let header = geometry.strips[ends.header]
      let footer = geometry.strips[ends.footer]
      if index == ends.header {
        placement.frame.origin.y = max(header.top, min(visible.minY, footer.top - header.height))
      } else {
        placement.frame.origin.y = min(footer.top, max(visible.maxY - footer.height, header.bottom))
      }
    }
    return placement
  }
}
