// What a table asks and tells its data source and delegate.
extension UITableView: ListHost {
  final var generatedRows: GeneratedRows? { dataSource as? GeneratedRows }
  final var tableDelegate: (any UITableViewDelegate)? { delegate as? any UITableViewDelegate }

  final var geometry: TableGeometry {
    noticeWidth()
    list.measureIfNeeded()
    return tableLayout.geometry
  }

  final func noticeWidth() {
    if bounds.width.asLength != tableLayout.geometry.width { list.setNeedsMeasuring() }
  }

  /// Unlike a collection, a table makes the cells that it owes when it is asked for one.
  final var tiledList: ListEngine {
    if list.isTilingDue { list.layOut() }
    return list
  }

  final func countRows() -> [Int] {
    guard let dataSource else { return [] }
    return (0..<max(0, dataSource.numberOfSections(in: self))).map {
      dataSource.tableView(self, numberOfRowsInSection: $0)
    }
  }

  final func rowsDidChange(byReload: Bool) { tableLayout.forgetHeaders() }
  final func measureContent() -> CGSize { tableLayout.measure() }
  final func visiblePlacements(isForced: Bool) -> [ListPlacement]? {
    tableLayout.visiblePlacements(isForced: isForced)
  }
  final func fit(_ view: UIView, at placement: ListPlacement) {
    tableLayout.fit(view, showing: placement.element)
  }

  final func makeView(for placement: ListPlacement) -> UIView? {
    guard placement.element.kind == .cell else { return tableLayout.makeHeaderOrFooter(placement.element) }
    let path = list.sourcePath(for: placement.element.path)
    guard let cell = dataSource?.tableView(self, cellForRowAt: path) else { return nil }
    if isEditing || cell.isEditing { showEditing(on: cell, at: path, animated: false) }
    return cell
  }

  final func position(_ view: UIView, at placement: ListPlacement) {
    if view.backingLayer.geometry.transform == nil {
      view.frame = placement.frame
    } else {
      view.place(in: placement.frame)
    }
  }

  final func willDisplay(_ view: UIView, as element: ListElement) {
    if element.kind == .tableHeader {
      tableDelegate?.tableView(self, willDisplayHeaderView: view, forSection: element.path.section)
    } else if element.kind == .tableFooter {
      tableDelegate?.tableView(self, willDisplayFooterView: view, forSection: element.path.section)
    } else if let cell = view as? UITableViewCell {
      tableDelegate?.tableView(self, willDisplay: cell, forRowAt: list.sourcePath(for: element.path))
    }
  }

  final func didEndDisplaying(_ view: UIView, as element: ListElement) {
    if element.kind == .tableHeader {
      tableDelegate?.tableView(self, didEndDisplayingHeaderView: view, forSection: element.path.section)
    } else if element.kind == .tableFooter {
      tableDelegate?.tableView(self, didEndDisplayingFooterView: view, forSection: element.path.section)
    } else if let cell = view as? UITableViewCell {
      tableDelegate?.tableView(self, didEndDisplaying: cell, forRowAt: list.sourcePath(for: element.path))
    }
  }

  final func replaceEnd(_ old: UIView?, with new: UIView?) {
    if old !== new, old?.parent === self { old?.removeFromSuperview() }
    if let new, new.parent !== self { addSubview(new) }
    list.setNeedsMeasuring()
  }

  // MARK: Selection

  final var selectsMany: Bool { isEditing ? allowsMultipleSelectionDuringEditing : allowsMultipleSelection }

  final func mark(_ cell: UIView, selected: Bool, animated: Bool) {
    (cell as? UITableViewCell)?.setSelected(selected, animated: animated)
  }
  final func mark(_ cell: UIView, highlighted: Bool) {
    (cell as? UITableViewCell)?.setHighlighted(highlighted, animated: false)
  }

  final func shouldHighlight(_ path: IndexPath) -> Bool {
    let allowsOne = isEditing ? allowsSelectionDuringEditing : allowsSelection
    return (allowsOne || isEditing && selectsMany)
      && tableDelegate?.tableView(self, shouldHighlightRowAt: path) != false
  }

  final func didHighlight(_ path: IndexPath) { tableDelegate?.tableView(self, didHighlightRowAt: path) }
  final func didUnhighlight(_ path: IndexPath) { tableDelegate?.tableView(self, didUnhighlightRowAt: path) }

  final func didTap(_ path: IndexPath) {
    list.selection.unhighlight()
    guard list.loadedRows.contains(path) else { return }
    if selectsMany, list.selection.contains(path) { return deselectByTouch(path) }
    var chosen: IndexPath? = path
    if let tableDelegate { chosen = tableDelegate.tableView(self, willSelectRowAt: path) }
    guard let chosen else { return }
    if !selectsMany {
      for other in list.selection.paths where other != chosen { deselectByTouch(other) }
    }
    guard list.loadedRows.contains(chosen) else { return }
    list.selection.set(chosen, selected: true)
    tableDelegate?.tableView(self, didSelectRowAt: chosen)
  }

  private func deselectByTouch(_ path: IndexPath) {
    var chosen: IndexPath? = path
    if let tableDelegate { chosen = tableDelegate.tableView(self, willDeselectRowAt: path) }
    guard let chosen else { return }
    list.selection.set(chosen, selected: false)
    tableDelegate?.tableView(self, didDeselectRowAt: chosen)
  }
}

extension UITableView {
  final func scroll(toRow path: IndexPath, at position: ScrollPosition, animated: Bool) {
    let rows = list.loadedRows
    // A row of `NSNotFound` stands for its section, which may be empty.
    let isSection = path.count == 2 && path.row == NSNotFound && rows.sections.indices.contains(path.section)
    guard isSection || rows.contains(path) else { return list.checkScroll(to: path) }
    var rect = isSection ? rect(forSection: path.section) : rectForRow(at: path)
    if style == .plain, !isSection, position == .top {
      rect.origin.y -= rectForHeader(inSection: path.section).height
    }
    let alignment: RowAlignment =
      switch position {
      case .none: .nearest
      case .top: .start
      case .middle: .middle
      case .bottom: .end
      }
    scroll(to: rect, x: nil, y: alignment, animated: animated)
  }
}
