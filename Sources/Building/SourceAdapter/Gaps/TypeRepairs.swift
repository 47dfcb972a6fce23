import Instrumentation
internal import SwiftSyntax

// What is done about a type that is missing, or that cannot have a conformance.
extension Repairer {
  /// Returns false unless the error is a missing type that is not among `known`.
  func addStandIn(for error: LocatedError, beyond known: StandIns) -> Bool {
    let token = error.token
    if error.diagnostic.kind == .notGeneric,
      !known.names.isDisjoint(with: error.diagnostic.quoted),
      let arguments = error.scopes.lazy.compactMap(\.genericArguments).first
    {
      error.draft.replace(arguments.span, with: "")
      return true
    }
    guard var absence = error.diagnostic.absence, absence.name.first?.isUppercase == true,
      vocabulary.index.types[absence.name] == nil || absence.owner != nil || !token.isConstructed
    else { return false }
    if let member = token.parent?.as(MemberTypeSyntax.self) {
      if absence.owner == nil {
        // The module that it is qualified with has no such type.
        error.draft.replace(member.span.lowerBound..<token.span.lowerBound, with: "")
        return true
      }
      absence.owner = member.baseType.trimmedDescription
      // Only a type that is known to be at the top of a module can safely be extended.
      guard member.baseType.is(IdentifierTypeSyntax.self), let owner = absence.owner,
        KnownNames.isApples(owner) || known.declares(owner)
      else { return false }
    } else if absence.owner != nil
      || token.parent?.is(IdentifierTypeSyntax.self) != true && !token.isConstructed
    {
      return false
    } else if let statement = error.statement, token.isConstructed,
      harm(of: error).remains(of: statement) != nil
    {
      return false
    }
    guard !known.declares(absence.symbol) else { return false }

    let inherited = token.parent?.parent?.as(InheritedTypeSyntax.self)
    let heir = inherited?.parent?.parent?.parent?.as(ClassDeclSyntax.self)
    let isSuperclass = heir != nil && heir?.inheritanceClause?.inheritedTypes.first == inherited
    // A class that overrides nothing, and is no view by its name, needs nothing of what it inherits.
    let needsBase =
      isSuperclass
      && (heir?.mentions(["override", "super"]) == true || StandIns.superclass(for: absence.name) != nil)
    standIns.add(absence, isConformedTo: inherited != nil && !needsBase)
    if lost[absence.name] == nil { skip(error) }
    lost[absence.name] = error.gap
    // A missing superclass may do anything with a touch.
    if let heir, needsBase,
      subjectTypes.contains(where: { vocabulary.lineage(of: $0).contains(heir.name.name) })
    {
      stopInstances(at: error)
    }
    return true
  }

  /// Makes the class or structure around the error stop the run as soon as one is made.
  func stopInstances(at error: LocatedError) {
    let gap = spoil(error)
    guard let type = error.token.enclosingGroup,
      type.is(ClassDeclSyntax.self) || type.is(StructDeclSyntax.self)
    else {
      return
    }
    let name = "\(Gap.shellMember)\(spoilingGaps.firstIndex(of: gap) ?? 0)"
    guard !type.mentions([name]) else { return }
    error.draft.insert(gap.stopOfInstances(named: name), at: type.memberBlock.leftBrace.span.upperBound)
  }

  /// Returns false if the error is not about one of the type's conformances.
  func stripConformance(from type: any DeclGroupSyntax, _ error: LocatedError) -> Bool {
    guard let clause = type.inheritanceClause else { return false }
    let all = Array(clause.inheritedTypes)
    let isAboutConformance = [.conformance, .redundantConformance].contains(error.diagnostic.kind)
    let named = error.diagnostic.quoted.dropFirst().flatMap {
      $0.hasSuffix("codable") ? [$0, "Codable"] : [$0]
    }
    let culprit =
      all.first { $0.span.overlaps(error.token.span) }
      ?? (isAboutConformance
        ? all.first { named.contains($0.type.baseName ?? "") } ?? all.last : nil)
    guard let culprit, let name = culprit.type.baseName else { return false }
    let isSuperclass = type.is(ClassDeclSyntax.self) && culprit == all.first
    if isSuperclass, !named.contains(name), isAboutConformance { return false }

    let others = all.filter { $0 != culprit }.map(\.type.onOneLine)
    error.draft.replace(clause.span, with: others.isEmpty ? "" : ": " + others.joined(separator: ", "))
    if error.diagnostic.kind == .redundantConformance { return true }
    if isSuperclass, !isAboutConformance {
      stopInstances(at: error)
    } else {
      skip(error)
      // A cast would now fail where it succeeds in the app.
      stopStatements(after: error) { $0.name == name && $0.parent?.parent?.is(TypeExprSyntax.self) == true }
    }
    return true
  }
}

extension TokenSyntax {
  /// Whether it is the name in `Name(...)` or `Name.self`.
  fileprivate var isConstructed: Bool {
    guard parent?.is(DeclReferenceExprSyntax.self) == true, let next = nextToken(viewMode: .sourceAccurate)
    else {
      return false
    }
    return next.tokenKind == .leftParen
      || next.text == "." && next.nextToken(viewMode: .sourceAccurate)?.text == "self"
  }
}

extension Syntax {
  fileprivate var genericArguments: GenericArgumentClauseSyntax? {
    self.as(IdentifierTypeSyntax.self)?.genericArgumentClause ?? self.as(MemberTypeSyntax.self)?
      .genericArgumentClause
      ?? self.as(GenericSpecializationExprSyntax.self)?.genericArgumentClause
  }
}
