/// What the compiler has found lacking. Syntax alone cannot tell that a name is not Swift's own, or a local one.
struct Lacks: Codable, Equatable {
  /// Of declarations that it could not find.
  private(set) var names: Set<String> = []
  /// Those that lack an operator, an initializer or a conformance.
  private(set) var types: Set<String> = []

  /// Returns whether any of them is new.
  mutating func add(names others: Set<String>) -> Bool {
    defer { names.formUnion(others) }
    return !others.isSubset(of: names)
  }

  func subtracting(_ other: Lacks) -> Lacks {
    Lacks(names: names.subtracting(other.names), types: types.subtracting(other.types))
  }

  mutating func add(_ diagnostic: Diagnostic) {
    if let absence = diagnostic.absence {
      names.insert(absence.name)
    } else {
      types.formUnion(diagnostic.quotedWords.filter { $0.first?.isUppercase == true })
      names.formUnion(diagnostic.quoted.filter { $0.allSatisfy { $0.isSymbol || $0.isPunctuation } })
    }
  }
}

// Borrowing a file only lets the slice see it. What is kept of it is what a run could reach, as of any other.
extension Slice {
  /// Whether slicing again with `more` lacks could keep more. It is far quicker than doing so.
  func couldSupply(_ more: Lacks) -> Bool {
    more.names.contains { name in
      units.byName[name] != nil || project?.declares(type: name) == true
        || project?.files(declaring: name) { _ in true }.isEmpty == false
    } || more.types.contains { project?.files(extending: $0).isEmpty == false || units.isExtended($0) }
  }

  /// Takes from the project the files that declare what kept code mentions. Returns whether there were any.
  func borrow() -> Bool {
    guard let project, let anchor else { return false }
    let nestedNames = Set(keptTypes.flatMap(\.members).flatMap(\.names))
    let typeNames = references.free.filter { name in
      let isDeclared =
        !units.types(named: name).isEmpty || (units.byName[name] ?? []).contains { $0.parent == nil }
      guard !isDeclared else { return false }
      if lacks.names.contains(name) || references.ofModules.contains(name) { return true }
      return !nestedNames.contains(name) && index.model.mayBeUsers(name)
    }
    var found = typeNames.sorted().compactMap { project.file(declaringType: $0, near: anchor) }

    // An extension may hold a conformance or an override, which nothing names.
    let given = Set(index.files.map(\.path))
    let withInstances = keptTypes.filter { $0.extent == .whole && $0.parent == nil }.filter {
      !given.contains($0.file.path) || !project.declares(type: $0.qualifiedName)
    }
    let outsiders = lacks.types.filter { !project.declares(type: $0) }
    found += withInstances.flatMap { project.files(extending: $0.qualifiedName, under: $0.file.path.folder) }
    found += outsiders.sorted().flatMap { project.files(extending: $0) }

    let keptNames = Set(keptTypes.map(\.qualifiedName))
    for name in references.all.union(references.free).sorted() {
      let isLacked = lacks.names.contains(name)
      guard isLacked || !index.model.declares(member: name) && units.byName[name] == nil else { continue }
      found += project.files(declaring: name) { type in
        guard let type else { return isLacked }
        guard !project.declares(type: type), units.types(named: type).isEmpty else {
          return keptNames.contains(type)
        }
        return isLacked || references.members.contains(name) && isInUse(type)
      }
    }
    return units.add(found)
  }
}
