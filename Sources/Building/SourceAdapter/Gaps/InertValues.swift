import Instrumentation
internal import SwiftSyntax

// A look, text that is only shown, or an instance of a stand-in can be replaced by any other, and the code round it kept.
extension Repairer {
  /// The first labels of those initializers of colours, fonts and images that may fail.
  private static let failingLabels: Set<String> = ["named", "systemName", "name", "data", "contentsOfFile"]

  /// Returns false unless the error lies in an expression that only makes such a value.
  func replaceByInertValue(at error: LocatedError) -> Bool {
    guard !error.liesInSkip else { return false }
    for expression in error.scopes.compactMap({ $0.as(ExprSyntax.self) }) {
      let isCallee = expression.parent?.as(FunctionCallExprSyntax.self)?.calledExpression == expression
      guard !isCallee, let value = inertValue(for: expression, error),
        let remains = harm(of: error).values(in: value.parts, mustBePlain: value.isOfMissingModule)
      else { continue }
      error.draft.replace(expression.span, with: skip(error, yielding: value.code, after: remains))
      return true
    }
    return false
  }

  /// What is assigned or returned is given some value, since other code may count on there being one.
  func replaceShownValue(in statement: CodeBlockItemSyntax, _ error: LocatedError, _ harm: Harm) -> Bool {
    guard !error.liesInSkip, let (parts, placeholder) = shownValue(in: statement), let first = parts.first,
      error.token.span.lowerBound >= first.span.lowerBound,
      let remains = harm.values(in: parts, mustBePlain: false)
    else { return false }
    error.draft.replace(
      first.span.lowerBound..<statement.item.span.upperBound,
      with: skip(error, yielding: placeholder, after: remains))
    return true
  }

  /// The same where the user's own function makes the value, and may reach a gap as it does.
  func replaceShownValues(madeBy stopping: Set<String>) {
    let makers = stopping.filter { name in
      let results = (index.runnable[name] ?? []).map {
        $0.as(FunctionDeclSyntax.self)?.signature.returnClause?.type.unwrappedName
      }
      return !results.isEmpty
        && results.allSatisfy { $0 == "String" || HarmlessSymbols.placeholders[$0 ?? ""] != nil }
    }
    for draft in drafts where !makers.isDisjoint(with: draft.bytes[...].possibleNames) {
      for use in draft.tree.descendants(DeclReferenceExprSyntax.self)
      where makers.contains(use.baseName.name) && use.isCalled {
        let (name, place) = (use.baseName.name, draft.place(at: use.span.lowerBound))
        let diagnostic = Diagnostic(
          name: "", message: "\(name) may reach a gap", file: place.file, line: place.line)
        let error = LocatedError(diagnostic, at: use.baseName, in: draft, lost: [:])
        guard let statement = error.statement, !draft.hasReplaced(use), !index.callsWhatHasEffects(statement)
        else { continue }
        var harm = harm(of: error)
        harm.missing.insert(name)
        harm.ofHarmlessTypes.insert(name)
        _ = replaceShownValue(in: statement, error, harm)
      }
    }
  }

  private func shownValue(in statement: CodeBlockItemSyntax) -> (parts: [ExprSyntax], placeholder: String)? {
    if let result = statement.item.as(ReturnStmtSyntax.self)?.expression {
      guard let function = Function(around: statement), !function.holdsInClosure(statement) else {
        return nil
      }
      return vocabulary.placeholder(forResultOf: function).map { ([result], $0) }
    }
    guard let operation = Operation(statement.item), let parts = operation.assigned,
      let name = operation.path.last
    else { return nil }
    if HarmlessSymbols.textMembers.contains(name), vocabulary.isHarmlessMember(operation.path) {
      return (parts, Vocabulary.textPlaceholder)
    }
    return vocabulary.placeholder(forProperty: name).map { (parts, $0) }
  }

  private func inertValue(for expression: ExprSyntax, _ error: LocatedError)
    -> (code: String, parts: [ExprSyntax], isOfMissingModule: Bool)?
  {
    if isShownArgument(expression) { return (Vocabulary.textPlaceholder, [expression], false) }
    let call = expression.as(FunctionCallExprSyntax.self)
    let callee = call?.calledExpression ?? expression
    let member = callee.as(MemberAccessExprSyntax.self)
    let isImplicit = member != nil && member?.base == nil
    let isMissingMember = member?.declName.baseName.name == error.diagnostic.absence?.name
    let named = callee.as(DeclReferenceExprSyntax.self) ?? member?.base?.as(DeclReferenceExprSyntax.self)
    guard call != nil || member != nil, !expression.holdsCallback,
      let type = isImplicit && isMissingMember ? error.diagnostic.absence?.owner : named?.baseName.name
    else { return nil }

    if let placeholder = HarmlessSymbols.placeholders[type] {
      let mayFail = member == nil && Self.failingLabels.contains(call?.arguments.first?.label?.text ?? "")
      return (mayFail ? "Optional(\(placeholder))" : placeholder, expression.arguments, false)
    }
    // A static member that is named with its type may be of any type.
    guard standIns.declares(type), !standIns.isProtocol(type), member == nil || isImplicit,
      expression.parent?.is(ExpressionPatternSyntax.self) != true,
      !expression.arguments.contains(where: { $0.trimmedDescription == "self" })
        || HarmlessSymbols.roots.contains(type)
    else { return nil }
    let frame =
      StandIns.superclass(for: type) == nil ? nil : call?.arguments.first { $0.label?.text == "frame" }
    return (
      "\(type)(\(frame.map { "frame: " + $0.expression.onOneLine } ?? ""))",
      expression.arguments.filter { $0 != frame?.expression }, !HarmlessSymbols.roots.contains(type)
    )
  }

  /// Whether it is the title or the message that one of the model's types is made with.
  private func isShownArgument(_ expression: ExprSyntax) -> Bool {
    guard let argument = expression.parent?.as(LabeledExprSyntax.self),
      let type = argument.parent?.parent?.as(FunctionCallExprSyntax.self)?.calledExpression.lastName
    else { return false }
    return HarmlessSymbols.textLabels.contains(argument.label?.text ?? "")
      && (index.model.declares(type: type) || HarmlessSymbols.placeholders[type] != nil)
  }
}
