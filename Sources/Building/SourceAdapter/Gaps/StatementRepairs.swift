import Instrumentation
internal import SwiftSyntax

// What is done about an error in a body. The least that compiles is taken away.
extension Repairer {
  /// `known` is given where the error only follows from a variable that was dropped.
  func repair(_ statement: CodeBlockItemSyntax, _ error: LocatedError, given known: Harm? = nil) {
    guard !error.draft.hasReplaced(statement.item) else { return }
    if let function = statement.enclosing(FunctionDeclSyntax.self),
      function.name.text.hasPrefix(Glue.offersFunction),
      let offer = function.body?.statements.first(where: { $0.span.overlaps(statement.span) })
    {
      return error.draft.hasReplaced(offer.item) ? () : drop(offer, in: error.draft)
    }
    let harm = harm(of: error, beside: known)
    let file = error.diagnostic.file
    if statement.isMark || file == Glue.optionalFile
      || statement.enclosing(FunctionDeclSyntax.self)?.isHook == true
    {
      return drop(statement, in: error.draft)
    }
    if file == Glue.requiredFile { return stop(at: statement, error) }
    if error.diagnostic.kind == .switchIsNotExhaustive,
      let choice = error.token.parent?.as(SwitchExprSyntax.self)
    {
      return error.draft.insert("; default: \(spoil(error).stop) ", at: choice.rightBrace.span.lowerBound)
    }
    if takeApartHandedValue(at: error, harm) || replaceShownValue(in: statement, error, harm) { return }

    let remains = error.liesInSkip ? nil : harm.remains(of: statement)
    if let remains, !statement.item.is(DeclSyntax.self), !statement.isSkip {
      replace(statement, with: skip(error, after: remains), in: error.draft)
    } else if known == nil, replaceByInertValue(at: error) {
      return
    } else if let remains = remains ?? (statement.isDispensable ? Remains() : nil),
      statement.item.is(VariableDeclSyntax.self)
    {
      dropVariable(statement, error, after: remains, harm)
    } else if !leaveFunction(at: statement, error, harm) {
      stop(at: statement, error)
    }
  }

  func harm(of error: LocatedError, beside known: Harm? = nil) -> Harm {
    let absences = error.item.flatMap { self.absences[$0.id] } ?? []
    // A name with a capital is no member that a library adds to `self`.
    let types =
      absences.filter { $0.owner == nil && $0.name.first?.isUppercase == true }.map(\.name)
      + standIns.plainNames
    let foreign = Set(types.filter { !KnownNames.isOfModelledFramework($0) && index.types[$0] == nil })
    let values = vocabulary.propertyTypes.filter {
      !stopping.contains($0.key) && foreign.isSuperset(of: $0.value)
    }.keys
    let harmless = absences.filter { HarmlessSymbols.roots.contains($0.owner ?? $0.name) }
    return Harm(
      vocabulary: vocabulary, missing: Set(lost.keys).union(absences.map(\.name)).union(known?.missing ?? []),
      ofMissingModules: foreign.union(values).union(valuesOfMissingModules).union(
        known?.ofMissingModules ?? []),
      ofHarmlessTypes: Set(harmless.map(\.name)).union(known?.ofHarmlessTypes ?? []), unreadable: unreadable,
      isDrawing: vocabulary.isDrawing(Function(around: error.token)))
  }

  /// The compiler may only object to a value once the call that took it has gone.
  private func takeApartHandedValue(at error: LocatedError, _ harm: Harm) -> Bool {
    let arguments = error.scopes.compactMap { $0.as(LabeledExprSyntax.self) }
    guard let argument = arguments.first(where: { $0.calleeName == Gap.skipFunction }),
      argument.parent?.as(LabeledExprListSyntax.self)?.drop(while: { $0.label == nil }).contains(argument)
        == true
    else { return false }
    let checked = arguments.first { $0.calleeName == Gap.plainFunction }
    let value = (checked ?? argument).expression
    guard error.diagnostic.absence != nil, let remains = harm.values(in: [value], mustBePlain: checked != nil)
    else {
      // What cannot trap, and need not be plain, can simply go.
      guard checked == nil, !value.mayTrap, !index.callsWhatHasEffects(value) else { return false }
      error.draft.replace(argument.expression.span, with: "nil")
      return true
    }
    let code = code(for: remains, error)
    error.draft.replace(argument.expression.span, with: code.isEmpty ? "nil" : code)
    return code != argument.expression.onOneLine
  }

  /// Takes away generated code, which is no gap.
  func drop(_ statement: CodeBlockItemSyntax, in draft: Draft) {
    draft.replace(
      statement.span, with: statement.parent?.parent?.is(SwitchCaseSyntax.self) == true ? "do {};" : "")
  }

  /// The compiler points at a closing brace when a path through the block lacks a value or an initialization.
  func closeBlock(at error: LocatedError) -> Bool {
    guard error.token.tokenKind == .rightBrace,
      let statements = error.token.parent?.children(viewMode: .sourceAccurate).lazy
        .compactMap({ $0.as(CodeBlockItemListSyntax.self) }).first,
      statements.last?.isStop != true
    else { return false }
    error.draft.insert(
      (statements.isEmpty ? "" : "; ") + spoil(error).stop,
      at: statements.isEmpty ? error.token.span.lowerBound : statements.span.upperBound)
    return true
  }

