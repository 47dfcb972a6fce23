// Moves a view between superviews, with UIKit's callbacks in UIKit's order.
extension UIView {
  final var lineage: some Sequence<UIView> { sequence(first: self) { $0.parent } }

  /// Whether it is `view`, or is inside it.
  final func lies(in view: UIView) -> Bool { self === view || parent?.lies(in: view) == true }

  /// The window that it is in, or that it is.
  final var enclosingWindow: UIWindow? {
    var top = self
    while let above = top.parent { top = above }
    return top as? UIWindow
  }

  /// `place` picks an index among the other subviews.
  final func adopt(_ view: UIView, at place: ([UIView]) -> Int) {
    raiseUnless(!lies(in: view), "Can't add self as subview")
    guard view.parent !== self else { return arrange(view, at: place) }
    view.move(to: self) { arrange(view, at: place) }
    didAddSubview(view)
  }

  private func arrange(_ view: UIView, at place: ([UIView]) -> Int) {
    children.removeAll { $0 === view }
    let index = max(0, min(place(children), children.count))
    let above = index < children.count ? children[index].backingLayer : nil
    children.insert(view, at: index)
    view.parent = self
    backingLayer.adopt(view.backingLayer) { layers in layers.firstIndex { $0 === above } ?? layers.count }
  }

  final func leaveParent() {
    guard parent != nil else { return }
    withExtendedLifetime(self) { move(to: nil) { backingLayer.leaveParent() } }
  }

  private func move(to newParent: UIView?, attach: () -> Void) {
    let oldWindow = parent?.enclosingWindow
    let newWindow = newParent?.enclosingWindow
    willMove(toSuperview: newParent)
    if newWindow !== oldWindow { announceMove(to: newWindow) }
    parent?.willRemoveSubview(self)
    if newWindow == nil { abandonAttempts() }
    parent?.dropConstraints { $0.home?.lies(in: self) == true }
    layoutState.engine = nil
    parent?.noteLayoutChange()
    let former = parent
    parent = nil
    former?.children.removeAll { $0 === self }
    attach()
    parent?.noteLayoutChange()
    noteLayoutChange()
    if newWindow !== oldWindow { confirmMove(to: newWindow) }
    didMoveToSuperview()
  }

  private func announceMove(to window: UIWindow?) {
    controller?.ownedViewWillMove(to: window)
    willMove(toWindow: window)
    for child in children { child.announceMove(to: window) }
  }

  private func confirmMove(to window: UIWindow?) {
    if window == nil { backingLayer.removeTracks { !$0.animationRun.isInteractive } }
    for child in children { child.confirmMove(to: window) }
    didMoveToWindow()
    controller?.ownedViewDidMove(to: window)
  }

  private func abandonAttempts() {
    for recognizer in recognizers { recognizer.abandonAttempt() }
    for child in children { child.abandonAttempts() }
  }

  final func announceTintColor() {
    tintColorDidChange()
    for child in children where child.ownTintColor == nil { child.announceTintColor() }
  }
}
