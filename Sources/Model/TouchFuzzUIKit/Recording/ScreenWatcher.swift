import Instrumentation

/// Watches every view and layer of a scene from the first touch on, and the properties of those that have any.
@MainActor
final class ScreenWatcher {
  private struct Watched {
    let layer: CALayer
    /// Its view's, if it has one.
    let id: Address
    let isLatecomer: Bool
    /// The list's cell that it is, or lies in.
    let cell: Address?
    /// Set if it is that cell, whose place counts from where the list has put its row.
    let item: (any ListItem)?
    /// Whether it was there when that cell got its row.
    let cameWithRow: Bool
    /// If the scene is built twice, the one that it was met in.
    let instance: Int?
    /// Whether that cell has left the row that it showed.
    var isRetired: Bool = false
  }

  private struct Change {
    let traits: ClosedRange<Int>
    let layer: Int
    let site: Site.Index?
    let isAnimated: Bool
    /// What it left.
    let pose: Pose
    var cause: StateChange?
  }

  /// A class, since copying a weak reference is slow.
  private final class Holder {
    /// A view that has been removed must be able to die, and stop its timers.
    private(set) weak var object: (any _HasOutputs)?
    let reader: PropertyReader
    let cell: Address?

    init(object: any _HasOutputs, reader: PropertyReader, cell: Address?) {
      self.cell = cell
      self.object = object
      self.reader = reader
    }
  }

  private static let allTraits: [LayerTrait] = LayerTrait.allCases
  private static let usualLayerCount: Int = 6
  /// UIKit neither shows nor hits a view that is fainter.
  private static let faintestAlpha: Float = 0.01
  /// Of a scale, or in radians.
  private static let roundingError: Double = 1e-8

  private let log: OutputLog
  let names: ObjectNames
  let states: StateWatcher
  let rows: RowWatcher
  /// If the scene is built twice, the view of each instance.
  private let instances: [UIView]
  private var layers: [Watched] = []
  private var indices: [Address: Int] = [:]
  /// `LayerTrait.count` for each layer, each with its last value. A trait only becomes an output when it changes.
  private var traits: [(value: Point, output: Int?)] = []
  private var holders: [Holder] = []
  /// Each with the cell that it lies in.
  private var met: [Address: Address?] = [:]
  /// In this turn.
  private var changes: [Change] = []
  private var arrivals: [(layer: CALayer, site: Site.Index?, cause: StateChange?)] = []
  private var hasStarted: Bool = false

  init(_ objects: [AnyObject], instances: [UIView], in world: World, log: OutputLog) {
    self.instances = instances
    self.log = log
    rows = RowWatcher(log: log)
    states = StateWatcher(in: world, log: log)
    names = ObjectNames(subject: objects.first)
    layers.reserveCapacity(Self.usualLayerCount)
    indices.reserveCapacity(Self.usualLayerCount)
    traits.reserveCapacity(Self.usualLayerCount * LayerTrait.count)
    for object in objects { meet(object) }
    for window in world.windows { meetTree(under: window.layer) }
    hasStarted = true
  }

  func didChange(_ aspect: LayerAspect, of layer: CALayer, animated: Bool, at site: Site.Index?) {
    if let index = indices[Address(layer)] {
      changes.append(
        Change(
          traits: LayerTrait.traits(of: aspect), layer: index, site: site, isAnimated: animated,
          pose: layer.pose, cause: World.current?.changingState))
    } else if aspect == .presence {
      arrivals.append((layer, site, World.current?.changingState))
    }
  }

  var hasNews: Bool { !holders.isEmpty || !changes.isEmpty || !arrivals.isEmpty || states.hasNews }

