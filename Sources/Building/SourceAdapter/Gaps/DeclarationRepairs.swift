import Instrumentation
internal import SwiftSyntax

// What is done about an error outside any body.
extension Repairer {
  /// Attributes that change nothing about what a property holds.
  private static let plainAttributes: Set<String> = ["Published", "NSCopying", "available", "MainActor"]

  /// It changes nothing if the only repair is to remove the declaration.
  func repair(_ declaration: DeclSyntax, _ error: LocatedError) {
    let scopes = error.scopes
    let binding = scopes.lazy.compactMap { $0.as(PatternBindingSyntax.self) }.first
    if error.diagnostic.kind == .redeclaration, let item = error.item {
      skip(error)
      error.draft.replace(item.span, with: "")
    } else if let attribute = scopes.lazy.compactMap({ $0.as(AttributeSyntax.self) }).first {
      error.draft.replace(attribute.span, with: "")
      guard !Self.plainAttributes.contains(attribute.attributeName.trimmedDescription) else { return }
      if let wrapped = declaration.as(VariableDeclSyntax.self)?.bindings.first, wrapped.getter == nil {
        makeUnreadable(wrapped, error)
      }
    } else if let type = declaration.asProtocol(DeclGroupSyntax.self) {
      if !addRequiredInitializer(to: type, error) { _ = stripConformance(from: type, error) }
    } else if [.missingOverride, .overridesNothing, .otherLabels, .otherOverride].contains(
      error.diagnostic.kind),
      !scopes.contains(where: { $0.is(ExprSyntax.self) })
    {
      repairOverride(declaration, error)
    } else if let value = scopes.last(where: { $0.is(InitializerClauseSyntax.self) })?.as(
      InitializerClauseSyntax.self)
    {
      repair(value, of: binding, error)
    } else if let type = scopes.last(where: { $0.is(TypeSyntax.self) }),
      type.trimmedDescription != Gap.missingType
    {
      if let binding, binding.getter == nil, binding.isInProtocol == false {
        return makeUnreadable(binding, as: Gap.missingType, error)
      }
      skip(error)
      error.draft.replace(type.span, with: Gap.missingType)
    }
  }

  private func repair(
    _ value: InitializerClauseSyntax, of binding: PatternBindingSyntax?, _ error: LocatedError
  ) {
    guard !replaceByInertValue(at: error) else { return }
    let parameter = value.parent?.as(FunctionParameterSyntax.self)
    let type = (binding?.typeAnnotation?.type ?? parameter?.type)?.unwrappedName
    let name = binding?.pattern.trimmedDescription ?? ""
    let placeholder =
      type.flatMap { HarmlessSymbols.placeholders[$0] } ?? vocabulary.placeholder(forProperty: name)
    if let placeholder, !value.mentions([Gap.skipFunction]) {
      error.draft.replace(value.value.span, with: skip(error, yielding: placeholder))
    } else if let binding {
      if harm(of: error).isFromMissingModule(value.value) { valuesOfMissingModules.insert(name) }
      makeUnreadable(binding, error)
    } else if parameter != nil, !value.mentions([Gap.stopFunction]) {
      error.draft.replace(value.value.span, with: spoil(error).stopAsValue)
    }
  }

  /// A stored property that cannot have its value becomes a computed one, which stops the run when it is read.
  private func makeUnreadable(_ binding: PatternBindingSyntax, as type: String? = nil, _ error: LocatedError)
  {
    guard let variable = binding.variable, binding.pattern.is(IdentifierPatternSyntax.self) else { return }
    let gap = spoil(error)
    let isObserved = binding.accessorBlock != nil
    let properties = variable.bindings.map {
      $0.computed(as: $0 == binding ? type : nil, get: gap.stop, set: isObserved ? gap.stop : "")
    }
    error.draft.replace(variable.span, with: properties.joined(separator: "; "))
    for name in DeclSyntax(variable).declaredNames {
      lost[name] = gap
      stopping.insert(name)
      if !isObserved, vocabulary.declarationCounts[name] == 1 { unreadable.insert(name) }
    }
  }

