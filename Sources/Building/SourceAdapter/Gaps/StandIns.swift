import Foundation

/// Empty types that take the place of those that are missing, so that declarations which name them compile.
///
/// One that is a view or a layer is a real one, with a frame. Any other has no members and cannot be compared, so
/// whatever would learn something from it fails to compile, and becomes a gap.
struct StandIns {
  /// By the name that is missing, with the type that it is nested in.
  private(set) var declarations: [String: String] = [:]

  /// The last parts of their names.
  private(set) var names: Set<String> = []

  private var protocols: Set<String> = []

  /// The names of those that are not views, controllers or layers, and are not nested in another type.
  private(set) var plainNames: Set<String> = []

  static func superclass(for name: String) -> String? {
    // SwiftUI's.
    name == "View" ? nil : Hint.superclasses.first { $0.hint.matches(name) }?.name
  }

  func isProtocol(_ name: String) -> Bool { protocols.contains(name) }

  func declares(_ symbol: String) -> Bool { declarations[symbol] != nil }

  /// `isConformedTo` is whether it was met where only a protocol can stand.
  mutating func add(_ absence: Diagnostic.Absence, isConformedTo: Bool) {
    let name = absence.name

    var declaration = "open class \(name) { public init() {} }"
    let isClassBound = Hint.classProtocol.matches(name)
    if isConformedTo || isClassBound || Hint.otherProtocol.matches(name) {
      protocols.insert(name)
      declaration = "public protocol \(name)\(isClassBound ? ": AnyObject" : "") {}"
    } else if declares(absence.symbol) {
      return
    } else if let superclass = Self.superclass(for: name) {
      declaration = "open class \(name): \(superclass) {}"
    }
    declarations[absence.symbol] = absence.owner.map { "extension \($0) { \(declaration) }" } ?? declaration
    names.insert(name)
    if absence.owner == nil, Self.superclass(for: name) == nil { plainNames.insert(name) }
  }
}