  /// Stops at each statement with a token that `isAffected` picks.
  func stopStatements(after error: LocatedError, where isAffected: (TokenSyntax) -> Bool) {
    for draft in drafts {
      for token in draft.tree.tokens(viewMode: .sourceAccurate)
      where isAffected(token) && !draft.hasReplaced(token) {
        let use = error.moved(to: token, in: draft)
        if let statement = use.statement { stop(at: statement, use) }
      }
    }
  }

  private func stop(at statement: CodeBlockItemSyntax, _ error: LocatedError) {
    var code = spoil(error).stop
    // Without a `return`, an opaque result would have no type.
    if let function = Function(around: statement), function.resultType?.is(SomeOrAnyTypeSyntax.self) == true,
      function.statements.contains(statement),
      function.statements.last?.item.is(ReturnStmtSyntax.self) == true
    {
      code = "return " + code
    }
    // The branches before a failing `else if` still decide.
    if let branch = error.scopes.lazy.compactMap({ $0.as(IfExprSyntax.self) }).first,
      branch.parent?.is(IfExprSyntax.self) == true
    {
      return error.draft.replace(branch.span, with: "{ \(code) }")
    }
    replace(statement, andTheRest: true, with: code, in: error.draft)
  }

  /// A variable that cannot be worked out only matters where it is used.
  private func dropVariable(
    _ statement: CodeBlockItemSyntax, _ error: LocatedError, after remains: Remains, _ harm: Harm
  ) {
    replace(statement, with: skip(error, after: remains), in: error.draft)
    var harm = harm
    harm.dropVariables(of: statement)
    let names = Set(statement.item.as(DeclSyntax.self)?.declaredNames ?? [])
    let uses = statement.followers.flatMap { $0.descendants(DeclReferenceExprSyntax.self) }.filter {
      names.contains($0.baseName.name) && $0.parent?.as(MemberAccessExprSyntax.self)?.declName != $0
    }
    let shorthands = statement.followers.flatMap { $0.descendants(OptionalBindingConditionSyntax.self) }
      .filter {
        $0.initializer == nil && names.contains($0.pattern.trimmedDescription)
      }
    for token in uses.map(\.baseName) + shorthands.map(\.bindingSpecifier)
    where !error.draft.hasReplaced(token) {
      let use = error.moved(to: token, in: error.draft)
      if let user = use.statement { repair(user, use, given: harm) }
    }
  }

  /// Returns early instead of stopping, if all that the function has still to do is harmless.
  private func leaveFunction(at statement: CodeBlockItemSyntax, _ error: LocatedError, _ harm: Harm) -> Bool {
    guard let function = Function(around: statement), !function.holdsInClosure(statement),
      !error.liesInSkip
    else { return false }
    let remaining = function.statements.filter { $0.span.upperBound > statement.span.lowerBound }
    let code: String
    if harm.isDrawing, function.resultType == nil || function.placeholder != nil,
      !remaining.contains(where: index.hasEffects)
    {
      code = "return " + skip(error, yielding: function.placeholder)
    } else if function.resultType == nil, remaining.first == statement,
      let condition = statement.item.as(GuardStmtSyntax.self),
      condition.body.statements.allSatisfy({ $0.isMark || $0.item.is(ReturnStmtSyntax.self) }),
      harm.isInert(condition.conditions), let remains = harm.remains(ofUnsure: statement.followers)
    {
      code = skip(error, after: remains)
    } else {
      return false
    }

    replace(statement, andTheRest: true, with: code, in: error.draft)
    return true
  }

  private func replace(
    _ statement: CodeBlockItemSyntax, andTheRest: Bool = false, with code: String, in draft: Draft
  ) {
    let last = andTheRest ? statement.followers.last ?? statement : statement
    let range = statement.span.lowerBound..<last.item.span.upperBound
    // A closure that no longer mentions its last argument would change its type.
    let closure = statement.enclosing(ClosureExprSyntax.self)
    let arguments = closure?.tokens(viewMode: .sourceAccurate).filter {
      $0.text.hasPrefix("$") && Int($0.text.dropFirst()) != nil && range.overlaps($0.span)
        && $0.enclosing(ClosureExprSyntax.self) == closure
    }
    // A builder takes a declaration, and no other statement that gives nothing.
    let lead = draft.seesSwiftUI ? "let " : ""
    let own = draft.seesSwiftUI && code.hasPrefix(Gap.skipFunction) ? "let _ = " + code : code
    draft.replace(range, with: (arguments?.map(\.text).max().map { "\(lead)_ = \($0); " } ?? "") + own)
  }
}

extension LabeledExprSyntax {
  fileprivate var calleeName: String? {
    parent?.parent?.as(FunctionCallExprSyntax.self)?.calledExpression.lastName
  }
}
