/// What one animation does to one layer.
@MainActor
final class Track {
  /// A change that has been made to the model, and that the screen catches up with.
  struct Change {
    let keyPath: String
    let aspect: LayerAspect?
    let oldValue: Any?
    let newValue: Any?
    /// The old value's numbers less the new one's. Empty for a value that is not interpolated, such as a colour.
    var lag: [CGFloat]
    /// The part of the animation run in which it happens.
    var span: (start: CGFloat, length: CGFloat) = (0, 1)

    init(keyPath: String, aspect: LayerAspect?, from old: Any?, to new: Any?) {
      self.keyPath = keyPath
      self.aspect = aspect
      oldValue = old
      newValue = new
      lag = zip((old as? any Animatable)?.components ?? [], (new as? any Animatable)?.components ?? []).map(-)
      // A turn takes the short way round.
      if old is CATransform3D { lag[CATransform3D.Part.angle].formRemainder(dividingBy: 2 * .pi) }
    }

    func lag(at progress: CGFloat) -> [CGFloat] {
      var done = progress
      if span != (0, 1) {
        done =
          span.length > 0
          ? max(0, min(1, (progress - span.start) / span.length)) : progress > span.start ? 1 : 0
      }
      return lag.map { $0 * (1 - done) }
    }
  }

  enum Kind {
    case change(Change)
    /// An animation that the app has added. Its effect sets a layer's values for a given progress.
    case explicit(CAAnimation, effect: CAAnimation.Effect)
  }

  let layer: CALayer
  let key: String?
  let animationRun: AnimationRun
  let kind: Kind

  init(layer: CALayer, key: String?, animationRun: AnimationRun, kind: Kind) {
    self.layer = layer
    self.key = key
    self.animationRun = animationRun
    self.kind = kind
  }

  var change: Change? { if case .change(let change) = kind { change } else { nil } }

  /// Turns the model's values in `target` into those on the screen.
  func apply(to target: CALayer, at progress: CGFloat) {
    switch kind {
    case .explicit(_, let effect): effect(target, progress)
    case .change(let change):
      guard let property = target.property(named: change.keyPath) else { return }
      if !change.lag.isEmpty, let model = LayerProperty.components(of: property.read(target)) {
        property.write(target, zip(model, change.lag(at: progress)).map(+))
      } else if progress < 0.5 {
        property.write(target, change.oldValue)
      }
    }
  }
}
