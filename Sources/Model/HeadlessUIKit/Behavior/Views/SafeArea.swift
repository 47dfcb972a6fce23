extension UIEdgeInsets {
  @inline(__always)
  func combined(with other: UIEdgeInsets, by combine: (CGFloat, CGFloat) -> CGFloat) -> UIEdgeInsets {
    UIEdgeInsets(
      top: combine(top, other.top), left: combine(left, other.left), bottom: combine(bottom, other.bottom),
      right: combine(right, other.right))
  }
}

extension Screen {
  /// Guessed from its shape: a tablet, a phone with a notch, or one with a home button.
  var safeAreaInsets: UIEdgeInsets {
    let shortSide = min(bounds.width, bounds.height)
    let isUpright = bounds.height >= bounds.width
    if shortSide >= 600 { return UIEdgeInsets(top: 24, bottom: 20) }
    if max(bounds.width, bounds.height) < 2 * shortSide { return UIEdgeInsets(top: isUpright ? 20 : 0) }
    return isUpright ? UIEdgeInsets(top: 47, bottom: 34) : UIEdgeInsets(left: 47, bottom: 21, right: 47)
  }

  /// Points at each side of a controller's view. Large phones and tablets have more.
  var sideMargin: CGFloat { min(bounds.width, bounds.height) >= 414 ? 20 : 16 }
}

extension UIView {
  /// As much of the superview's `insets` as this view lies under.
  private func share(of insets: UIEdgeInsets) -> UIEdgeInsets {
    guard let parent, insets != .zero else { return .zero }
    let frame = backingLayer.geometry.plainFrame
    let outer = parent.backingLayer.geometry.bounds
    let gaps = UIEdgeInsets(
      top: frame.minY - outer.minY, left: frame.minX - outer.minX, bottom: outer.maxY - frame.maxY,
      right: outer.maxX - frame.maxX)
    return insets.combined(with: gaps) { inset, gap in max(0, inset - max(0, gap)) }
  }

  final func safeArea(inside parentInsets: UIEdgeInsets?) -> UIEdgeInsets {
    let inherited = parentInsets.map(share) ?? (self is UIWindow ? Screen.current.safeAreaInsets : .zero)
    return controller.map { inherited.combined(with: $0.additionalSafeAreaInsets, by: +) } ?? inherited
  }

  final var effectiveMargins: UIEdgeInsets {
    var margins = ownMargins
    if let controller, controller.viewRespectsSystemMinimumLayoutMargins {
      let least = controller.systemMinimumLayoutMargins
      margins.left = max(margins.left, least.leading)
      margins.right = max(margins.right, least.trailing)
    }
    if insetsLayoutMarginsFromSafeArea { margins = margins.combined(with: safeAreaInsets, by: +) }
    guard preservesSuperviewLayoutMargins, let parent else { return margins }
    return margins.combined(with: share(of: parent.layoutMargins), by: max)
  }

  final func noteNewMargins() {
    noteLayoutChange()
    setNeedsLayout()
    layoutMarginsDidChange()
  }

  /// A layout pass calls this for those that are stale, parents first.
  final func noticeSafeArea() {
    let insets = safeArea(inside: parent?.noticedSafeArea)
    guard insets != noticedSafeArea else { return }
    // Its subviews' follow from it.
    backingLayer.noteMove()
    backingLayer.isSafeAreaStale = false
    changing("safeAreaInsets", noticedSafeArea) { noticedSafeArea = insets }
    backingLayer.isLayoutDue = true
    World.current?.isCommitDue = true
    if layoutState.areInsetsRead { noteLayoutChange() }
    safeAreaInsetsDidChange()
    controller?.viewSafeAreaInsetsDidChange()
    if insetsLayoutMarginsFromSafeArea { layoutMarginsDidChange() }
  }
}
