import Instrumentation
internal import SwiftSyntax

/// What cutting files down has left in them.
struct SliceGaps {
  /// Each at the index that it reports when it is passed.
  var harmless: [Gap] = []
  var shells: Set<Gap> = []
}

extension Slice {
  /// Those that have something kept, as they are.
  var wholeFiles: [SourceFile] {
    let kept = Set(units.all.filter { $0.extent > .nothing }.map(\.file.path))
    return units.files.filter { kept.contains($0.path) }
  }

  /// The same without all else. Lines stay where they were.
  func files(addingTo gaps: inout SliceGaps) -> [SourceFile] {
    let unitsByFile = Dictionary(grouping: units.all) { ObjectIdentifier($0.file) }
    return wholeFiles.map { file in
      let own = unitsByFile[ObjectIdentifier(file)] ?? []
      var edits = Edits()
      for item in file.tree.statements where !item.item.is(DeclSyntax.self) { edits.remove(item) }
      for unit in own where !unit.decl.is(ImportDeclSyntax.self) { cut(unit, with: &edits, &gaps) }
      return SourceFile(path: file.path, text: edits.render(0..<file.bytes.count, of: file.bytes))
    }
  }

  private func cut(_ unit: Unit, with edits: inout Edits, _ gaps: inout SliceGaps) {
    switch unit.extent {
    case .nothing: return edits.replace(unit.span, with: "")
    case .shell: hollow(unit, with: &edits, &gaps)
    case .whole:
      stopAbstractStubs(in: unit, with: &edits)
      deferService(in: unit, with: &edits)
    }
    for member in unit.members { cut(member, with: &edits, &gaps) }
  }

  private func hollow(_ unit: Unit, with edits: inout Edits, _ gaps: inout SliceGaps) {
    guard !unit.isExtension else { return }
    let name = (unit.isType ? unit : unit.owner)?.qualifiedName ?? unit.names.first ?? ""
    let reason =
      unit.isType || unit.owner?.extent == .shell && !unit.isStatic
      ? Gap.outlineReason(of: name)
      : "\(unit.names.first ?? name) "
        + (unit.decl.hasError ? "is not valid Swift" : "lies far from the touch code")
    let gap = Gap(file: unit.file.path, line: unit.file.line(of: unit.decl), symbol: name, reason: reason)
    var body = gap.stop
    if let placeholder = placeholder(for: unit) {
      body = "return \(Gap.skipFunction)(\(gaps.harmless.count), \(placeholder))"
      gaps.harmless.append(gap)
    } else {
      gaps.shells.insert(gap)
    }
    if let variable = unit.decl.as(VariableDeclSyntax.self) {
      let isSettable =
        variable.bindingSpecifier.tokenKind == .keyword(.var)
        && variable.bindings.contains { $0.getter == nil || $0.mentions(["set"]) }
      let properties = variable.bindings.map { $0.computed(get: body, set: isSettable ? gap.stop : nil) }
      edits.replace(variable.span, with: properties.joined(separator: "; "))
    } else if let block = unit.decl.as(FunctionDeclSyntax.self)?.body {
      edits.replace(block.span, with: "{ \(body) }")
    } else if unit.decl.is(ClassDeclSyntax.self) || unit.decl.is(StructDeclSyntax.self),
      let members = unit.decl.asProtocol(DeclGroupSyntax.self)?.memberBlock
    {
      edits.insert(gap.stopOfInstances(named: Gap.shellMember), at: members.leftBrace.span.upperBound)
    }
  }

  /// A stub that only traps, where a subclass is meant to override it, shows no error when it is reached.
  private func stopAbstractStubs(in unit: Unit, with edits: inout Edits) {
    guard let owner = unit.parent?.decl.as(ClassDeclSyntax.self), !owner.modifiers.has(.final),
      unit.modifiers?.has(.final, .private, .static) == false, unit.canBeShell, let name = unit.names.first
    else { return }
    for body in unit.decl.descendants(CodeBlockItemListSyntax.self) where body.count == 1 {
      guard
        body.scopes.dropFirst().prefix(while: { $0.id != unit.decl.id }).allSatisfy({
          !$0.is(CodeBlockItemSyntax.self)
        }),
        let call = body.first?.item.as(FunctionCallExprSyntax.self),
        ["fatalError", "preconditionFailure"].contains(call.calledExpression.trimmedDescription),
        isMeantToBeOverridden(unit, of: owner, saying: call.arguments.description)
      else { continue }
      let symbol = "\(owner.name.name).\(name)"
      let gap = Gap(
        file: unit.file.path, line: unit.file.line(of: call), symbol: symbol,
        reason: "\(symbol) is abstract, and needs a subclass")
      edits.replace(call.span, with: gap.stop)
    }
  }

  private func isMeantToBeOverridden(_ unit: Unit, of owner: ClassDeclSyntax, saying message: String) -> Bool
  {
    if Hint.abstract.matches(message) { return true }
    guard unit.modifiers?.has(.override) == false else { return false }
    let subclasses = units.all.filter { $0.inheritedNames.first == owner.name.name }
    return unit.modifiers?.has(.open) == true
      || subclasses.flatMap(\.members).contains { $0.names == unit.names }
  }
}
