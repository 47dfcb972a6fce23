internal import SwiftSyntax

extension ObjectiveCRewriter {
  /// Core Animation gives a layer's `@NSManaged` property its storage, which starts at zero.
  func giveDefault(toManaged node: VariableDeclSyntax) {
    guard node.attributes.has("NSManaged"), let type = node.bindings.first?.typeAnnotation?.type,
      type.wrapped == nil
    else { return }
    edits.insert(" = .init()", at: type.span.upperBound)
  }

  /// Makes the setter of a `dynamic` property tell its observers.
  func announceChanges(ofDynamic node: VariableDeclSyntax) {
    guard node.modifiers.has(.dynamic), !node.modifiers.has(.static, .class, .override),
      node.bindingSpecifier.tokenKind == .keyword(.var), node.bindings.count == 1,
      let binding = node.bindings.first,
      enclosingClass(of: node) != nil, !node.attributes.has("NSManaged")
    else { return }
    let name = binding.pattern.trimmedDescription
    func announcement(old: String) -> String {
      "_noteValueChange(of: self, \(name.asLiteral), from: \(old), to: self.\(name))"
    }
    guard let block = binding.accessorBlock else {
      return edits.insert(" { didSet { \(announcement(old: "oldValue")) } }", at: binding.span.upperBound)
    }
    guard case .accessors(let accessors) = block.accessors else { return }
    let didSet = accessors.first { $0.accessorSpecifier.tokenKind == .keyword(.didSet) }
    let setter = accessors.first { $0.accessorSpecifier.tokenKind == .keyword(.set) }
    if let didSet, let brace = didSet.body?.leftBrace {
      let old = didSet.parameters?.name.text ?? "oldValue"
      edits.insert(" defer { \(announcement(old: old)) };", at: brace.span.upperBound)
    } else if let brace = setter?.body?.leftBrace {
      edits.insert(
        " let _old = self.\(name); defer { \(announcement(old: "_old")) };", at: brace.span.upperBound)
    } else if binding.getter == nil {
      edits.insert(" didSet { \(announcement(old: "oldValue")) } ", at: block.rightBrace.span.lowerBound)
    }
  }

  /// `observe(\.view.bounds) { ... }` is told its key, and how to get to the object that has it. A path through an
  /// optional is not modelled, and is left to fail.
  func nameObservedKey(in call: FunctionCallExprSyntax) {
    guard call.calledExpression.lastName == "observe", let argument = call.arguments.first,
      argument.label == nil,
      call.trailingClosure != nil || call.arguments.last?.label?.text == "changeHandler",
      let components = argument.expression.as(KeyPathExprSyntax.self)?.components
    else { return }
    let names = components.compactMap {
      $0.component.as(KeyPathPropertyComponentSyntax.self)?.declName.baseName
    }
    guard names.count == components.count, let property = names.last?.name else { return }
    let way = names.dropLast().map { "." + $0.text }.joined()
    edits.insert(
      "_key: \(key(ofProperty: property).asLiteral), " + (way.isEmpty ? "" : "_of: { $0\(way) }, "),
      at: argument.span.lowerBound)
  }
}