  /// Takes the readings that the turn has made due.
  func read() {
    for cell in rows.changed { replaceRow(of: cell) }
    rows.noteRowCount()
    if states.hasNews { states.read() }
    let site = log.site
    // What a turn sets along with an animation is where that animation is going.
    log.isAnimated = changes.contains { $0.isAnimated && $0.traits.contains(LayerTrait.x.rawValue) }
    for holder in holders { holder.reader.read(computed: true) { holder.object?._readOutputs(into: $0) } }
    for (layer, site, cause) in arrivals { welcome(layer, at: site, for: cause) }
    // The last change of a trait is the one that it is put down to.
    for (index, change) in changes.enumerated().reversed() where !layers[change.layer].isRetired {
      log.site = change.site ?? site
      log.isAnimated = change.isAnimated
      let layer = layers[change.layer].layer
      let shown = layer.held
      let pose = shown.pose
      let origin = layers[change.layer].item?.placeInList?.origin ?? .zero
      for case let trait? in change.traits.lazy.map(LayerTrait.init) {
        let value = trait.value(of: layer, shown: shown, pose: pose, from: origin)
        let slot = change.layer * LayerTrait.count + trait.rawValue
        if value.isIdentical(to: traits[slot].value) || isLeftAsItWas(trait, byChangeAt: index) { continue }
        note(value, of: trait, in: slot, for: change.cause)
        if trait == .x { noteShift(ofLayer: change.layer, in: slot) }
      }
    }
    if states.hasNews { states.endTurn() }
    arrivals.removeAll(keepingCapacity: true)
    changes.removeAll(keepingCapacity: true)
    log.site = site
    log.isAnimated = false
  }

  func glimpse(at site: Site.Index?) {
    for holder in holders { holder.reader.glimpse(at: site) { holder.object?._readOutputs(into: $0) } }
  }

  var propertyNames: [String] { holders.flatMap(\.reader.names) + states.names }

  /// The outputs of layers that nobody can see now.
  var unseenOutputs: [Int] {
    traits.enumerated().compactMap { slot, trait in
      guard let output = trait.output else { return nil }
      guard !layers[slot / LayerTrait.count].isRetired else { return output }
      let layer = layers[slot / LayerTrait.count].layer
      let kind = Self.allTraits[slot % LayerTrait.count]
      // How faint a hidden view is does not show either.
      if kind == .alpha, layer.isHidden { return output }
      let first = kind.tellsPresence ? layer.superlayer : layer
      return first.map(Self.isSeen) == true ? nil : output
    }
  }

  static func isSeen(_ layer: CALayer) -> Bool {
    guard !layer.isHidden, layer.opacity > faintestAlpha else { return false }
    return layer.superlayer.map(isSeen) ?? (layer.view is UIWindow)
  }

  /// A pan, a pinch and a rotation may each set one view's geometry in a turn. Only one of them scales or turns it.
  private func isLeftAsItWas(_ trait: LayerTrait, byChangeAt index: Int) -> Bool {
    let isScale = trait == .scale
    guard isScale || trait == .rotation else { return false }
    let change = changes[index]
    guard
      let earlier = changes[..<index].last(where: { $0.layer == change.layer && $0.traits == change.traits })
    else { return false }
    let step = isScale ? change.pose.scale - earlier.pose.scale : change.pose.rotation - earlier.pose.rotation
    return abs(step) < Self.roundingError
  }

  private func note(_ value: Point, of trait: LayerTrait, in slot: Int, for cause: StateChange?) {
    let output = traits[slot].output ?? addOutput(for: trait, in: slot)
    let isLook = trait.rawValue >= LayerTrait.alpha.rawValue
    let mover =
      cause == nil
      ? nil : states.mover(by: value.x - traits[slot].value.x) ?? (isLook ? states.switcher : nil)
    let site = log.site
    traits[slot] = (value, output)
    log.site = mover?.site ?? site
    log.note(value, of: output)
    log.site = site
    if let cause { log.attribute(output, to: mover?.name ?? cause.shownName) }
  }

  private func noteShift(ofLayer index: Int, in slot: Int) {
    guard let cell = layers[index].cell, layers[index].cameWithRow, let output = traits[slot].output,
      let initial = log.outputs[output].initial
    else { return }
    rows.note(shift: traits[slot].value.x - initial.x, ofLayer: index, in: cell)
  }

