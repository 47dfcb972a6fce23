/// Which rows are selected, and which one a finger has highlighted. It goes by identity, and so follows updates.
@MainActor
final class ListSelection {
  private unowned let list: ListEngine
  /// In the order that they were selected.
  private var selected: [Int] = []
  private var highlighted: Int?
  private weak var finger: UITouch?

  init(_ list: ListEngine) { self.list = list }

  var paths: [IndexPath] { selected.compactMap(list.rows.path(of:)) }

  func contains(_ path: IndexPath) -> Bool { list.rows.identity(at: path).map(selected.contains) ?? false }

  func clear() {
    selected = []
    if let cell = cell(of: highlighted.take()) { list.host.mark(cell, highlighted: false) }
  }

  func set(_ path: IndexPath, selected isSelected: Bool, animated: Bool = false) {
    guard let identity = list.loadedRows.identity(at: path), selected.contains(identity) != isSelected else {
      return
    }
    if isSelected { selected.append(identity) } else { selected.removeAll { $0 == identity } }
    if let cell = cell(of: identity) { list.host.mark(cell, selected: isSelected, animated: animated) }
  }

  /// As the app does it: the delegate hears nothing. Nil deselects all.
  func select(_ path: IndexPath?, keepingOthers: Bool, animated: Bool) {
    if path == nil || !keepingOthers {
      for other in paths where other != path { set(other, selected: false, animated: animated) }
    }
    if let path { set(path, selected: true, animated: animated) }
  }

  /// For a cell that has just been given a row.
  func restore(_ cell: UIView, identity: Int) {
    if selected.contains(identity) { list.host.mark(cell, selected: true, animated: false) }
  }

  // MARK: Touches

  func touchesBegan(_ touches: Set<UITouch>) {
    guard highlighted == nil || finger?.isDown != true else { return }
    unhighlight()
    guard let touch = touches.byLanding.first, let touched = touch.view,
      let entry = list.shown.first(where: { $0.element.kind == .cell && touched.lies(in: $0.view) }),
      list.host.shouldHighlight(entry.element.path), cell(of: entry.identity) != nil
    else { return }
    finger = touch
    highlighted = entry.identity
    list.host.mark(entry.view, highlighted: true)
    list.host.didHighlight(entry.element.path)
  }

  func touchesEnded(_ touches: Set<UITouch>) {
    guard let finger, touches.contains(finger) else { return }
    guard let cell = cell(of: highlighted), let path = list.path(of: cell),
      cell.point(inside: finger.location(in: cell), with: nil)
    else { return unhighlight() }
    list.host.didTap(path)
  }

  func touchesCancelled(_ touches: Set<UITouch>) {
    if let finger, touches.contains(finger) { unhighlight() }
  }

  func unhighlight() {
    finger = nil
    guard let identity = highlighted.take() else { return }
    if let cell = cell(of: identity) { list.host.mark(cell, highlighted: false) }
    if !list.isReloadDue, let path = list.rows.path(of: identity) { list.host.didUnhighlight(path) }
  }

  private func cell(of identity: Int?) -> UIView? { list.shown.first { $0.identity == identity }?.view }
}
