internal import SwiftSyntax

/// The declarations of the files that a slice may keep from, and how to find them by name.
struct Units {
  private(set) var files: [SourceFile] = []
  /// Those at the top of a file.
  private(set) var all: [Unit] = []

  /// Those at the top of a file, and the members of extensions of types that are not the user's.
  private(set) var byName: [String: [Unit]] = [:]
  /// By the qualified name of what they extend.
  private var extensions: [String: [Unit]] = [:]
  private var paths: Set<String> = []

  /// Returns whether any of the files is new.
  @discardableResult
  mutating func add(_ candidates: [SourceFile]) -> Bool {
    let new = candidates.filter { paths.insert($0.path).inserted }
    guard !new.isEmpty else { return false }
    files += new
    let added = new.flatMap { file in
      file.tree.statements.compactMap { item in
        item.item.as(DeclSyntax.self).map { Unit($0, span: item.span, in: file) }
      }
    }
    all += added
    for unit in added {
      for name in unit.names { byName[name, default: []].append(unit) }
      if unit.isExtension { extensions[unit.qualifiedName, default: []].append(unit) }
    }
    for (name, own) in extensions where own.contains(where: { $0.extended == nil }) {
      let types = types(named: name)
      for unit in own where unit.extended == nil {
        unit.extended = types.max { $0.file.nearness(to: unit.file) < $1.file.nearness(to: unit.file) }
      }
    }
    for member in added.filter({ $0.isExtension && $0.extended == nil }).flatMap(\.members) {
      for name in member.names { byName[name, default: []].append(member) }
    }
    return true
  }

  func isExtended(_ type: String) -> Bool { extensions[type] != nil }

  /// The user's types with a qualified name. An alias at the top of a file is followed once.
  func types(named qualifiedName: String) -> [Unit] {
    guard let dot = qualifiedName.lastIndex(of: ".") else {
      let found = (byName[qualifiedName] ?? []).filter { $0.parent == nil }
      let aliased = found.compactMap {
        $0.decl.as(TypeAliasDeclSyntax.self)?.initializer.value.trimmedDescription
      }
      return (found + aliased.flatMap { byName[$0] ?? [] }).filter { $0.isType && $0.parent == nil }
    }
    let (outer, name) = (String(qualifiedName[..<dot]), String(qualifiedName[dot...].dropFirst()))
    return (types(named: outer) + (extensions[outer] ?? [])).flatMap(\.members).filter {
      $0.isType && $0.names == [name]
    }
  }
}
