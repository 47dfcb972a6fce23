import Instrumentation
internal import SwiftSyntax

/// What some of an app's code reaches, nearest first, within a budget of its own. Otherwise a screen's set-up, most of which
/// can be left out, would use up what is there for the code that cannot.
struct Needs {
  /// Bytes of source, beside the roots' own classes: for what touch code and the making of objects need, and for what each
  /// shell needs that a trial build has stopped at.
  private static let budgets = (first: 20_000, wanted: 10_000)

  /// The shell that it starts from. Nil for the first needs.
  let wanted: Gap?
  fileprivate var references: References = References()
  fileprivate var units: Set<ObjectIdentifier> = []
  fileprivate var bytes: Int = 0

  init(of wanted: Gap? = nil) { self.wanted = wanted }

  var count: Int { units.count }

  fileprivate func startsFrom(_ unit: Unit) -> Bool {
    unit.file.path == wanted?.file && unit.file.line(of: unit.decl) == wanted?.line
  }

  fileprivate func reaches(_ unit: Unit) -> Bool {
    let names = unit.decl.is(ClassDeclSyntax.self) ? references.constructed : references.all
    let hasRoom = bytes < (wanted == nil ? Self.budgets.first : Self.budgets.wanted)
    return startsFrom(unit) || hasRoom && !names.isDisjoint(with: unit.names)
  }
}

extension Slice {
  /// Bytes. A member that is no longer, and names no type of the app's but its own, is as cheap to keep as its shell.
  private static let longestSelfContained: Int = 1500

  func isNeeded(_ unit: Unit) -> Bool { needs.contains { $0.reaches(unit) } }

  /// Lets the needs that a whole unit belongs to take in what it mentions.
  func noteNeeds(of unit: Unit) {
    guard unit.extent == .whole else { return }
    let id = ObjectIdentifier(unit)
    for number in needs.indices where !needs[number].units.contains(id) {
      let isOwnerNeeded = unit.owner.map { needs[number].units.contains(ObjectIdentifier($0)) } == true
      let isNeeded =
        needs[number].reaches(unit) || isOwnerNeeded && isNeededToMake(unit)
        || number == 0 && isFirstNeed(unit)
      guard isNeeded else { continue }
      needs[number].units.insert(id)
      guard !unit.isGroup else { continue }
      needs[number].references.formUnion(unit.references)
      if !isOfRoot(unit) { needs[number].bytes += unit.span.count }
    }
  }

  func isSelfContained(_ unit: Unit) -> Bool {
    guard !unit.isGroup, unit.span.count <= Self.longestSelfContained else { return false }
    let own = unit.owner?.ownTypeNames ?? []
    return !unit.allNames.contains {
      index.model.mayBeUsers($0) && !index.model.declares(type: $0) && !own.contains($0)
    }
  }

  /// A handler, any member of one of SwiftUI's views, or what it takes to make a subject or a view of its nib.
  private func isFirstNeed(_ unit: Unit) -> Bool {
    guard let owner = unit.owner else { return false }
    let isHandlerOrOfView =
      !owner.decl.is(ClassDeclSyntax.self) || !index.handlerNames.isDisjoint(with: unit.names)
    if isOfRoot(unit), isHandlerOrOfView { return true }
    return isNeededToMake(unit) && (isOfRoot(unit) || !vitalNames.isDisjoint(with: owner.names))
  }

  /// What a screen's initializer does after its superclass's can be left out.
  private func isNeededToMake(_ unit: Unit) -> Bool {
    unit.isPartOfEveryInstance
      && !(unit.decl.is(InitializerDeclSyntax.self) && unit.owner.map(isScreen) == true)
  }
}