  private func addOutput(for trait: LayerTrait, in slot: Int) -> Int {
    let watched = layers[slot / LayerTrait.count]
    var output = trait.output(
      of: watched.layer, named: names.name(of: watched.id),
      nameInAnyRow: watched.cell.map { _ in names.name(of: watched.id, inAnyRow: true) },
      initial: traits[slot].value)
    output.isLatecomer = watched.isLatecomer
    output.instance = watched.instance
    return log.add(output)
  }

  /// A layer that comes to the scene brings all that is on it.
  private func welcome(_ layer: CALayer, at site: Site.Index?, for cause: StateChange?) {
    let index = layers.count
    guard indices[Address(layer)] == nil, let parent = layer.superlayer,
      indices[Address(parent)] != nil || parent.view is UIWindow
    else { return }
    let cell = indices[Address(parent)].flatMap { layers[$0].cell }
    meetTree(under: layer, in: cell)
    // That a list shows a row is no doing of the app's.
    guard layers.count > index, layers[index].item == nil else { return }
    traits[index * LayerTrait.count + LayerTrait.isPresent.rawValue].value = Point(flag: false)
    changes.append(
      Change(
        traits: LayerTrait.traits(of: .presence), layer: index, site: site, isAnimated: false,
        pose: layer.pose, cause: cause))
  }

  /// What the cell showed is no longer seen, and its new row starts as the cell now is.
  private func replaceRow(of cell: any ListItem) {
    let id = Address(cell)
    for index in layers.indices where layers[index].cell == id && !layers[index].isRetired {
      layers[index].isRetired = true
      indices[Address(layers[index].layer)] = nil
    }
    rows.forgetShifts(in: id)
    holders.removeAll { $0.cell == id }
    met = met.filter { $0.value != id }
    meetTree(under: cell.layer)
  }

  private func meetTree(under layer: CALayer, in outerCell: Address? = nil, withRow: Bool = false) {
    var cell = outerCell
    // A cell that was never in a list is a view like any other.
    let item = (layer.view as? any ListItem).flatMap { $0.placeInList == nil ? nil : $0 }
    if let item { cell = Address(item) }
    let cameWithRow = withRow || item != nil
    if indices[Address(layer)] == nil {
      if let item {
        guard let label = rows.meet(item, isLatecomer: hasStarted) else { return }
        names.rowLabels[Address(item)] = label
      }
      names.cell = cell
      if let controller = layer.view?.controller { meet(controller, in: cell) }
      let object: AnyObject = layer.view ?? layer
      meet(object, in: cell)
      names.cell = nil
      indices[Address(layer)] = layers.count
      layers.append(
        Watched(
          layer: layer, id: Address(object), isLatecomer: hasStarted, cell: cell, item: item,
          cameWithRow: cameWithRow, instance: instances.firstIndex { layer.lies(on: $0.layer) }))
      let shown = layer.held
      let pose = shown.pose
      let origin = item?.placeInList?.origin ?? .zero
      for trait in Self.allTraits {
        traits.append((trait.value(of: layer, shown: shown, pose: pose, from: origin), nil))
      }
    }
    for sublayer in layer.sublayers ?? [] { meetTree(under: sublayer, in: cell, withRow: cameWithRow) }
  }

  private func meet(_ object: AnyObject, in cell: Address? = nil) {
    names.meet(object)
    // Every scene has these, and they have no properties to watch.
    guard type(of: object) != UIView.self, type(of: object) != UIWindow.self,
      (object as? UIView)?.lowering == nil
    else { return }
    let id = Address(object)
    guard let holder = object as? UIResponder ?? object as? any _HasOutputs,
      met.updateValue(cell, forKey: id) == nil
    else {
      return
    }
    let reader = PropertyReader(.property, into: log)
    reader.prefix = { [names] in names.prefix(of: id) }
    if cell != nil { reader.prefixInAnyRow = { [names] in names.prefix(of: id, inAnyRow: true) } }
    reader.isLatecomer = hasStarted
    reader.read(computed: true, isFirstLook: true, holder._readOutputs)
    if !reader.isEmpty { holders.append(Holder(object: holder, reader: reader, cell: cell)) }
  }
}
