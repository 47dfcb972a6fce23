import HeadlessUIKit

/// What a scene that is built for one more row of a list has been handed, and hands back.
struct RowRequest {
  /// The cell that the list wants to use again.
  let spare: UIView?
  var cell: UIView?
}

// Tables and collections with rows in them.

extension Scene {
  /// Points, for a row whose cell comes with no size of its own.
  private static let rowHeight: CGFloat = 88
  /// Points. A cell that was made without a nib is no higher than this.
  private static let stockRowHeight: CGFloat = 44

  /// How many rows each section of a generated table or collection has. It is 8 unless an option sets it.
  public var rowCount: Int {
    get { World.current?.rowCount ?? 0 }
    set { World.current?.rowCount = newValue }
  }

  /// Shows a table or a collection that scrolls, with a cell of this kind in each row.
  ///
  /// The subject's closure is then the list's `cellForRow`: it runs again for every row that comes into sight. Set the
  /// cell up there as its owner would.
  ///
  /// - Parameter make: Makes a cell, when the list has none to use again.
  /// - Returns: The cell of the row that is being set up.
  public func row<Cell: UIView>(_ make: () -> Cell) -> Cell {
    guard let request = rowRequest else { return showList(startingWith: make()) }
    let cell = request.spare as? Cell ?? make()
    rowRequest?.cell = cell
    return cell
  }

  /// Adds a table with plain rows, which fills the scene's view.
  @discardableResult
  public func addTable() -> UITableView { addRows(to: host(makeTable(rowHeight: Self.rowHeight))) }

  /// Adds a collection with plain items, which fills the scene's view.
  @discardableResult
  public func addCollection() -> UICollectionView { addRows(to: host(makeCollection(itemSize: nil))) }

  /// Gives plain rows to a table or a collection that has no data source.
  @discardableResult
  public func addRows<List: UIScrollView>(to list: List) -> List {
    let isTable = list is UITableView
    connect(list, to: GeneratedRows { $0 ?? (isTable ? UITableViewCell() : UICollectionViewCell()) })
    return list
  }

  /// Reloads the generated tables and collections, with the counts that the scene now has.
  public func reloadData() {
    for (list, rows) in lists {
      rows.recount()
      (list as? UITableView)?.reloadData()
      (list as? UICollectionView)?.reloadData()
    }
  }

  /// The list is not laid out yet, since the first cell is still to be set up.
  private func showList<Cell: UIView>(startingWith cell: Cell) -> Cell {
    var first: UIView? = cell
    let rows = GeneratedRows(like: cell) { [weak self] spare in
      first.take() ?? self?.buildRow(reusing: spare) ?? UIView()
    }
    let size = cell.bounds.size
    let hasOwnSize = size.height > Self.stockRowHeight && size != slot.size
    let list: UIScrollView =
      cell is UITableViewCell
      ? makeTable(rowHeight: hasOwnSize ? size.height : Self.rowHeight)
      : makeCollection(itemSize: hasOwnSize ? size : nil)
    connect(list, to: rows)
    view.addSubview(watch(list))
    return cell
  }

  private func buildRow(reusing spare: UIView?) -> UIView {
    let scene = Scene(forRowOf: self, RowRequest(spare: spare))
    defer { scene.clear() }
    let value = build(scene)
    kept += scene.kept + [value]
    return scene.rowRequest?.cell ?? UIView()
  }

  private func makeTable(rowHeight: CGFloat) -> UITableView {
    let table = UITableView(frame: view.bounds, style: .plain)
    table.autoresizingMask = [.flexibleWidth, .flexibleHeight]
    table.rowHeight = rowHeight
    return table
  }

  private func makeCollection(itemSize: CGSize?) -> UICollectionView {
    let layout = UICollectionViewFlowLayout()
    layout.itemSize = itemSize ?? CGSize(width: view.bounds.width, height: Self.rowHeight)
    layout.itemSize.width = min(layout.itemSize.width, view.bounds.width)
    let collection = UICollectionView(frame: view.bounds, collectionViewLayout: layout)
    collection.autoresizingMask = [.flexibleWidth, .flexibleHeight]
    collection.alwaysBounceVertical = true
    return collection
  }

  private func connect(_ list: UIScrollView, to rows: GeneratedRows) {
    if let table = list as? UITableView, table.dataSource == nil {
      table.dataSource = rows
    } else if let collection = list as? UICollectionView, collection.dataSource == nil {
      collection.dataSource = rows
    } else {
      return
    }
    lists.append((list, rows))
  }
}
