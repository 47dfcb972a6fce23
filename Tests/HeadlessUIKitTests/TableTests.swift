import HeadlessUIKit
import Testing

private final class CountingCell: UITableViewCell {
  private(set) var identitiesAtReuse: [Int?] = []

  override func prepareForReuse() {
    super.prepareForReuse()
    identitiesAtReuse.append(itemIdentity)
  }
}

private final class TallCell: UITableViewCell {
  override init(style: CellStyle, reuseIdentifier: String?) {
    super.init(style: style, reuseIdentifier: reuseIdentifier)
    let box = UIView()
    box.translatesAutoresizingMaskIntoConstraints = false
    contentView.addSubview(box)
    NSLayoutConstraint.activate([
      box.topAnchor.constraint(equalTo: contentView.topAnchor),
      box.heightAnchor.constraint(equalToConstant: 120),
      box.bottomAnchor.constraint(equalTo: contentView.bottomAnchor),
    ])
  }

  required init?(coder: NSCoder) { nil }
}

private final class ThreeRows: UITableViewController {
  override func tableView(_ view: UITableView, numberOfRowsInSection section: Int) -> Int { 3 }
  override func tableView(_ view: UITableView, heightForRowAt path: IndexPath) -> CGFloat { 70 }
}

@MainActor @Suite struct TableTests {
  @Test func rowsAbutBetweenHeaders() {
    Stage.run { stage in
      let rows = Rows(2, 20)
      rows.title = "Title"
      let table = stage.addTable(rows)
      #expect(table.rectForRow(at: indexPath(1, in: 1)) == rect(0, 206, 300, 50))
      #expect(table.rect(forSection: 0) == rect(0, 0, 300, 128))
      #expect(table.contentSize.height == 1156)
      #expect(table.indexPathForRow(at: CGPoint(x: 5, y: 156)) == indexPath(0, in: 1))
      #expect(table.indexPathForRow(at: CGPoint(x: 5, y: 140)) == nil)
      #expect(table.indexPathsForRows(in: rect(0, 30, 10, 48.5)) == [indexPath(0)])
      #expect(table.cellForRow(at: indexPath(19, in: 1)) == nil)
      table.contentOffset.y = 400
      stage.commit()
      #expect(table.headerView(forSection: 1)?.frame.minY == 400)
    }
  }

  @Test func aGroupedTableStartsLower() {
    Stage.run { stage in
      let rows = Rows(2)
      #expect(stage.addTable(rows, style: .grouped).rectForRow(at: indexPath(0)).minY == 35)
    }
  }

  @Test func aRowKeepsItsIdentityAsCellsAreReused() throws {
    try Stage.run { stage in
      let rows = Rows(100)
      let table = stage.addTable(rows, cell: CountingCell.self)
      let cell = try #require(table.cellForRow(at: indexPath(0)) as? CountingCell)
      let identity = try #require(cell.itemIdentity)
      stage.changes = []
      table.contentOffset.y = 50
      stage.commit()
      #expect(table.indexPath(for: cell) == indexPath(10))
      #expect(cell.itemIdentity != identity && cell.identitiesAtReuse == [nil])
      #expect(!stage.changes.contains("geometry") && !stage.changes.contains("visibility"))
      table.contentOffset.y = 0
      stage.commit()
      #expect(table.cellForRow(at: indexPath(0))?.itemIdentity == identity)
      table.reloadData()
      #expect(table.cellForRow(at: indexPath(0)) === cell)
      #expect(cell.itemIdentity != nil && cell.itemIdentity != identity)
    }
  }

  @Test func aCellUnderAFingerIsKeptWhenItScrollsOff() throws {
    try Stage.run { stage in
      let rows = Rows(100)
      let table = stage.addTable(rows)
      let cell = try #require(table.cellForRow(at: indexPath(0)))
      stage.finger(.began, 50, 120)
      table.contentOffset.y = 1000
      stage.commit()
      #expect(table.indexPath(for: cell) == indexPath(0) && !table.visibleCells.contains(cell))
      stage.finger(.cancelled, 50, 120)
      table.contentOffset.y = 1001
      stage.commit()
      #expect(table.indexPath(for: cell) != indexPath(0))
    }
  }

  @Test func aCellSizesItself() {
    Stage.run { stage in
      let rows = Rows(3)
      let table = stage.addTable(rows, cell: TallCell.self)
      table.rowHeight = UITableView.automaticDimension
      stage.commit()
      #expect(table.visibleCells.map(\.frame.minY) == [0, 120, 240])
    }
  }

  @Test func aTapSelects() {
    Stage.run { stage in
      let rows = Rows(5)
      let table = stage.addTable(rows)
      stage.tapFinger(50, 120)
      stage.tapFinger(50, 170)
      #expect(
        rows.log == [
          "highlight 0", "unhighlight 0", "select 0", "highlight 1", "unhighlight 1", "deselect 0",
          "select 1",
        ])
      table.allowsMultipleSelection = true
      stage.tapFinger(50, 220)
      stage.tapFinger(50, 170)
      #expect(table.indexPathsForSelectedRows == [indexPath(2)])
      #expect(table.visibleCells.map(\.isSelected) == [false, false, true, false, false])
    }
  }

  @Test func aDragEndsTheHighlightAndSelectsNothing() {
    Stage.run { stage in
      let rows = Rows(50)
      let table = stage.addTable(rows)
      stage.finger(.began, 50, 320)
      stage.holdFinger(for: 0.3)
      for y: CGFloat in [300, 280] { stage.finger(.moved, 50, y) }
      stage.finger(.ended, 50, 280)
      #expect(rows.log == ["highlight 4", "unhighlight 4"])
      #expect(table.indexPathForSelectedRow == nil)
    }
  }

  @Test func codeSelectsAndScrollsWithNoMessage() {
    Stage.run { stage in
      let rows = Rows(50)
      let table = stage.addTable(rows)
      table.selectRow(at: indexPath(30), animated: false, scrollPosition: .bottom)
      stage.commit()
      #expect(table.contentOffset.y == 1050 && rows.log.isEmpty)
      #expect(table.cellForRow(at: indexPath(30))?.isSelected == true)
      table.delegate?.tableView(table, didSelectRowAt: indexPath(2))
      #expect(rows.log == ["select 2"])
    }
  }

  @Test func theHandleReorders() {
    Stage.run { stage in
      let rows = Rows(5)
      let table = stage.addTable(rows)
      table.isEditing = true
      let cell = table.cellForRow(at: indexPath(0))
      stage.finger(.began, 280, 125)
      for y: CGFloat in [175, 230] { stage.finger(.moved, 280, y) }
      #expect(cell?.center.y == 130 && rows.log.isEmpty)
      stage.finger(.ended, 280, 230)
      #expect(rows.log == ["move 0 to 2"])
      #expect(cell?.frame.minY == 100)
    }
  }

  @Test func aControllerIsItsTablesSource() {
    Stage.run { stage in
      let controller = ThreeRows(style: .plain)
      stage.add(controller.view, at: rect(0, 100, 300, 500))
      stage.commit()
      #expect(controller.tableView.visibleCells.map(\.frame.maxY) == [70, 140, 210])
    }
  }

  @Test(arguments: [0, CGFloat.nan, .infinity]) func rowsOfNoUsableHeightAreNotShown(height: CGFloat) {
    Stage.run { stage in
      let rows = Rows(5)
      let table = stage.addTable(rows)
      table.rowHeight = height
      stage.commit()
      #expect(table.visibleCells.isEmpty && table.contentSize.height == 0)
      table.dataSource = nil
      stage.commit()
      #expect(table.numberOfSections == 0)
    }
  }
}
