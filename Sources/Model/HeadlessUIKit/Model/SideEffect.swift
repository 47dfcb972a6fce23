/// A change that a user would see or hear and that no check judges, such as a shadow's. Only `diff` asks for these.
package struct SideEffect {
  package let layer: CALayer
  package let name: String
  package let before: _OutputValue
  /// Gives the value as it now is. It runs none of the app's code.
  package let read: @MainActor (CALayer) -> _OutputValue
}

extension World {
  /// For a call that no spy hears, such as one that plays a haptic.
  nonisolated static func noteSideEffect(ofCall name: StaticString) {
    onRunThread(with: name) { name in
      if current?.sideEffects != nil { _touchFuzzCall(name) }
    }
  }
}

extension CALayer {
  /// Call it before the value changes.
  final func noteSideEffect(_ name: String, read: @escaping @MainActor (CALayer) -> _OutputValue) {
    guard let world = World.current, original == nil,
      world.sideEffects?.contains(where: { $0.layer === self && $0.name == name }) == false
    else { return }
    let sideEffect = SideEffect(layer: self, name: name, before: read(self), read: read)
    world.sideEffects?.append(sideEffect)
  }

  /// Of the animations that start in one turn, the longest counts, in whatever order they are added.
  package final func noteAnimation(lasting seconds: TimeInterval) {
    guard let world = World.current, let noted = world.sideEffects, seconds.isFinite else { return }
    let name = "animationTime"
    let earlier = noted.last { $0.layer === self && $0.name == name }
    if case .number(let longest?) = earlier?.read(self), longest >= seconds { return }
    world.sideEffects?.append(
      SideEffect(layer: self, name: name, before: .number(0)) { _ in .number(seconds) })
  }
}
