import Instrumentation

/// Makes outputs of a world's side effects.
@MainActor
final class SideEffectWatcher {
  private struct Key: Hashable {
    let layer: CALayer
    let name: String
  }

  private let world: World
  private let names: ObjectNames
  private let log: OutputLog
  private var outputs: [Key: Int] = [:]

  init(in world: World, names: ObjectNames, log: OutputLog) {
    self.world = world
    self.names = names
    self.log = log
    world.sideEffects = []
  }

  /// Takes the readings that the turn has made due.
  func read() {
    guard let sideEffects = world.sideEffects, !sideEffects.isEmpty else { return }
    world.sideEffects = []
    for sideEffect in sideEffects {
      let key = Key(layer: sideEffect.layer, name: sideEffect.name)
      guard let output = outputs[key] ?? addOutput(for: sideEffect) else { continue }
      outputs[key] = output
      log.note(sideEffect.read(sideEffect.layer), of: output)
    }
  }

  /// Nil for a layer that has never been in the scene.
  private func addOutput(for sideEffect: SideEffect) -> Int? {
    let owner = names.name(of: Address(sideEffect.layer.view ?? sideEffect.layer))
    guard !owner.isEmpty else { return nil }
    let before = sideEffect.before
    var output = Output(name: owner + "." + sideEffect.name, form: before.form, initial: before.point)
    output.source = .sideEffect
    let index = log.add(output)
    log.name(before, of: index)
    return index
  }
}
