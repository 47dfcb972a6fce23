internal import SwiftSyntax

/// A function or a getter.
struct Function {
  let statements: CodeBlockItemListSyntax
  /// Nil if it returns nothing.
  let resultType: TypeSyntax?
  let name: String
  /// Whether UIKit calls it to draw, or it is handed something to draw in.
  let isCalledToDraw: Bool

  /// Nil in an initializer, a setter or an observer, and outside any function.
  init?(around node: some SyntaxProtocol) {
    for scope in node.scopes {
      if let function = scope.as(FunctionDeclSyntax.self), let body = function.body {
        statements = body.statements
        resultType = function.signature.returnClause?.type
        name = function.name.name
        isCalledToDraw =
          function.modifiers.has(.override) && HarmlessSymbols.drawingCallbacks.contains(name)
          || function.signature.parameterClause.mentions(["CGContext"])
        return
      }
      if let binding = scope.as(PatternBindingSyntax.self), let getter = binding.getter,
        getter.span.overlaps(node.span),
        let body = getter.descendants(CodeBlockItemListSyntax.self).first
      {
        statements = body
        resultType = binding.typeAnnotation?.type
        name = binding.pattern.trimmedDescription
        isCalledToDraw = false
        return
      }
    }
    return nil
  }

  /// What it may return in place of its result, if that only decides how things look.
  var placeholder: String? { resultType?.unwrappedName.flatMap { HarmlessSymbols.placeholders[$0] } }

  func holdsInClosure(_ node: some SyntaxProtocol) -> Bool {
    node.scopes.prefix { $0.id != statements.id }.contains {
      $0.is(ClosureExprSyntax.self) || $0.is(DeferStmtSyntax.self)
    }
  }
}
