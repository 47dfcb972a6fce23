// When a tree's constraints are solved, and how the solution reaches its views.
extension UIView {
  public static var layoutFittingCompressedSize: CGSize { .zero }
  public static var layoutFittingExpandedSize: CGSize { CGSize(width: 10_000, height: 10_000) }
  public static let noIntrinsicMetric: CGFloat = -1

  /// Marks for layout each view in the tree that has a subview to move.
  @inline(__always)
  final func solveConstraints() {
    if layoutState.solvedCount != LayoutScope.changeCount { solveTree() }
  }

  private func solveTree() {
    if let parent {
      parent.solveConstraints()
      layoutState.solvedCount = parent.layoutState.solvedCount
      return
    }
    // Set first too, since the app's code may ask for layout in `updateConstraints()`.
    layoutState.solvedCount = LayoutScope.changeCount
    solveScope()
  }

  /// Solves the scope that it is the top of, and then those that lie in it.
  private func solveScope() {
    let engine = layoutState.engine ?? LayoutEngine(root: self)
    layoutState.engine = engine
    if engine.isOutOfDate {
      if engine.isOutOfShape { updateConstraintsInTree() }
      if parent == nil { layoutState.solvedCount = LayoutScope.changeCount }
      let keepsItsItems = !engine.isOutOfShape
      engine.solve()
      if keepsItsItems { takeNewFrames(from: engine) } else { takeSolution(from: engine) }
      if let size = layoutState.solvedFrame?.size {
        place(in: CGRect(origin: backingLayer.geometry.plainFrame.origin, size: size))
      }
    }
    for view in engine.isolated where view.layoutState.ownScope != nil { view.solveScope() }
  }

  final func updateConstraintsInTree() {
    for child in children { child.updateConstraintsInTree() }
    guard layoutState.areConstraintsDue else { return }
    layoutState.areConstraintsDue = false
    if let controller { controller.updateViewConstraints() } else { updateConstraints() }
  }

  private func takeSolution(from engine: LayoutEngine) {
    take(engine.frame(of: self))
    for guide in layoutState.guides {
      if let frame = engine.frame(of: guide) { guide.take(frame) }
    }
    for child in children where child.layoutState.ownScope == nil { child.takeSolution(from: engine) }
  }

  /// The same with no walk through the tree, when constraints place the same items as before.
  private func takeNewFrames(from engine: LayoutEngine) {
    take(engine.frame(of: self))
    engine.forEachFrame { item, frame in
      if let view = item as? UIView { view.take(frame) } else { (item as? UILayoutGuide)?.take(frame) }
    }
  }

  private func take(_ frame: CGRect?) {
    guard frame != layoutState.solvedFrame else { return }
    layoutState.solvedFrame = frame
    parent?.backingLayer.setNeedsLayout()
  }

  /// What `layoutSubviews()` does by default.
  final func placeSubviews() {
    solveConstraints()
    layoutState.didPlaceSubviews = true
    for child in children where !child.translatesAutoresizingMaskIntoConstraints {
      if let frame = child.layoutState.solvedFrame { child.place(in: frame) }
    }
    guard let content = layoutState.guides.first(where: { $0.kind == .scrollContent })?.solvedFrame.size,
      let scrollView = self as? UIScrollView, content != .zero, content != scrollView.contentSize
    else { return }
    scrollView.contentSize = content
  }

  final func layOut() {
    let controller = controller
    controller?.viewWillLayoutSubviews()
    layoutState.didPlaceSubviews = false
    layoutSubviews()
    // Constraints hold even if an override does not call `super`.
    if !layoutState.didPlaceSubviews { placeSubviews() }
    controller?.viewDidLayoutSubviews()
  }

  final func fittingSize(_ target: CGSize, priorities: [UILayoutPriority]) -> CGSize {
    updateConstraintsInTree()
    if layoutState.constraints.isEmpty, !(self is UIStackView), intrinsicContentSize.height < 0,
      intrinsicContentSize.width < 0
    {
      return sizeThatFits(target)
    }
    let engine = LayoutEngine(root: self, isFitting: true)
    for axis in NSLayoutConstraint.Axis.both {
      engine.add(
        engine.span(of: self, along: axis).length.plus(-axis.part(of: target)),
        at: priorities[axis.rawValue].rawValue)
    }
    engine.solve()
    return engine.frame(of: self)?.size ?? .zero
  }

  /// Deactivates those constraints of this view and its ancestors that hold such a reference.
  final func dropConstraints(referringTo isDropped: (LayoutReference) -> Bool) {
    for view in lineage {
      for constraint in view.layoutState.constraints
      where constraint.first.contains(where: isDropped) || constraint.second.contains(where: isDropped) {
        constraint.uninstall()
      }
    }
  }

  final func didMoveOrResize() {
    World.current?.isCommitDue = true
    if layoutState.isFrameRead, translatesAutoresizingMaskIntoConstraints { noteLayoutChange() }
  }

  final func didScroll() {
    if layoutState.isOffsetRead { noteLayoutChange() }
  }
}

extension UILayoutGuide {
  fileprivate func take(_ frame: CGRect) {
    guard frame != solvedFrame else { return }
    solvedFrame = frame
    owningView?.backingLayer.setNeedsLayout()
  }
}
