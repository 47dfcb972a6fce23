internal import SwiftSyntax

extension SourceIndex {
  /// The properties of classes that only an owner or a nib sets, as `SourceMap.unsetProperties` lists them.
  var unsetProperties: [String] {
    let classes = types.values.joined().compactMap { $0.decl.as(ClassDeclSyntax.self) }
    var unset: Set<String> = []
    for decl in classes {
      let candidates = decl.memberBlock.members.compactMap { $0.decl.as(VariableDeclSyntax.self) }.flatMap(
        \.bindings
      )
      .filter(\.mayWaitForItsOwner)
      guard !candidates.isEmpty else { continue }
      let assigned = Set(family(of: decl, among: classes).flatMap(\.assignedNames))
      for binding in candidates where !assigned.contains(binding.pattern.trimmedDescription) {
        let name = binding.pattern.trimmedDescription
        unset.formUnion(binding.isImplicitlyUnwrapped ? [name, name + "!"] : [name + "!"])
      }
    }
    return unset.sorted()
  }

  /// The bodies of a class and its subclasses, with their extensions.
  private func family(of decl: ClassDeclSyntax, among classes: [ClassDeclSyntax]) -> [MemberBlockSyntax] {
    let others = classes.filter { $0 != decl }
    let heirs = others.filter { $0.inheritanceClause?.inheritedTypes.first?.type.baseName == decl.name.name }
    return [decl.memberBlock] + extensions(of: decl).map(\.decl.memberBlock)
      + heirs.flatMap { family(of: $0, among: others) }
  }
}

extension PatternBindingSyntax {
  fileprivate var isImplicitlyUnwrapped: Bool {
    typeAnnotation?.type.is(ImplicitlyUnwrappedOptionalTypeSyntax.self) == true
  }

  fileprivate var mayWaitForItsOwner: Bool {
    getter == nil && initializer?.value.is(NilLiteralExprSyntax.self) != false
      && (isImplicitlyUnwrapped || variable?.modifiers.has(.weak) == true) && !canNeverBeSet
  }

  /// No owner can set a private property that its own file never does, so on a device it is nil too. An attribute
  /// may open it to a nib or to key-value coding.
  private var canNeverBeSet: Bool {
    guard let variable, variable.attributes.isEmpty,
      variable.modifiers.contains(where: { $0.name.text == "private" })
    else { return false }
    let name = pattern.trimmedDescription
    return root.descendants(DeclReferenceExprSyntax.self).filter { $0.baseName.name == name }.allSatisfy {
      use in
      let next = use.nextToken(viewMode: .sourceAccurate)?.tokenKind
      return next != .equal
        && !use.scopes.contains {
          $0.is(InOutExprSyntax.self) || $0.is(KeyPathExprSyntax.self)
            || $0.nextToken(viewMode: .sourceAccurate)?.tokenKind == .equal && $0.is(TupleExprSyntax.self)
        }
    }
  }
}

extension MemberBlockSyntax {
  fileprivate var assignedNames: [String] {
    descendants(SequenceExprSyntax.self).flatMap { sequence -> [String] in
      guard let value = Operation(sequence)?.assigned, let target = sequence.elements.first else { return [] }
      // A method that only stores its argument waits for the owner to call it.
      let parameters = sequence.enclosing(FunctionDeclSyntax.self).flatMap {
        $0.modifiers.has(.override) || $0.attributes.mentions(["objc"])
          ? nil : $0.signature.parameterClause.parameters
      }
      let passed = (parameters ?? []).filter { !$0.type.mentions(["UITouch", "CGPoint", "CGFloat"]) }.map {
        ($0.secondName ?? $0.firstName).name
      }
      guard value.count > 1 || !passed.contains(value[0].trimmedDescription) else { return [] }
      return target.is(TupleExprSyntax.self) ? target.referencedNames : target.path.suffix(1)
    }
  }
}
