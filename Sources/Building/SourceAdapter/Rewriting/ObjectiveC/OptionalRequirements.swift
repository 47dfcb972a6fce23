internal import SwiftSyntax

// An optional method becomes a requirement that throws unless it is implemented, which a plain method still
// satisfies. An optional property becomes a hidden requirement of optional type, which its implementers forward.

extension ObjectiveCRewriter {
  func keepClassBound(of node: ProtocolDeclSyntax) {
    guard node.attributes.has("objc") else { return }
    guard let inherited = node.inheritanceClause?.inheritedTypes else {
      return edits.insert(": AnyObject", at: node.name.span.upperBound)
    }
    if !inherited.mentions(["class", "AnyObject"]) {
      edits.insert("AnyObject, ", at: inherited.span.lowerBound)
    }
  }

  func rewriteOptionalRequirements(of node: ProtocolDeclSyntax) {
    let access = node.modifiers.has(.public) ? "public " : node.isHidden ? "fileprivate " : ""
    var defaults: [String] = []
    for member in node.ownMembers {
      guard let optional = member.modifiers.first(where: { $0.name.tokenKind == .keyword(.optional) }) else {
        continue
      }
      edits.remove(optional)
      let prefix = access + (member.isStatic ? "static " : "")
      if let function = member.function {
        if function.signature.effectSpecifiers == nil {
          edits.insert(" throws", at: function.signature.parameterClause.span.upperBound)
        }
        defaults.append(prefix + function.unimplemented)
      } else if let property = member.properties.first, let type = property.type {
        let hidden = property.hiddenName
        let optionalType = "(\(type.trimmedDescription))?"
        edits.replace(property.binding.span, with: "\(hidden): \(optionalType) { get }")
        defaults.append("\(prefix)var \(hidden): \(optionalType) { nil }")
        defaults.append("\(prefix)var \(property.name.text): \(optionalType) { \(hidden) }")
      }
    }
    if !defaults.isEmpty {
      additions.append("extension \(node.qualifiedName) {\n\(defaults.joined(separator: "\n"))\n}")
    }
  }

  func witnessOptionalProperty(_ node: VariableDeclSyntax) {
    guard node.parent?.is(MemberBlockItemSyntax.self) == true, !node.modifiers.has(.override, .optional),
      let name = node.bindings.first?.pattern.trimmedDescription, index.optionalPropertyNames.contains(name),
      let owner = enclosingClass(of: node),
      let requirement = index.optionalRequirements(adoptedBy: owner).first(where: { $0.name == name }),
      let property = requirement.properties.first, let type = property.type
    else { return }
    let modifiers =
      (requirement.group.modifiers.has(.public) ? "public " : "") + (requirement.isStatic ? "static " : "")
      + (index.superclass(of: owner, leavingOut: name) == nil ? "" : "override ")
    edits.insert(
      "; \(modifiers)var \(property.hiddenName): (\(type.trimmedDescription))? { .some(\(name)) }",
      at: node.span.upperBound)
  }

  /// `delegate?.method?(x)` becomes `(try? delegate?.method(x))`.
  func rewriteOptionalCall(_ call: FunctionCallExprSyntax) {
    let chain = call.calledExpression.as(OptionalChainingExprSyntax.self)
    let unwrap = call.calledExpression.as(ForceUnwrapExprSyntax.self)
    guard let method = (chain?.expression ?? unwrap?.expression)?.as(MemberAccessExprSyntax.self),
      let base = method.base
    else { return }
    let name = method.declName.baseName.name
    // A closure has no labels, but may have the name of a method.
    let hasLabels = call.arguments.contains { $0.label != nil }
    let isClosure =
      index.typedPropertyNames.contains(name) && !Hint.holdsDelegate.matches(base.trimmedDescription)
    guard hasLabels || index.isOptionalMethod(name) && !isClosure else { return }
    let goesOn = call.parent?.is(MemberAccessExprSyntax.self) == true
    edits.insert(chain == nil ? "(try! " : "(try? ", at: call.span.lowerBound)
    edits.replace(method.span.upperBound..<call.calledExpression.span.upperBound, with: "")
    edits.insert(goesOn && chain != nil ? ")?" : ")", at: call.span.upperBound)
  }

