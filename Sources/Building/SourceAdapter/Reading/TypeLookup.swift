package import SwiftSyntax

// What a type means where it is written. There is no type checker here, so it goes by scope and then by nearness.
extension SourceIndex {
  /// Aliases of aliases beyond this many are taken for a cycle.
  private static let deepestAlias: Int = 8

  /// The user's declaration that `type` names.
  package func declaration(of type: TypeSyntax) -> (any DeclGroupSyntax)? {
    guard let name = type.baseName else { return nil }
    return choose(for: type, among: (types[name] ?? []).map { Syntax(fromProtocol: $0.decl) })?.asProtocol(
      DeclGroupSyntax.self)
  }

  /// Without attributes, `some`, `any` and parentheses, and with the user's aliases followed.
  package func unaliased(_ type: TypeSyntax) -> TypeSyntax {
    var type = type.bare
    for _ in 0..<Self.deepestAlias {
      guard let name = type.baseName, let aliases = aliases[name],
        let alias = choose(
          for: type,
          among: aliases.map(Syntax.init) + (types[name] ?? []).map { Syntax(fromProtocol: $0.decl) })?
          .as(TypeAliasDeclSyntax.self)
      else { break }
      type = alias.initializer.value.bare
    }
    return type
  }

  /// The type itself if it is not optional.
  package func unwrapped(_ type: TypeSyntax) -> TypeSyntax {
    let type = unaliased(type)
    return type.wrapped.map(unaliased) ?? type
  }

  /// The user's protocol that `type` names, be it optional or not.
  package func protocolDeclaration(of type: TypeSyntax) -> ProtocolDeclSyntax? {
    declaration(of: unwrapped(type))?.as(ProtocolDeclSyntax.self)
  }

  private func choose(for type: TypeSyntax, among candidates: [Syntax]) -> Syntax? {
    let written = type.dottedName
    let scopes = type.scopes.compactMap { $0.asProtocol(DeclGroupSyntax.self).map { $0.qualifiedName + "." } }
    let origin = file(of: type)
    func nearest(_ nodes: [Syntax]) -> Syntax? {
      func nearness(_ node: Syntax) -> Int { origin.flatMap { file(of: node)?.nearness(to: $0) } ?? 0 }
      return nodes.max { nearness($0) < nearness($1) }
    }
    for scope in scopes + [""] {
      if let match = nearest(candidates.filter { $0.qualifiedName == scope + written }) { return match }
    }
    // A superclass's nested type, or a name after its module's. `UIView.State` is no `State` of the user's.
    let isApples = written.contains(".") && KnownNames.isApples(written)
    return isApples ? nil : nearest(candidates)
  }
}

extension TypeSyntax {
  /// What an optional holds.
  package var wrapped: TypeSyntax? {
    self.as(OptionalTypeSyntax.self)?.wrappedType
      ?? self.as(ImplicitlyUnwrappedOptionalTypeSyntax.self)?.wrappedType
  }

  package var isVoid: Bool { ["Void", "()", "Swift.Void", "(Void)"].contains(trimmedDescription) }

  /// With the types before it, and with no generic arguments.
  package var dottedName: String {
    self.as(MemberTypeSyntax.self).map { $0.baseType.dottedName + "." + $0.name.name } ?? baseName ?? ""
  }

  fileprivate var bare: TypeSyntax {
    let elements = self.as(TupleTypeSyntax.self)?.elements
    let inner =
      self.as(AttributedTypeSyntax.self)?.baseType ?? self.as(SomeOrAnyTypeSyntax.self)?.constraint
      ?? (elements?.count == 1 ? elements?.first?.type : nil)
    return inner?.bare ?? self
  }
}
