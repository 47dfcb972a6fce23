import Instrumentation

/// The pieces of xibs and storyboards that were compiled into one module of adapted source.
@MainActor
final class NibArchive {
  /// Each is added as its module is loaded, before any run.
  nonisolated(unsafe) fileprivate static var all: [NibArchive] = []

  nonisolated let module: Substring
  nonisolated private let texts: [String: StaticString]
  private var pieces: [String: NibElement] = [:]
  private var classes: [String: AnyClass?] = [:]

  nonisolated fileprivate init(module: Substring, texts: [String: StaticString]) {
    self.module = module
    self.texts = texts
  }

  /// Whether any module has a nib.
  static var isInUse: Bool { all.contains { !$0.texts.isEmpty } }

  /// `module` is the one that asks. Two versions of an app may be loaded at once, and each has to get its own. A test is
  /// not adapted, and gets those of the modules that it tests.
  static func piece(_ key: NibKey, for module: Substring) -> NibPiece? {
    for archive in archives(for: module) {
      if let top = archive.element(for: key.text) { return NibPiece(top: top, archive: archive) }
    }
    return nil
  }

  static func archives(for module: Substring) -> [NibArchive] {
    let own = all.filter { $0.module == module }
    return own.isEmpty ? all : own
  }

  private func element(for key: String) -> NibElement? {
    if let known = pieces[key] { return known }
    guard let text = texts[key] else { return nil }
    let json = Data(bytes: text.utf8Start, count: text.utf8CodeUnitCount)
    pieces[key] = try? JSONDecoder().decode(NibElement.self, from: json)
    return pieces[key]
  }

  /// One of the module's own, or a stand-in that it was given.
  func appClass(named name: String) -> AnyClass? { lookUp("\(module).\(name)") }

  func modelClass(named name: String) -> AnyClass? { lookUp("HeadlessUIKit." + name) }

  private func lookUp(_ qualifiedName: String) -> AnyClass? {
    if let known = classes[qualifiedName] { return known }
    let found: AnyClass? = _typeByName(qualifiedName) as? AnyClass
    classes[qualifiedName] = .some(found)
    return found
  }
}

/// Objects that are loaded together: a xib, a scene, or one view with all that it holds.
struct NibPiece {
  let top: NibElement
  let archive: NibArchive

  /// The object that it is for. A xib has none.
  var main: NibElement? { top.children.first { $0["id"] != nil && $0["id"] == top[NibElement.Key.main] } }
}

/// The module that a `#fileID` names.
func module(ofFile file: StaticString) -> Substring { file.description.prefix { $0 != "/" } }

/// The module and the name of a class.
func nameParts(of type: AnyClass) -> (module: Substring, name: String) {
  (_typeName(type).prefix { $0 != "." }, _typeName(type, qualified: false))
}

/// The adapter has this called as a module is loaded.
public func _touchFuzzAddNibs(_ pieces: [(keys: [String], json: StaticString)], file: StaticString = #fileID)
{
  let pairs = pieces.flatMap { piece in piece.keys.map { ($0, piece.json) } }
  NibArchive.all.append(
    NibArchive(module: module(ofFile: file), texts: Dictionary(pairs) { first, _ in first }))
}
