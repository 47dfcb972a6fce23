/// The views whose constraints are solved together. Each cell of a list is a scope of its own, so that a change in one does
/// not have all the others solved again. All other views share one.
@MainActor
final class LayoutScope {
  static let shared: LayoutScope = LayoutScope()

  /// Grows whenever anything changes that a solution could depend on, in any scope.
  private(set) static var changeCount: Int = 0

  /// That count at its own last change, and at the last that was not just of a constraint's constant.
  private(set) var lastChange: Int = 0
  private(set) var lastReshape: Int = 0

  func noteChange() {
    noteNewConstant()
    lastReshape = lastChange
  }

  func noteNewConstant() {
    Self.changeCount &+= 1
    lastChange = Self.changeCount
    World.current?.isCommitDue = true
  }
}

extension UIView {
  final var layoutScope: LayoutScope { layoutState.ownScope ?? parent?.layoutScope ?? .shared }

  /// For anything that a solution could depend on.
  final func noteLayoutChange() { layoutScope.noteChange() }

  /// For a view that a list places, before it is put there.
  final func isolateLayout() {
    guard layoutState.ownScope == nil, parent == nil, translatesAutoresizingMaskIntoConstraints else {
      return
    }
    layoutState.ownScope = LayoutScope()
    noteLayoutChange()
  }

  /// A constraint that `holder` has on this view ties every scope between the two to the holder's.
  final func joinLayout(of holder: UIView) {
    guard layoutScope !== holder.layoutScope else { return }
    for view in lineage.prefix(while: { $0 !== holder }) where view.layoutState.ownScope != nil {
      view.layoutState.ownScope = nil
      view.layoutState.engine = nil
    }
  }
}
