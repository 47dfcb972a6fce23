/// What can change about a layer, as far as the app's user could tell.
package enum LayerAspect: Sendable {
  case geometry, scrollOffset, opacity, visibility, colour
  /// It was added to a superlayer, or removed from one.
  case presence
  /// It started or stopped taking touches.
  case interaction
  /// Its path, text, image or drawing.
  case content
}

extension CALayer {
  /// Tells the observer of a change that has been made.
  package final func noteChange(_ aspect: LayerAspect) {
    noteChange(aspect, animated: view != nil && World.current?.animations.block != nil)
  }

  final func noteChange(_ aspect: LayerAspect, animated: Bool) {
    guard let world = World.current, original == nil else { return }
    world.dispatcher.observer.didChange(aspect, of: self, animated: animated || world.animations.isGliding)
  }

  /// `digest` sums up what the layer now shows, such as a label's text.
  package final func noteContent(_ digest: Int) {
    guard digest != notedDigest else { return }
    notedDigest = digest
    noteChange(.content)
  }

  final func noteChange<Value: Equatable>(
    _ aspect: LayerAspect?, of key: String, from old: Value, to new: Value
  ) {
    if old != new { noteDifference(aspect, of: key, from: old, to: new) }
  }

  /// For a change that is known to be one.
  final func noteDifference<Value>(_ aspect: LayerAspect?, of key: String, from old: Value, to new: Value) {
    guard original == nil else { return }
    // A view is only animated in a block, and most changes are in none.
    let mayAnimate = view == nil || World.current?.animations.block != nil
    let isAnimated = mayAnimate && animate(key, aspect: aspect, from: old, to: new)
    if let aspect { noteChange(aspect, animated: isAnimated) }
  }

  final func noteColour(_ key: String, from old: CGColor?, to new: CGColor?) {
    if old?.digest != new?.digest { noteDifference(.colour, of: key, from: old, to: new) }
  }

  nonisolated static func digest(of parts: [Int?]) -> Int {
    parts.reduce(into: Digest()) { $0.mix($1 ?? 0) }.value
  }

  final func move(to position: CGPoint) {
    let old = geometry.position
    guard position != old else { return }
    geometry.position = position
    view?.didMoveOrResize()
    noteChange(.geometry, of: "position", from: old, to: position)
    noteValueChange("position", from: old, to: position)
  }

  final func changeBounds(to bounds: CGRect) {
    let old = geometry.bounds
    guard bounds.origin != old.origin || bounds.size != old.size else { return }
    geometry.bounds = bounds
    noteChange(.scrollOffset, of: "bounds.origin", from: old.origin, to: bounds.origin)
    noteChange(.geometry, of: "bounds.size", from: old.size, to: bounds.size)
    setNeedsLayout()
    if bounds.origin != old.origin { view?.didScroll() }
    defer { noteValueChange("bounds", from: old, to: bounds) }
    guard bounds.size != old.size else { return }
    // Apps zoom an image view by its frame, while their layout puts it back where it started.
    if !(view is UIImageView) { parent?.setNeedsLayout() }
    if needsDisplayOnBoundsChange { setNeedsDisplay() }
    view?.didMoveOrResize()
    view?.resizeSubviews(from: old.size)
  }

  /// `place` picks an index among the other sublayers.
  final func adopt(_ layer: CALayer, at place: ([CALayer]) -> Int) {
    raiseUnless(
      !sequence(first: self, next: { $0.parent }).contains { $0 === layer },
      "A layer cannot be its own sublayer")
    let isNew = layer.parent !== self
    layer.parent?.children.removeAll { $0 === layer }
    children.insert(layer, at: min(place(children), children.count))
    guard isNew else { return }
    layer.parent = self
    setNeedsLayout()
    layer.noteChange(.presence)
  }

  final func leaveParent() {
    guard let former = parent else { return }
    parent = nil
    withExtendedLifetime(self) {
      former.children.removeAll { $0 === self }
      former.setNeedsLayout()
      noteChange(.presence)
    }
  }
}
