import Instrumentation
internal import SwiftSyntax

// What a slice does otherwise for an app's screen, so that it can be built without the rest of the app.

extension Slice {
  /// What a shell gives in place of a look or a text, which touch code cannot tell from the real one.
  func placeholder(for unit: Unit) -> String? {
    guard isOfApp else { return nil }
    let function = unit.decl.as(FunctionDeclSyntax.self)
    let variable = unit.decl.as(VariableDeclSyntax.self)
    guard variable?.bindings.count ?? 1 == 1,
      let type = (function?.signature.returnClause?.type ?? variable?.bindings.first?.typeAnnotation?.type)?
        .unwrappedName,
      index.types[type] == nil
    else { return nil }
    // An instance's text may be an identifier. A type's is mostly a translation.
    if type == "String" { return unit.isStatic ? Vocabulary.textPlaceholder : nil }
    // Each colour is its own, so that a change from one to another shows.
    let name = (unit.names.first ?? "").asLiteral
    if type == "UIColor" { return "UIColor(named: \(name))!" }
    let isShown = index.seesSwiftUI(unit.file) && ["Color", "Font", "Image"].contains(type)
    if isShown, type == "Color" { return "Color(\(name))" }
    return HarmlessSymbols.placeholders[type] ?? (isShown ? SwiftUINames.placeholders[type] : nil)
  }

  /// Makes a stored property lazy if it starts as one of the app's services, so that only code that uses it needs that.
  func deferService(in unit: Unit, with edits: inout Edits) {
    guard isOfApp, unit.isPartOfEveryInstance, let owner = unit.parent, owner.decl.is(ClassDeclSyntax.self),
      let variable = unit.decl.as(VariableDeclSyntax.self), variable.attributes.isEmpty,
      variable.bindings.count == 1,
      !variable.modifiers.has(.weak, .unowned, .nonisolated), let name = unit.names.first,
      let value = variable.bindings.first?.initializer?.value, let root = value.path.first, isService(root)
    else { return }
    let initializers = owner.members.filter { $0.decl.is(InitializerDeclSyntax.self) }
    guard !initializers.contains(where: { $0.decl.isNeededBeforeDelegating(name) }) else { return }
    edits.replace(variable.bindingSpecifier.span, with: "lazy var")
  }

  /// A class that is no part of a scene, or a type that is missing.
  private func isService(_ name: String) -> Bool {
    guard name.first?.isUppercase == true, name != "Self", index.model.mayBeUsers(name) else { return false }
    guard let type = units.types(named: name).first else {
      return lacks.names.contains(name) || KnownNames.isApples(name)
    }
    return type.decl.is(ClassDeclSyntax.self) && !isScreen(type)
  }

  /// Whether it is a class of views or of controllers.
  func isScreen(_ type: Unit) -> Bool {
    let ancestors = sequence(first: type) {
      $0.inheritedNames.first.flatMap { self.units.types(named: $0).first }
    }
    let outside = Array(ancestors.prefix(Self.longestLineage)).last?.inheritedNames.first
    return outside.flatMap(index.model.kind).map { $0 != .helper } == true
  }

  /// Classes. A lineage in broken code may go round.
  private static var longestLineage: Int { 20 }
}

extension DeclSyntax {
  /// Of an initializer: whether it names a property before `self` is whole, when a lazy one cannot be used.
  fileprivate func isNeededBeforeDelegating(_ name: String) -> Bool {
    let statements = self.as(InitializerDeclSyntax.self)?.body?.statements ?? []
    return statements.prefix { !$0.trimmedDescription.hasPrefix("super.init") }.contains {
      $0.mentions([name])
    }
  }
}
