import HeadlessUIKit
import Testing

@MainActor @Suite struct BatchUpdateTests {
  @Test func deletionsGoByOldIndicesAndInsertionsByNew() {
    Stage.run { stage in
      let rows = Rows(5)
      let table = stage.addTable(rows)
      let old = table.visibleCells.map(\.itemIdentity)
      table.selectRow(at: indexPath(4), animated: false, scrollPosition: .none)
      var results: [Bool] = []
      stage.changes = []
      table.performBatchUpdates {
        table.insertRows(at: [indexPath(1)], with: .fade)
        table.deleteRows(at: [indexPath(0)], with: .fade)
        table.moveRow(at: indexPath(4), to: indexPath(0))
        table.reloadRows(at: [indexPath(2)], with: .fade)
      } completion: {
        results.append($0)
      }
      #expect(table.visibleCells.map { old.firstIndex(of: $0.itemIdentity) } == [4, nil, 1, nil, 3])
      #expect(table.indexPathForSelectedRow == indexPath(0))
      #expect(results.isEmpty && !stage.changes.contains("geometry"))
      stage.wait(0.5)
      #expect(results == [true])
    }
  }

  @Test func sectionsCarryTheirItems() {
    Stage.run { stage in
      let rows = Rows(1, 2, 3)
      let collection = stage.addCollection(rows)
      let cell = collection.cellForItem(at: indexPath(2, in: 2))
      rows.counts = [3, 4, 2]
      collection.performBatchUpdates {
        collection.deleteSections([0])
        collection.moveSection(2, toSection: 0)
        collection.insertSections([1])
      }
      #expect(cell.flatMap(collection.indexPath(for:)) == indexPath(2))
      #expect(collection.visibleCells.count == 9)
    }
  }

  @Test func aDeletedCellIsNotReusedInItsOwnUpdate() throws {
    try Stage.run { stage in
      let rows = Rows(50)
      let table = stage.addTable(rows)
      let cell = try #require(table.cellForRow(at: indexPath(0)))
      rows.counts = [49]
      table.deleteRows(at: [indexPath(0)], with: .none)
      #expect(cell.isHidden && cell.itemIdentity == nil && table.visibleCells.count == 10)
    }
  }

  @Test func anUpdateWhileAReloadIsPendingIsNotChecked() {
    Stage.run { stage in
      let rows = Rows(2)
      let collection = stage.addCollection(rows)
      collection.reloadData()
      rows.counts = [5]
      collection.insertItems(at: [indexPath(0)])
      #expect(collection.visibleCells.count == 5)
    }
  }

  @Test(arguments: [true, false]) func aDelegateMayChangeTheRowsAsTheyAreShown(byReload: Bool) {
    Stage.run { stage in
      let rows = Rows(0)
      let table = stage.addTable(rows)
      rows.onDisplay = { [unowned rows] path in
        guard path.row == 2, rows.counts == [5] else { return }
        rows.counts = [3]
        if byReload {
          table.reloadData()
        } else {
          table.deleteRows(at: [indexPath(0), indexPath(4)], with: .none)
        }
      }
      rows.counts = [5]
      table.reloadData()
      stage.commit()
      #expect(table.visibleCells.map(\.frame.minY) == [0, 50, 100])
    }
  }

  @Test func aDelegateThatAlwaysReloadsDoesNotHangTheLayout() {
    Stage.run { stage in
      let rows = Rows(5)
      let table = stage.addTable(rows)
      rows.onDisplay = { _ in table.reloadData() }
      table.reloadData()
      stage.commit()
      #expect(table.numberOfRows(inSection: 0) == 5)
    }
  }

  @Test(arguments: [
    "Invalid update", "which only contains", "a delete and a move", "invalid index path",
    "already in progress",
  ])
  func aMistakeRaises(message: String) async {
    let result = await #expect(processExitsWith: .failure, observing: [\.standardErrorContent]) { [message] in
      await MainActor.run {
        Stage.run { stage in
          let rows = Rows(3)
          let collection = stage.addCollection(rows)
          switch message {
          case "Invalid update": collection.deleteItems(at: [indexPath(0)])
          case "which only contains": collection.deleteItems(at: [indexPath(3)])
          case "invalid index path": collection.scrollToItem(at: indexPath(3), at: .top, animated: false)
          case "already in progress":
            for item in 0..<2 { collection.beginInteractiveMovementForItem(at: indexPath(item)) }
          default:
            collection.performBatchUpdates {
              collection.reloadItems(at: [indexPath(0)])
              collection.moveItem(at: indexPath(0), to: indexPath(1))
            }
          }
        }
      }
    }
    #expect(result.says(message))
  }
}
