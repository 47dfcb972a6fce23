/// The data source that a scene gives a list. It changes its counts as the list is updated, as an app would have.
@MainActor
package final class GeneratedRows: UITableViewDataSource, UICollectionViewDataSource {
  /// It is given the cell that the list has spare, if there is one, and returns the cell to show.
  package typealias Configure = @MainActor (_ spare: UIView?) -> UIView

  /// For each section.
  var counts: [Int] = []
  private let identifier: String
  private let configure: Configure

  /// `first` is a cell like those that `configure` gives.
  package init(like first: UIView? = nil, configure: @escaping Configure) {
    identifier = (first as? any ReusableView)?.reuseIdentifier ?? "row"
    self.configure = configure
    recount()
  }

  /// Takes the counts that the situation now has.
  package func recount() {
    guard let world = World.current else { return }
    counts = Array(repeating: max(0, world.rowCount), count: max(0, world.sectionCount))
  }

  func follow(_ update: ListUpdate) {
    for path in Array(update.rows.deleted) + update.rows.moved.map(\.from)
    where counts.indices.contains(path.section) {
      counts[path.section] -= 1
    }
    for section in update.sections.deleted.sorted(by: >) where counts.indices.contains(section) {
      counts.remove(at: section)
    }
    for section in update.sections.inserted.sorted() {
      counts.insert(0, at: min(max(0, section), counts.count))
    }
    for path in update.rows.newIndices where counts.indices.contains(path.section) {
      counts[path.section] += 1
    }
  }

  private func cell(in list: ListEngine) -> UIView {
    let cell = configure(list.dequeue(.cell, for: identifier))
    (cell as? any ReusableView)?.reuseIdentifier = identifier
    return cell
  }

  private func move(from source: IndexPath, to destination: IndexPath) {
    var update = ListUpdate()
    update.rows.moved = [(source, destination)]
    follow(update)
    _touchFuzzCall("moveItem")
  }

  package func numberOfSections(in tableView: UITableView) -> Int { counts.count }
  package func tableView(_ tableView: UITableView, numberOfRowsInSection section: Int) -> Int {
    counts[section]
  }
  package func tableView(_ tableView: UITableView, cellForRowAt indexPath: IndexPath) -> UITableViewCell {
    cell(in: tableView.list) as? UITableViewCell ?? UITableViewCell()
  }

  package func numberOfSections(in collectionView: UICollectionView) -> Int { counts.count }
  package func collectionView(_ collectionView: UICollectionView, numberOfItemsInSection section: Int) -> Int
  {
    counts[section]
  }
  package func collectionView(_ collectionView: UICollectionView, cellForItemAt indexPath: IndexPath)
    -> UICollectionViewCell
  {
    cell(in: collectionView.list) as? UICollectionViewCell ?? UICollectionViewCell()
  }
  package func collectionView(_ collectionView: UICollectionView, canMoveItemAt indexPath: IndexPath) -> Bool
  { true }
  package func collectionView(
    _ collectionView: UICollectionView, moveItemAt sourceIndexPath: IndexPath,
    to destinationIndexPath: IndexPath
  ) {
    move(from: sourceIndexPath, to: destinationIndexPath)
  }
}
