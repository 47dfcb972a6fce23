/// The snapshot that a diffable data source shows. It turns a new one into a batch update, so that an item that stays
/// keeps its cell.
@MainActor
final class SnapshotStore<Section: Hashable, Item: Hashable> {
  typealias Snapshot = NSDiffableDataSourceSnapshot<Section, Item>

  private(set) var snapshot: Snapshot = Snapshot()

  func count(in section: Int) -> Int {
    snapshot.items.indices.contains(section) ? snapshot.items[section].count : 0
  }
  func section(at index: Int) -> Section? {
    snapshot.items.indices.contains(index) ? snapshot.sectionIdentifiers[index] : nil
  }

  /// Nil for `animated` asks for a reload.
  func apply(_ new: Snapshot, to list: ListEngine?, animated: Bool?, completion: (() -> Void)?) {
    let old = snapshot
    snapshot = new
    snapshot.reloadedSectionIdentifiers = []
    snapshot.reloadedItemIdentifiers = []
    guard let list else { return }
    let update = animated == nil ? nil : Self.update(from: old, to: new)
    func perform() {
      list.performBatch(
        { if let update { list.update { $0 = update } } else { list.setNeedsReload() } },
        completion: completion.map { completion in { _ in completion() } })
    }
    if animated == true { perform() } else { UIView.performWithoutAnimation(perform) }
  }

  /// Nil if the sections differ, or an item is there twice.
  private static func update(from old: Snapshot, to new: Snapshot) -> ListUpdate? {
    guard old.sectionIdentifiers == new.sectionIdentifiers, new.reloadedSectionIdentifiers.isEmpty,
      let before = paths(in: old), let after = paths(in: new)
    else { return nil }
    let reloaded = Set(new.reloadedItemIdentifiers)
    var update = ListUpdate()
    var kept: Set<Item> = []
    for item in old.itemIdentifiers {
      guard let source = before[item] else { continue }
      if let target = after[item], !reloaded.contains(item) {
        update.rows.moved.append((source, target))
        kept.insert(item)
      } else {
        update.rows.deleted.insert(source)
      }
    }
    update.rows.inserted = Set(after.filter { !kept.contains($0.key) }.values)
    return update
  }

  private static func paths(in snapshot: Snapshot) -> [Item: IndexPath]? {
    var paths: [Item: IndexPath] = [:]
    for (section, items) in snapshot.items.enumerated() {
      for (index, item) in items.enumerated() { paths[item] = IndexPath(item: index, section: section) }
    }
    return paths.count == snapshot.numberOfItems ? paths : nil
  }
}
