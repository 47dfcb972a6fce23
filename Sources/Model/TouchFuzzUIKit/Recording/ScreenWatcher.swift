/// Watches every view and layer of a scene from the first touch on, and the properties of those that have any.
@MainActor
final class ScreenWatcher {
  private struct Watched {
    let layer: CALayer
    /// Its view's, if it has one.
    let id: ObjectIdentifier
    let isLatecomer: Bool
  }

  private struct Change {
    let traits: ClosedRange<Int>
    let layer: Int
    let site: Site.Index?
    let isAnimated: Bool
    /// The scale and the rotation that it left.
    let pose: Point
  }

  private struct Holder {
    /// A view that has been removed must be able to die, and stop its timers.
    weak var object: (any _HasOutputs)?
    let reader: PropertyReader
  }

  private static let allTraits: [LayerTrait] = LayerTrait.allCases
  private static let traitCount: Int = allTraits.count
  private static let usualLayerCount: Int = 6
  /// UIKit neither shows nor hits a view that is fainter.
  private static let faintestAlpha: Float = 0.01
  /// Of a scale, or in radians.
  private static let roundingError: Double = 1e-8

  private let log: OutputLog
  let names: ObjectNames
  private var layers: [Watched] = []
  private var indices: [ObjectIdentifier: Int] = [:]
  /// `traitCount` for each layer. A trait only becomes an output when it changes.
  private var traits: [(initial: Point, output: Int?)] = []
  private var holders: [Holder] = []
  private var met: Set<ObjectIdentifier> = []
  /// In this turn.
  private var changes: [Change] = []
  private var arrivals: [(layer: CALayer, site: Site.Index?)] = []
  private var hasStarted: Bool = false

  init(_ objects: [AnyObject], in windows: [UIWindow], log: OutputLog) {
    self.log = log
    names = ObjectNames(subject: objects.first)
    layers.reserveCapacity(Self.usualLayerCount)
    indices.reserveCapacity(Self.usualLayerCount)
    traits.reserveCapacity(Self.usualLayerCount * Self.traitCount)
    for object in objects { meet(object) }
    for window in windows { meetTree(under: window.layer) }
    hasStarted = true
  }

  func didChange(_ aspect: LayerAspect, of layer: CALayer, animated: Bool, at site: Site.Index?) {
    if let index = indices[ObjectIdentifier(layer)] {
      changes.append(
        Change(
          traits: LayerTrait.traits(of: aspect), layer: index, site: site, isAnimated: animated,
          pose: aspect == .geometry ? LayerTrait.pose(of: layer) : .zero))
    } else if aspect == .presence {
      arrivals.append((layer, site))
    }
  }

  /// Takes the readings that the turn has made due.
  func read() {
    guard !holders.isEmpty || !changes.isEmpty || !arrivals.isEmpty else { return }
    let site = log.site
    // What a turn sets along with an animation is where that animation is going.
    log.isAnimated = changes.contains { $0.isAnimated && $0.traits.contains(LayerTrait.x.rawValue) }
    for holder in holders { holder.reader.read(computed: true) { holder.object?._readOutputs(into: $0) } }
    for (layer, site) in arrivals { welcome(layer, at: site) }
    // The last change of a trait is the one that it is put down to.
    for (index, change) in changes.enumerated().reversed() {
      log.site = change.site ?? site
      log.isAnimated = change.isAnimated
      let shown = layers[change.layer].layer.held
      for trait in change.traits where !isLeftAsItWas(trait, byChangeAt: index) {
        read(Self.allTraits[trait], of: change.layer, shown: shown)
      }
    }
    arrivals.removeAll(keepingCapacity: true)
    changes.removeAll(keepingCapacity: true)
    log.site = site
    log.isAnimated = false
  }

  func glimpse(at site: Site.Index?) {
    for holder in holders { holder.reader.glimpse(at: site) { holder.object?._readOutputs(into: $0) } }
  }

