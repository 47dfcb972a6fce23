import Instrumentation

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

  private struct List {
    let view: UIView
    let firstCount: Int
  }

  /// Points from its first place at which a part of a row counts as moved aside.
  private static let leastShift: Double = 8
  private static let openLabels: [Int: String] = [0: "none", 1: "one", 2: "several"]
  private static let countLabels: [Int: String] = [-1: "fewer", 0: "as at first", 1: "more"]

  private let log: OutputLog
  /// The layers that are aside, by their indices, each with its cell.
  private var aside: [Int: Address] = [:]
  private var openOutput: Int?
  private var cells: [Watched] = []
  private var lists: [List] = []
  private var countOutput: Int?
  private var countChange: Int = 0
  /// How often each place has been shown by a cell of each class.
  private var showings: [Showing: Int] = [:]
  /// Whether a row has come into sight since the first touch.
  private(set) var hasNewRows: Bool = false

  init(log: OutputLog) { self.log = log }

  /// Keeps an output for how many rows are open, since most lists allow only one. `shift` is how far across a layer of the
  /// cell is from where it was when its row came.
  func note(shift: Double, ofLayer layer: Int, in cell: Address) {
    let now = abs(shift) >= Self.leastShift ? cell : nil
    guard aside[layer] != now else { return }
    aside[layer] = now
    noteOpenRows()
  }

  func forgetShifts(in cell: Address) {
    guard aside.values.contains(cell) else { return }
    aside = aside.filter { $0.value != cell }
    noteOpenRows()
  }

  /// Keeps an output for whether rows have been added or deleted, which may be all that a gesture leaves behind.
  func noteRowCount() {
    let change = lists.reduce(0) { $0 + ($1.view.knownRowCount ?? 0) - $1.firstCount }.signum()
    guard change != countChange else { return }
    countChange = change
    let index = countOutput ?? addChoice(named: "rowCount", labels: Self.countLabels)
    countOutput = index
    log.note(Point(x: Double(change), y: 0), of: index)
  }

  private func addChoice(named name: String, labels: [Int: String]) -> Int {
    var output = Output(name: name, form: .choice, initial: .zero)
    output.source = .screen(.state)
    output.labels = labels
    return log.add(output)
  }

  private func noteOpenRows() {
    let index = openOutput ?? addChoice(named: "openRows", labels: Self.openLabels)
    openOutput = index
    log.note(Point(x: Double(min(Set(aside.values).count, Self.openLabels.count - 1)), y: 0), of: index)
  }

  /// Begins to watch a cell, or takes note of its new row. Returns the row's label, such as `[0, 3]`, or nil if it shows none. A row
  /// that comes back, or is reloaded, has `#2` after that.
  func meet(_ cell: any ListItem, isLatecomer: Bool) -> String? {
    if let index = cells.firstIndex(where: { $0.cell === cell }) {
      cells[index].identity = cell.itemIdentity
    } else {
      cells.append(Watched(cell: cell, identity: cell.itemIdentity))
    }
    guard cell.itemIdentity != nil, let path = cell.placeInList?.path else { return nil }
    if let view = cell.superview, !lists.contains(where: { $0.view === view }), let count = view.knownRowCount
    {
      lists.append(List(view: view, firstCount: count))
    }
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
