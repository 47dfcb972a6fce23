/// A row that a finger is carrying. The list shows it in its new place, and the data source hears only at the end.
struct ListMovement {
  let identity: Int
  let origin: IndexPath
  var path: IndexPath
  /// Where its centre is held. Nil until it first moves.
  var position: CGPoint?

  /// Where the data source still has the row that is shown at `shown`.
  func sourcePath(for shown: IndexPath) -> IndexPath {
    guard shown != path else { return origin }
    var source = shown
    if source.section == path.section, source.row > path.row { source.row -= 1 }
    if source.section == origin.section, source.row >= origin.row { source.row += 1 }
    return source
  }
}

extension ListEngine {
  func sourcePath(for shown: IndexPath) -> IndexPath { movement?.sourcePath(for: shown) ?? shown }

  func beginMovement(at path: IndexPath) -> Bool {
    guard let identity = loadedRows.identity(at: path) else { return false }
    movement = ListMovement(identity: identity, origin: path, path: path)
    return true
  }

  /// Its neighbours make room at `target`, if there is such a place.
  func carry(to position: CGPoint, target: IndexPath?) {
    guard position.x.isFinite, position.y.isFinite else { return }
    movement?.position = position
    let hasMoved = target.map(shiftCarriedRow) ?? false
    setNeedsTiling()
    layOut(animated: hasMoved)
  }

  /// `commit` tells the data source of a row that has a new place. Without it, the row goes back.
  func endMovement(commit: ((_ from: IndexPath, _ to: IndexPath) -> Void)?) {
    if commit == nil, let origin = movement?.origin { _ = shiftCarriedRow(to: origin) }
    guard let ended = movement.take() else { return }
    if ended.path != ended.origin { commit?(ended.origin, ended.path) }
    setNeedsMeasuring()
    layOut(animated: true)
  }

  private func shiftCarriedRow(to target: IndexPath) -> Bool {
    var new = rows
    guard let path = movement?.path, path != target, new.move(from: path, to: target) else { return false }
    movement?.path = target
    adopt(new)
    return true
  }
}
