/// The long press by which a collection's controller lets a finger reorder its items.
@MainActor
final class ReorderPress: UIGestureRecognizerDelegate {
  let recognizer: UILongPressGestureRecognizer = UILongPressGestureRecognizer()
  private weak var controller: UICollectionViewController?
  /// From the finger to the item's centre. Nil unless this press is carrying an item.
  private var grip: CGPoint?

  init(_ controller: UICollectionViewController) {
    self.controller = controller
    recognizer.delegate = self
    recognizer.addTarget(self, action: Selector("handlePress", ReorderPress.handlePress))
  }

  /// It stays out of the way of touches that could move nothing.
  func gestureRecognizer(_ gestureRecognizer: UIGestureRecognizer, shouldReceive touch: UITouch) -> Bool {
    guard let controller, controller.installsStandardGestureForInteractiveMovement,
      let view = recognizer.view as? UICollectionView,
      view.list.movement == nil, let path = view.indexPathForItem(at: touch.location(in: view)),
      view.dataSource === controller
    else { return false }
    controller.isPressAsking = true
    defer { controller.isPressAsking = false }
    return controller.collectionView(view, canMoveItemAt: path)
  }

  private func handlePress() {
    guard let view = recognizer.view as? UICollectionView else { return }
    let point = recognizer.location(in: view)
    if recognizer.state == .began {
      guard view.list.movement == nil, let item = view.attributesOfCells(at: point).last,
        view.beginInteractiveMovementForItem(at: item.indexPath)
      else { return }
      grip = item.center.minus(point)
    } else if recognizer.state == .changed {
      if let grip { view.updateInteractiveMovementTargetPosition(point.plus(grip)) }
    } else if grip.take() != nil {
      if recognizer.state == .ended {
        view.endInteractiveMovement()
      } else {
        view.cancelInteractiveMovement()
      }
    }
  }
}
