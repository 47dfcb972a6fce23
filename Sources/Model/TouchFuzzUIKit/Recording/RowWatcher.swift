/// Notices when a cell is given to another row. A cell's outputs belong to its row, or reuse would look like a jump.
@MainActor
final class RowWatcher {
  private struct Watched {
    let cell: any ListItem
    var identity: Int?
  }

  private struct Showing: Hashable {
    let type: ObjectIdentifier
    let path: IndexPath
  }

  private var cells: [Watched] = []
  /// How often each place has been shown by a cell of each class.
  private var showings: [Showing: Int] = [:]
  /// Whether a row has come into sight since the first touch.
  private(set) var hasNewRows: Bool = false

  /// Begins to watch a cell, or takes note of its new row. Returns the row's label, such as `[0, 3]`, or nil if it shows none. A row
  /// that comes back, or is reloaded, has `#2` after that.
  func meet(_ cell: any ListItem, isLatecomer: Bool) -> String? {
    if let index = cells.firstIndex(where: { $0.cell === cell }) {
      cells[index].identity = cell.itemIdentity
    } else {
      cells.append(Watched(cell: cell, identity: cell.itemIdentity))
    }
    guard cell.itemIdentity != nil, let path = cell.placeInList?.path else { return nil }
    let place = "[\(path.map(String.init).joined(separator: ", "))]"
    let key = Showing(type: ObjectIdentifier(type(of: cell)), path: path)
    showings[key, default: 0] += 1
    let count = showings[key, default: 0]
    if isLatecomer { hasNewRows = true }
    return place + (count == 1 ? "" : "#\(count)")
  }

  /// The cells that no longer show the rows that they were met with.
  var changed: [any ListItem] {
    cells.isEmpty ? [] : cells.filter { $0.identity != $0.cell.itemIdentity }.map(\.cell)
  }
}
