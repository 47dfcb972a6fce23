extension CALayer {
  /// UIKit adds animations of these to those in flight. One of any other property replaces them.
  private static let additiveKeyPaths: Set<String> = [
    "position", "bounds.origin", "bounds.size", "transform",
  ]

  final var liveTracks: [Track] { tracks.filter { !$0.animationRun.isOver } }
  final var blocksTouches: Bool {
    tracks.contains { $0.animationRun.blocksTouches && $0.animationRun.isMoving }
  }

  /// Its geometry, opacity and visibility as they rest: those on the screen while a paused animator holds it,
  /// and otherwise the model's.
  package final var held: CALayer {
    tracks.isEmpty ? self : shown(by: tracks.filter { $0.animationRun.isHeld })
  }

  /// Where touches find it: where it is shown while an animator has it, and otherwise where the model is.
  final var touchedGeometry: LayerGeometry {
    guard !tracks.isEmpty else { return geometry }
    return shown(by: tracks.filter { $0.animationRun.isInteractive && !$0.animationRun.isHitByApp }).geometry
  }

  private func shown(by tracks: [Track]) -> CALayer {
    tracks.isEmpty ? self : fill(CALayer(), applying: tracks)
  }

  final func makePresentation() -> CALayer { fill(Self.make(orCopyOf: self), applying: liveTracks) }

  private func fill(_ copy: CALayer, applying tracks: [Track]) -> CALayer {
    copy.original = self
    copy.takeValues(from: self)
    for track in tracks { track.apply(to: copy, at: track.animationRun.progress) }
    copy.parent = parent
    return copy
  }

  /// Gives a change that has just been made the animation that is due to it. Returns whether there is one.
  final func animate(
    _ keyPath: String, aspect: LayerAspect?, from old: @autoclosure () -> Any?,
    to new: @autoclosure () -> Any?
  ) -> Bool {
    guard let animations = World.current?.animations, !animations.isGliding else { return false }
    guard let block = view == nil ? implicitBlock(for: keyPath, in: animations) : animations.block,
      animations.areEnabled || view == nil
    else { return false }
    var change = Track.Change(keyPath: keyPath, aspect: aspect, from: old(), to: new())
    change.span = block.span
    if view == nil || !Self.additiveKeyPaths.contains(keyPath) {
      for replaced in tracks where replaced.key == keyPath && replaced.animationRun !== block.animationRun {
        if block.beginsFromCurrentState, let lag = replaced.change?.lag(at: replaced.animationRun.progress) {
          change.lag = zip(change.lag, lag).map(+)
        }
        replaced.animationRun.remove(replaced)
      }
    }
    block.animationRun.add(
      Track(layer: self, key: keyPath, animationRun: block.animationRun, kind: .change(change)))
    return true
  }

  /// A layer that backs no view animates each change by itself, unless its action says otherwise.
  private func implicitBlock(for keyPath: String, in animations: Animations) -> Animations.Block? {
    guard hasBeenShown, !animations.transaction.disablesActions else { return nil }
    let key = keyPath.hasPrefix("bounds.") ? "bounds" : keyPath
    guard let action = action(forKey: key) else { return nil }
    guard action is ImplicitAnimation else {
      action.run(forKey: key, object: self, arguments: nil)
      return nil
    }
    let transaction = animations.transaction
    guard transaction.duration > 0 else { return nil }
    let timing = Timing(
      duration: transaction.duration, curve: transaction.timingFunction?.curve ?? .systemDefault)
    let animationRun = AnimationRun()
    animationRun.run(timing)
    return Animations.Block(animationRun: animationRun, timing: timing, beginsFromCurrentState: true)
  }

  final func findAction(forKey key: String) -> (any CAAction)? {
    let action = delegate?.action(for: self, forKey: key) ?? actions?[key] ?? Self.defaultAction(forKey: key)
    return action is NSNull ? nil : action ?? ImplicitAnimation(keyPath: key)
  }

  final func play(_ animation: CAAnimation, forKey key: String?) {
    if let key { removeAnimation(forKey: key) }
    let animationRun = AnimationRun()
    animationRun.staysAtEnd = !animation.isRemovedOnCompletion
    let effect = animation.effect(on: self)
    let showsEnd = animation.fillMode == .forwards || animation.fillMode == .both
    animationRun.add(
      Track(
        layer: self, key: key, animationRun: animationRun,
        kind: .explicit(animation) { [unowned animationRun] layer, progress in
          if showsEnd || animationRun.isMoving { effect(layer, progress) }
        }))
    if let delegate = animation.delegate {
      VirtualClock.shared.schedule(after: 0) { delegate.animationDidStart(animation) }
      animationRun.completion = { delegate.animationDidStop(animation, finished: $0) }
    }
    var timing = animation.timing(defaultDuration: Animations.current.transaction.duration)
    timing.delay = animation.beginTime - VirtualClock.shared.now
    animationRun.run(timing)
    // An app sets the model's value beside adding the animation that leads there.
    for aspect in animation.aspects { noteChange(aspect, animated: true) }
  }

  final func removeTracks(where isRemoved: (Track) -> Bool) {
    for track in tracks where isRemoved(track) { track.animationRun.remove(track) }
  }

  final func findAnimation(forKey key: String) -> CAAnimation? {
    guard let track = liveTracks.last(where: { $0.key == key }) else { return nil }
    if case .explicit(let animation, _) = track.kind { return animation }
    let animation = CABasicAnimation(keyPath: key)
    animation.duration = track.animationRun.timing.duration
    return animation
  }
}

/// The action of a layer that has none of its own.
private final class ImplicitAnimation: CABasicAnimation {}

@preconcurrency @MainActor
public protocol CAAction {
  func run(forKey event: String, object anObject: Any, arguments dict: [AnyHashable: Any]?)
}

extension NSNull: CAAction {
  public func run(forKey event: String, object anObject: Any, arguments dict: [AnyHashable: Any]?) {}
}