  /// `delegate?.method`, where it is bound or compared with nil, becomes a closure if the delegate implements it.
  func rewriteOptionalMethod(usedAsValue access: MemberAccessExprSyntax) {
    let name = access.declName.baseName.name
    let mayBeProperty = index.propertyNames.contains(name) && access.declName.argumentNames == nil
    guard index.optionalRequirements.contains(name), !mayBeProperty,
      let base = access.base,
      base.trimmedDescription != "self", access.isBoundOrComparedWithNil
    else { return }
    let requirements = index.groups.flatMap(\.members).filter {
      $0.modifiers.has(.optional) && access.declName.refers(to: $0)
    }
    guard let requirement = requirements.first, let function = requirement.function else { return }
    let parameters = Array(function.signature.parameterClause.parameters.enumerated())
    let declared = parameters.map { "a\($0): \($1.type.onOneLine)" }.joined(separator: ", ")
    let passed = parameters.map { ($1.firstName.text == "_" ? "" : $1.firstName.text + ": ") + "a\($0)" }
    let lacking = index.classesLacking { $0.dispatchKey == requirement.dispatchKey }
    let object = base.as(OptionalChainingExprSyntax.self)?.expression ?? base
    edits.insert("(_touchFuzzResponder(", at: object.span.lowerBound)
    edits.replace(
      object.span.upperBound..<access.span.upperBound,
      with: ", to: \(name.asLiteral), lacking: \(lacking)).map({ object in "
        + "{ (\(declared)) in try! object.\(function.name.text)(\(passed.joined(separator: ", "))) } }))")
  }
}

extension SourceIndex {
  /// The first superclass that adopted an optional property, with the requirement.
  func superclass(of owner: SourceClass, leavingOut property: String) -> (SourceClass, Member)? {
    for superclass in owner.ancestry.dropFirst().reversed() {
      let requirement = optionalRequirements(adoptedBy: superclass).first {
        $0.function == nil && !$0.isStatic && $0.name == property
      }
      if let requirement { return (superclass, requirement) }
    }
    return nil
  }

  func isOptionalMethod(_ name: String) -> Bool {
    optionalRequirements.contains(name) || model.requirements.contains(name)
  }

  /// A list, as Swift, of the classes that have no member that `isWanted`.
  func classesLacking(_ isWanted: (Member) -> Bool) -> String {
    let lacking = (classes + localClasses).filter { !$0.members.contains(where: isWanted) }
    return "[" + lacking.map(\.shortName.asLiteral).joined(separator: ", ") + "]"
  }

  /// The names of the protocols that a class adopts, with those that they refine.
  func protocolNames(adoptedBy owner: SourceClass) -> Set<String> {
    var names: Set<String> = []
    var pending = Array(owner.adoptedNames)
    while let name = pending.popLast() {
      guard names.insert(name).inserted, let declaration = protocolDeclaration(named: name) else { continue }
      pending += inheritedNames(of: declaration)
    }
    return names
  }

  func optionalRequirements(adoptedBy owner: SourceClass) -> [Member] {
    protocolNames(adoptedBy: owner).sorted().compactMap(protocolDeclaration).flatMap(\.ownMembers)
      .filter { $0.modifiers.has(.optional) }
  }

  private func protocolDeclaration(named name: String) -> ProtocolDeclSyntax? {
    types[name]?.first?.decl.as(ProtocolDeclSyntax.self)
  }
}

extension FunctionDeclSyntax {
  /// A declaration of the same method that only says that it is not implemented.
  var unimplemented: String {
    "func \(name.text)\(signature.parameterClause.trimmedDescription) \(signature.effectSpecifiers?.trimmedDescription ?? "throws")"
      + " \(signature.returnClause?.trimmedDescription ?? "") { throw _NotImplemented() }"
  }
}

extension Property {
  var hiddenName: String { "_optional_" + name.name }
}

extension MemberAccessExprSyntax {
  fileprivate var isBoundOrComparedWithNil: Bool {
    if parent?.is(InitializerClauseSyntax.self) == true { return true }
    let sign = nextToken(viewMode: .sourceAccurate)
    return ["==", "!="].contains(sign?.text) && sign?.nextToken(viewMode: .sourceAccurate)?.text == "nil"
  }
}
