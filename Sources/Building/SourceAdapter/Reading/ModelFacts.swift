internal import SwiftParser
internal import SwiftSyntax

/// What the model of UIKit declares, read from its interface as the compiler prints it.
package struct ModelFacts: Codable, Sendable {
  /// What a class is to UIKit, by the first of these that it descends from.
  private static let kinds: [(ancestor: String, kind: SourceClass.Kind)] = [
    ("UIGestureRecognizer", .recognizer), ("UIControl", .control), ("UITableViewCell", .cell),
    ("UICollectionViewCell", .cell), ("UIView", .view),
    ("UIViewController", .controller), ("UIResponder", .helper), ("UIPresentationController", .helper),
    ("UIPercentDrivenInteractiveTransition", .helper),
  ]

  private var types: Set<String> = ["NSObject"]
  /// The first name that each class inherits.
  private var superclasses: [String: String] = [:]
  /// For the name of each member, the types that declare one.
  private var declarers: [String: Set<String>] = [:]
  /// The names of its protocols' methods, which it may call with no word of that in the user's source.
  private(set) var requirements: Set<String> = []

  /// Empty unless SwiftUI is modelled too. An app may well have types of its own with these names.
  private var swiftUITypes: Set<String> = []

  package init(interface: String) {
    for decl in Parser.parse(source: interface).declarations {
      let group = decl.asProtocol(DeclGroupSyntax.self)
      guard let name = group?.baseName ?? decl.as(TypeAliasDeclSyntax.self)?.name.name else { continue }
      if decl.parent?.is(CodeBlockItemSyntax.self) == true { types.insert(name) }
      superclasses[name] =
        superclasses[name]
        ?? decl.as(ClassDeclSyntax.self)?.inheritanceClause?.inheritedTypes.first?.type.baseName
      for member in group?.ownMembers ?? [] {
        guard let memberName = member.name else { continue }
        declarers[memberName, default: []].insert(name)
        if decl.is(ProtocolDeclSyntax.self), member.function != nil { requirements.insert(memberName) }
      }
    }
  }

  /// With what the model of SwiftUI declares. Its protocols ask for properties as well as methods.
  package func adding(swiftUI interface: String) -> ModelFacts {
    let other = ModelFacts(interface: interface)
    var facts = self
    facts.swiftUITypes = other.types.subtracting(types)
    facts.superclasses.merge(other.superclasses) { own, _ in own }
    let protocols = Parser.parse(source: interface).declarations.compactMap { $0.as(ProtocolDeclSyntax.self) }
    facts.requirements.formUnion(protocols.flatMap(\.ownMembers).compactMap(\.name))
    facts.requirements.formUnion(
      protocols.flatMap { $0.descendants(AssociatedTypeDeclSyntax.self) }.map(\.name.name))
    return facts
  }

  var hasSwiftUI: Bool { !swiftUITypes.isEmpty }

  package func declares(type: String) -> Bool { types.contains(type) || swiftUITypes.contains(type) }
  func isOfUIKit(_ type: String) -> Bool { types.contains(type) }
  func declares(member: String) -> Bool { declarers[member] != nil }

  /// The class and then its superclasses.
  package func lineage(of name: String) -> [String] { Array(sequence(first: name) { superclasses[$0] }) }

  /// Nil unless it names a class that can take part in a scene.
  package func kind(of name: String) -> SourceClass.Kind? {
    guard name != "NSObject" else { return .helper }
    let lineage = lineage(of: name)
    return Self.kinds.first { lineage.contains($0.ancestor) }?.kind
  }

  /// The classes that bring in a member, without those that only override it.
  func classes(introducing member: String) -> [String] {
    let all = declarers[member] ?? []
    return all.filter { superclasses[$0] != nil && all.isDisjoint(with: lineage(of: $0).dropFirst()) }
      .sorted()
  }
}