  var propertyNames: [String] { holders.flatMap(\.reader.names) }

  /// The outputs of layers that nobody can see now.
  var unseenOutputs: [Int] {
    traits.enumerated().compactMap { slot, trait in
      guard let output = trait.output else { return nil }
      let layer = layers[slot / Self.traitCount].layer
      let first = Self.allTraits[slot % Self.traitCount].tellsPresence ? layer.superlayer : layer
      return first.map(Self.isSeen) == true ? nil : output
    }
  }

  static func isSeen(_ layer: CALayer) -> Bool {
    guard !layer.isHidden, layer.opacity > faintestAlpha else { return false }
    return layer.superlayer.map(isSeen) ?? (layer.view is UIWindow)
  }

  /// A pan, a pinch and a rotation may each set one view's geometry in a turn. Only one of them scales or turns it.
  private func isLeftAsItWas(_ trait: Int, byChangeAt index: Int) -> Bool {
    let isScale = trait == LayerTrait.scale.rawValue
    guard isScale || trait == LayerTrait.rotation.rawValue else { return false }
    let change = changes[index]
    guard
      let earlier = changes[..<index].last(where: { $0.layer == change.layer && $0.traits == change.traits })
    else { return false }
    let step = change.pose - earlier.pose
    return abs(isScale ? step.x : step.y) < Self.roundingError
  }

  private func read(_ trait: LayerTrait, of index: Int, shown: CALayer) {
    let slot = index * Self.traitCount + trait.rawValue
    let watched = layers[index]
    let value = trait.value(of: watched.layer, shown: shown)
    if traits[slot].output == nil, !value.isIdentical(to: traits[slot].initial) {
      var output = trait.output(
        of: watched.layer, named: names.name(of: watched.id), initial: traits[slot].initial)
      output.isLatecomer = watched.isLatecomer
      traits[slot].output = log.add(output)
    }
    if let output = traits[slot].output { log.note(value, of: output) }
  }

  /// A layer that comes to the scene brings all that is on it.
  private func welcome(_ layer: CALayer, at site: Site.Index?) {
    let index = layers.count
    guard indices[ObjectIdentifier(layer)] == nil, let parent = layer.superlayer,
      indices[ObjectIdentifier(parent)] != nil || parent.view is UIWindow
    else { return }
    meetTree(under: layer)
    traits[index * Self.traitCount + LayerTrait.isPresent.rawValue].initial = Point(flag: false)
    changes.append(
      Change(
        traits: LayerTrait.traits(of: .presence), layer: index, site: site, isAnimated: false, pose: .zero))
  }

  private func meetTree(under layer: CALayer) {
    if indices[ObjectIdentifier(layer)] == nil {
      if let controller = layer.view?.controller { meet(controller) }
      let object: AnyObject = layer.view ?? layer
      meet(object)
      indices[ObjectIdentifier(layer)] = layers.count
      layers.append(Watched(layer: layer, id: ObjectIdentifier(object), isLatecomer: hasStarted))
      let shown = layer.held
      for trait in Self.allTraits { traits.append((trait.value(of: layer, shown: shown), nil)) }
    }
    for sublayer in layer.sublayers ?? [] { meetTree(under: sublayer) }
  }

  private func meet(_ object: AnyObject) {
    names.meet(object)
    // Every scene has these, and they have no properties to watch.
    guard type(of: object) != UIView.self, type(of: object) != UIWindow.self else { return }
    let id = ObjectIdentifier(object)
    guard let holder = object as? UIResponder ?? object as? any _HasOutputs, met.insert(id).inserted else {
      return
    }
    let reader = PropertyReader(.property, into: log)
    reader.prefix = { [names] in names.prefix(of: id) }
    reader.isLatecomer = hasStarted
    reader.read(computed: true, isFirstLook: true, holder._readOutputs)
    if !reader.isEmpty { holders.append(Holder(object: holder, reader: reader)) }
  }
}
