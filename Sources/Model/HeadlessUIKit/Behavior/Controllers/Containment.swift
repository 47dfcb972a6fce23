extension UIViewController {
  /// It, and then the controllers that contain it.
  final var lineage: some Sequence<UIViewController> { sequence(first: self) { $0.container } }

  final func nearestContainer<Container>() -> Container? {
    lineage.dropFirst().lazy.compactMap { $0 as? Container }.first
  }

  final func adopt(_ child: UIViewController) {
    guard child.container !== self else { return }
    child.container?.contained.removeAll { $0 === child }
    child.willMove(toParent: self)
    child.container = self
    child.appearanceState.isMovingToParent = true
    contained.append(child)
  }

  final func leaveContainer() {
    guard let former = container else { return }
    container = nil
    withExtendedLifetime(self) {
      former.contained.removeAll { $0 === self }
      didMove(toParent: nil)
    }
  }

  /// What a built-in container does to have just these children.
  final func setContained(_ wanted: [UIViewController]) {
    for child in contained where !wanted.contains(child) {
      child.willMove(toParent: nil)
      child.loadedView?.removeFromSuperview()
      child.removeFromParent()
    }
    for child in wanted where child.container !== self {
      addChild(child)
      child.didMove(toParent: self)
    }
  }
}

extension UIView {

  /// Shows a controller's view over the whole of this one.
  final func fill(with view: UIView) {
    view.frame = bounds
    view.autoresizingMask = [.flexibleWidth, .flexibleHeight]
    if view.superview !== self { addSubview(view) }
  }
}
