/// Reads the properties of one object, or the arguments of one call, into the log.
@MainActor
final class PropertyReader: _OutputSink {
  private struct Property {
    /// The address of its name, which is a literal.
    let key: UnsafePointer<UInt8>
    /// A rectangle is two outputs.
    let isSize: Bool
    let initial: _OutputValue
    /// Most properties never change, so they only become outputs when they do.
    var output: Int?
    /// Of a choice, the name that was last read. Making a value of that is slow.
    var lastChoice: String?
  }

  /// What each output's name starts with. It is only asked for when one is added.
  var prefix: () -> String = { "" }
  /// The same without the row, for what lies in a list's cell.
  var prefixInAnyRow: (() -> String)?
  var isLatecomer: Bool = false
  /// The statement that has just run, while a stepwise run looks between two readings.
  private var glimpse: (site: Site.Index?, isOn: Bool) = (nil, false)

  private let log: OutputLog
  private let source: Output.Source
  private let owner: Int?
  private var properties: [Property] = []
  /// Properties come in the same order each time, so this is mostly the one.
  private var next: Int = 0

  /// Guessing is slow, and the names are few.
  private static var roles: [UnsafePointer<UInt8>: OutputRole?] = [:]

  /// `owner` is a recognizer's index among the participants.
  init(_ source: Output.Source, owner: Int? = nil, into log: OutputLog) {
    self.source = source
    self.owner = owner
    self.log = log
  }

  var isEmpty: Bool { properties.isEmpty }
  var names: [String] { properties.map { prefix() + String(cString: $0.key) } }

  /// With `isFirstLook`, the values are the outputs' initial ones.
  @inline(__always)
  func read(computed: Bool, isFirstLook: Bool = false, _ put: (_OutputSink) -> Void) {
    readsComputed = computed
    self.isFirstLook = isFirstLook
    next = 0
    put(self)
  }

  /// Notes which statement has changed a stored property.
  func glimpse(at site: Site.Index?, _ put: (_OutputSink) -> Void) {
    glimpse = (site, true)
    read(computed: false, put)
    glimpse = (nil, false)
  }

  override func record(_ name: StaticString, _ value: _OutputValue) {
    let index = index(of: name, isSize: false) ?? meet(name, value, isSize: false)
    if case .choice(let choice) = value, !glimpse.isOn {
      next = index + 1
      if choice != nil, choice == properties[index].lastChoice { return }
      properties[index].lastChoice = choice
    }
    record(value.point, at: index, name)
    switch value {
    case .choice: if let output = properties[index].output { log.name(value, of: output) }
    case .rectangle(let rectangle):
      let size = _OutputValue.point(rectangle.map { CGPoint(x: $0.size.width, y: $0.size.height) })
      record(size.point, at: self.index(of: name, isSize: true) ?? meet(name, size, isSize: true), name)
    case .number, .point, .flag: break
    }
  }

  @inline(__always)
  private func record(_ value: Point?, at index: Int, _ name: StaticString) {
    next = index + 1
    if properties[index].output == nil {
      // A recognizer's outputs are listed from the start, since an action carries them all.
      if source != .stated, Point.isSame(value, properties[index].initial.point) { return }
      properties[index].output = addOutput(name, properties[index])
    }
    guard let output = properties[index].output else { return }
    if glimpse.isOn { return log.glimpse(value, of: output, madeAt: glimpse.site) }
    if !isBuiltIn { log.disown(output) }
    log.note(value, of: output)
  }

  @inline(__always)
  private func index(of name: StaticString, isSize: Bool) -> Int? {
    func matches(_ index: Int) -> Bool {
      properties[index].key == name.utf8Start && properties[index].isSize == isSize
    }
    return next < properties.count && matches(next) ? next : properties.indices.first(where: matches)
  }

  @inline(never)
  private func meet(_ name: StaticString, _ value: _OutputValue, isSize: Bool) -> Int {
    properties.append(
      Property(key: name.utf8Start, isSize: isSize, initial: isFirstLook ? value : value.cleared))
    return properties.count - 1
  }

  @inline(never)
  private func addOutput(_ name: StaticString, _ property: Property) -> Int {
    var text = name.description
    if property.isSize { text += ".size" }
    if case .rectangle = property.initial { text += ".origin" }
    var output = Output(
      name: prefix() + text, owner: owner, form: property.initial.form, initial: property.initial.point)
    output.nameInAnyRow = prefixInAnyRow.map { $0() + text }
    output.source = source
    output.isBuiltIn = isBuiltIn
    output.isLatecomer = isLatecomer
    output.isOfCollection = source != .argument && (text.hasSuffix(".count") || text.hasSuffix(".last"))
    if source == .stated, output.isNumeric, !property.isSize, !output.isOfCollection {
      output.role = Self.role(of: name)
    }
    let index = log.add(output)
    log.name(property.initial, of: index)
    return index
  }

  private static func role(of name: StaticString) -> OutputRole? {
    let role = roles[name.utf8Start] ?? OutputRole(guessedFrom: name.description)
    roles[name.utf8Start] = .some(role)
    return role
  }
}