  private func repairOverride(_ declaration: DeclSyntax, _ error: LocatedError) {
    guard let modifiers = declaration.asProtocol(WithModifiersSyntax.self)?.modifiers else { return }
    if error.diagnostic.kind == .missingOverride {
      let introducer = declaration.asProtocol(WithModifiersSyntax.self)?.modifiers.endPosition
      return error.draft.insert(
        " override ", at: declaration.token(at: introducer ?? declaration.position)?.span.lowerBound ?? 0)
    }
    // A list's controller has many methods of one name, and the model has not all of them.
    let isOfList = ["tableView", "collectionView"].contains(declaration.declaredNames.first)
    guard error.diagnostic.kind == .overridesNothing || error.diagnostic.kind == .otherLabels && isOfList,
      let keyword = modifiers.first(where: { $0.name.tokenKind == .keyword(.override) })
    else { return }
    let name = declaration.declaredNames.first ?? "init"
    var error = error
    error.symbol = name
    error.reason = "what \(name) overrides is not modelled, so nothing calls it"
    // An observer of a property that does not exist would become a property with no value.
    let isObserver = declaration.as(VariableDeclSyntax.self)?.bindings.first.map { $0.getter == nil } == true
    error.draft.replace(isObserver ? declaration.span : keyword.span, with: "")
    if KnownNames.touchCallbacks.contains(name) { stopInstances(at: error) } else { skip(error) }
  }

  private func addRequiredInitializer(to type: any DeclGroupSyntax, _ error: LocatedError) -> Bool {
    guard error.diagnostic.kind == .missingInitializer, error.diagnostic.quoted.contains("init(coder:)")
    else {
      return false
    }
    error.draft.insert(
      " public required init?(coder: NSCoder) { \(error.gap.stop) };",
      at: type.memberBlock.leftBrace.span.upperBound)
    return true
  }

  /// The last resort. Another declaration with its name must not run in its place.
  func removeDeclaration(at error: LocatedError) {
    guard let item = error.item, let declaration = error.declaration, !error.draft.hasReplaced(item) else {
      return
    }
    error.draft.replace(item.span, with: "")
    let names = declaration.declaredNames
    guard !names.contains(where: { $0.hasPrefix("_touchFuzz") }),
      declaration.as(FunctionDeclSyntax.self)?.isHook != true
    else { return }
    let gap = spoil(error)
    let isOverride = declaration.asProtocol(WithModifiersSyntax.self)?.modifiers.has(.override) == true
    if isOverride,
      names.contains(where: {
        !HarmlessSymbols.members.contains($0) && !HarmlessSymbols.drawingCallbacks.contains($0)
      })
    {
      return stopInstances(at: error)
    }
    guard !declaration.is(InitializerDeclSyntax.self), !extendsMissingType(declaration) else { return }
    for name in names {
      lost[name] = gap
      guard declaration.isProtocol(DeclGroupSyntax.self) || vocabulary.declarationCounts[name, default: 0] > 1
      else { continue }
      stopStatements(after: error) { $0.name == name && $0.parent?.is(ExprSyntax.self) == true }
    }
  }

  /// Such as a modifier of SwiftUI's `View`. Code that could run has no value of that type, so where it uses the
  /// member's name, it means something else.
  private func extendsMissingType(_ member: DeclSyntax) -> Bool {
    guard let type = member.enclosingGroup?.as(ExtensionDeclSyntax.self)?.baseName, lost[type] != nil,
      index.types[type] == nil
    else { return false }
    return !index.classes.contains { $0.adoptedNames.contains(type) }
  }
}

extension PatternBindingSyntax {
  fileprivate var isInProtocol: Bool { enclosingGroup?.is(ProtocolDeclSyntax.self) == true }
}
