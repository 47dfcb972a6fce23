internal import SwiftSyntax

extension SourceFile {
  /// The top-level constants that are initialised by `Subject(...)`.
  package var subjectNames: [String] { constants(initialisedBy: "Subject") }

  /// The same for `Check(...)`.
  package var checkNames: [String] { constants(initialisedBy: "Check") }

  private func constants(initialisedBy typeName: String) -> [String] {
    let constants = tree.statements.compactMap { $0.item.as(VariableDeclSyntax.self) }.filter {
      $0.bindingSpecifier.tokenKind == .keyword(.let)
    }
    return constants.flatMap(\.bindings).compactMap { binding in
      let callee = binding.initializer?.value.as(FunctionCallExprSyntax.self)?.calledExpression
      let type = callee?.as(GenericSpecializationExprSyntax.self)?.expression ?? callee
      let isWanted = [typeName, "TouchFuzzUIKit." + typeName].contains(type?.trimmedDescription)
      return isWanted ? binding.pattern.as(IdentifierPatternSyntax.self)?.identifier.text : nil
    }
  }
}
