// The passes that a commit makes over a tree of layers.
extension CALayer {
  /// Layout that keeps asking for more layout is left until the next turn after so many passes.
  private static var mostLayoutPasses: Int { 8 }

  /// Lays out all that needs it at or below this layer, parents first. As in Core Animation, it starts from the
  /// highest of an unbroken line of ancestors that need layout.
  final func layOutTree() {
    for _ in 0..<Self.mostLayoutPasses {
      view?.solveConstraints()
      if isLayingOut { view?.placeSubviews() }
      var top = self
      while let above = top.parent, above.isLayoutDue, !above.isLayingOut { top = above }
      guard top.layOutOnce() else { return }
    }
  }

  /// Returns whether anything was laid out.
  private func layOutOnce() -> Bool {
    guard !isSettled else { return false }
    if isSafeAreaStale {
      isSafeAreaStale = false
      view?.noticeSafeArea()
    }
    var didLayOut = isLayoutDue && !isLayingOut
    if didLayOut {
      let offset = geometry.bounds.origin
      isLayingOut = true
      layoutSublayers()
      isLayingOut = false
      // As in Core Animation, what a layer does to its own sublayers while it lays them out asks for no more.
      // Content that scrolled meanwhile is laid out again, or what is pinned to the offset would leap later.
      isLayoutDue = geometry.bounds.origin != offset
    }
    for child in children where !child.isSettled && child.layOutOnce() { didLayOut = true }
    // A mask has no parent to tell of its changes.
    let mask = mask
    if mask?.layOutOnce() == true { didLayOut = true }
    isSettled =
      !isLayoutDue && mask == nil && !isSafeAreaStale
      && children.indices.allSatisfy { children[$0].isSettled }
    return didLayOut
  }

  /// Makes the next layout pass come here.
  nonisolated final func unsettle() {
    guard isSettled else { return }
    isSettled = false
    parent?.unsettle()
  }

  final func displayTree() {
    if isDisplayDue { redisplay() }
    hasBeenShown = true
    for child in children { child.displayTree() }
  }

  final func redisplay() {
    isDisplayDue = false
    display()
  }

  final func recordDrawing() {
    guard !geometry.bounds.isEmpty else { return }
    delegate?.display(self)
    delegate?.layerWillDraw(self)
    let digest = CGContext.digest { draw(in: $0) }
    guard digest != drawnDigest else { return }
    drawnDigest = digest
    noteChange(.content)
  }
}
