extension UITableView {
  final func showEditing(on cell: UITableViewCell, at path: IndexPath, animated: Bool) {
    let isEditable = isEditing && dataSource?.tableView(self, canEditRowAt: path) != false
    cell.editingStyle =
      isEditable ? tableDelegate?.tableView(self, editingStyleForRowAt: path) ?? .delete : .none
    if cell.isEditing != isEditable { cell.setEditing(isEditable, animated: animated) }
    let isMovable = isEditable && dataSource?.tableView(self, canMoveRowAt: path) == true
    list.instantly {
      if !isMovable {
        cell.reorderHandle.take()?.removeFromSuperview()
      } else if cell.reorderHandle == nil {
        cell.reorderHandle = ReorderHandle(in: cell)
      }
    }
  }
}

/// The grip at a row's trailing end, by which a finger carries it while the table is editing.
final class ReorderHandle: UIView {
  /// How far the row's centre is below the finger. Nil unless this handle is carrying its row.
  private var grip: CGFloat?

  init(in cell: UITableViewCell) {
    let x = cell.isMirrored ? 0 : cell.bounds.width - TableMetrics.handleWidth
    super.init(frame: CGRect(x: x, y: 0, width: TableMetrics.handleWidth, height: cell.bounds.height))
    autoresizingMask = [.flexibleHeight, cell.isMirrored ? .flexibleRightMargin : .flexibleLeftMargin]
    let press = UILongPressGestureRecognizer(
      target: self, action: Selector("handlePress", ReorderHandle.handlePress))
    press.minimumPressDuration = 0
    addGestureRecognizer(press)
    cell.addSubview(self)
  }

  required init?(coder: NSCoder) { nil }

  private func handlePress() {
    guard let press = recognizers.first, let cell = parent, let table = cell.parent as? UITableView else {
      return
    }
    let y = press.location(in: table).y
    if press.state == .began {
      guard table.list.movement == nil, let path = table.list.path(of: cell),
        table.list.beginMovement(at: path)
      else { return }
      grip = cell.center.y - y
    } else if press.state == .changed {
      if let grip { carryRow(to: y + grip, in: table) }
    } else if grip.take() != nil {
      guard press.state == .ended else { return table.list.endMovement(commit: nil) }
      table.list.endMovement { table.dataSource?.tableView(table, moveRowAt: $0, to: $1) }
    }
  }

  private func carryRow(to y: CGFloat, in table: UITableView) {
    guard let movement = table.list.movement else { return }
    var target = table.geometry.row(atHeight: y)
    if let proposed = target, proposed != movement.path, let delegate = table.tableDelegate {
      target = delegate.tableView(
        table, targetIndexPathForMoveFromRowAt: movement.origin, toProposedIndexPath: proposed)
    }
    table.list.carry(to: CGPoint(x: 0, y: y), target: target)
  }
}
