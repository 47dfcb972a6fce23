import Instrumentation
internal import SwiftSyntax

/// What is still done in the place of code that is left out harmlessly.
struct Remains {
  /// The values that the missing code would have been given, which may trap as they are worked out.
  var values: [(expression: ExprSyntax, mustBePlain: Bool)] = []
  /// The name of the call, if it goes into a missing module.
  var call: String?

  static func + (a: Remains, b: Remains) -> Remains {
    Remains(values: a.values + b.values, call: a.call ?? b.call)
  }
}

/// Decides whether a run can go on without some code, by what the missing part of it could reach.
///
/// It can if that part is one of Apple's `HarmlessSymbols`, only draws, or lies in a missing module that is handed
/// nothing of the scene. Syntax cannot tell what a value is, so the `Remains` check that as they run. In doubt the
/// answer is nil: the gap spoils.
struct Harm {
  let vocabulary: Vocabulary
  /// The names that stand for nothing here: what the compiler lacks, and what was made from that.
  var missing: Set<String>
  /// Those of them that are a missing module's types, or values that came from one.
  var ofMissingModules: Set<String>
  /// Those of them that are, or are members of, one of Apple's harmless types.
  var ofHarmlessTypes: Set<String>
  /// Properties that stop the run when they are read, so that setting one changes nothing.
  let unreadable: Set<String>
  /// Whether the code only draws, or only makes a colour, a font or an image.
  let isDrawing: Bool

  var index: SourceIndex { vocabulary.index }

  /// Nil if leaving the statement out spoils the run.
  func remains(of statement: CodeBlockItemSyntax) -> Remains? {
    if statement.isMark || statement.isSkip { return Remains() }
    if statement.mentions(HarmlessSymbols.swizzlers) {
      let block = statement.enclosing(CodeBlockItemListSyntax.self)
      return block?.mentions(HarmlessSymbols.unsafeToSwizzle) == false ? Remains() : nil
    }
    let operation = Operation(statement.item)
    let variable = statement.item.as(VariableDeclSyntax.self)
    guard operation != nil || variable != nil || statement.isBranchOrLoop else { return nil }
    if isDrawing, !index.hasEffects(statement), !statement.mentions(["return", "break", "continue", "throw"])
    {
      return operation.flatMap { values(in: ($0.assigned ?? []) + $0.target.arguments, mustBePlain: false) }
        ?? Remains()
    }
    if let operation { return remains(of: operation, in: statement) }
    if let variable {
      return values(in: variable.bindings.compactMap(\.initializer?.value), mustBePlain: false)
    }
    return remains(ofBranchOrLoop: statement)
  }

  /// Of statements that may or may not have run. Each may use what those before it declare.
  func remains(ofUnsure statements: [CodeBlockItemSyntax]) -> Remains? {
    var inner = self
    var all = Remains()
    for statement in statements {
      guard let own = inner.remains(of: statement), !own.values.contains(where: \.mustBePlain) else {
        return nil
      }
      all.call = all.call ?? own.call
      inner.dropVariables(of: statement)
    }
    return all
  }

  /// Takes note that what a statement declares is missing from here on.
  mutating func dropVariables(of statement: CodeBlockItemSyntax) {
    for binding in statement.item.as(VariableDeclSyntax.self)?.bindings ?? [] {
      let names = binding.pattern.names
      if let path = binding.initializer?.value.path, isOfHarmlessType(path) {
        ofHarmlessTypes.formUnion(names)
      } else if let root = binding.initializer?.value.path.first, ofMissingModules.contains(root) {
        ofMissingModules.formUnion(names)
      }
      missing.formUnion(names)
    }
  }

  /// Whether a missing module gives the value, and is handed nothing for it that could be part of the scene.
  func isFromMissingModule(_ value: ExprSyntax) -> Bool {
    value.path.first.map(ofMissingModules.contains) == true
      && values(in: [value], mustBePlain: false)?.values.contains(where: \.mustBePlain) == false
  }

  /// Whether working out a condition changes nothing.
  func isInert(_ condition: some SyntaxProtocol) -> Bool {
    let calls = condition.descendants(FunctionCallExprSyntax.self).map(ExprSyntax.init)
    return !condition.holdsCallback && !index.callsWhatHasEffects(condition)
      && values(in: calls, mustBePlain: false)?.values.contains(where: \.mustBePlain) == false
  }

  private func remains(ofBranchOrLoop statement: CodeBlockItemSyntax) -> Remains? {
    let blocks = statement.descendants(CodeBlockItemListSyntax.self).filter {
      $0.parent?.enclosing(CodeBlockItemSyntax.self) == statement
    }
    let heads = statement.descendants(FunctionCallExprSyntax.self).filter {
      $0.enclosing(CodeBlockItemSyntax.self) == statement
    }
    guard heads.allSatisfy(isInert) else { return nil }
    var inner = self
    inner.missing.formUnion(statement.descendants(IdentifierPatternSyntax.self).map(\.identifier.name))
    return inner.remains(ofUnsure: blocks.flatMap { $0 })
  }

  private func remains(of operation: Operation, in statement: CodeBlockItemSyntax) -> Remains? {
    let path = operation.path
    guard let root = path.first, let last = path.last, !statement.holdsCallback else { return nil }
    // What is missing above the user's class has nothing to do.
    if operation.isOnSuper, operation.assigned == nil, missing.contains(last) {
      return last == "init" || KnownNames.touchCallbacks.contains(last) ? nil : Remains()
    }
    let given = (operation.assigned ?? []) + operation.target.arguments
    if operation.assigned != nil && unreadable.contains(last) || isApples(harmless: path) {
      return values(in: given, mustBePlain: false)
    }
    guard isInMissingModule(operation), !vocabulary.receiversOfTheScene.contains(root) else { return nil }
    return values(in: given, mustBePlain: true).map { Remains(call: path.joined(separator: ".")) + $0 }
  }

  private func isOfHarmlessType(_ path: [String]) -> Bool {
    guard let root = path.first else { return false }
    let type = vocabulary.type(ofProperty: root) ?? root
    return HarmlessSymbols.roots.contains(type) && index.types[type] == nil || ofHarmlessTypes.contains(root)
  }

  /// Whether all that is missing on the way along `path`, and its end, are harmless by the table.
  func isApples(harmless path: [String]) -> Bool {
    if isOfHarmlessType(path) { return true }
    guard let lost = path.firstIndex(where: missing.contains) else {
      return vocabulary.isHarmlessMember(path)
    }
    return ofHarmlessTypes.contains(path[lost])
      || HarmlessSymbols.members.contains(path[lost]) && !unreadable.contains(path[lost])
  }

  private func isInMissingModule(_ operation: Operation) -> Bool {
    guard let root = operation.path.first else { return false }
    if ofMissingModules.contains(root) { return true }
    // Any other name that cannot be found may be a member that a library adds to `self`, unless it takes a message.
    let first = operation.target.as(FunctionCallExprSyntax.self)?.arguments.first
    return missing.contains(root) && vocabulary.declarationCounts[root] == nil
      && !operation.target.startsWithSelf
      && first?.label == nil && first?.expression.is(StringLiteralExprSyntax.self) == true
  }
}

extension CodeBlockItemSyntax {
  fileprivate var isBranchOrLoop: Bool {
    let node = item.as(ExpressionStmtSyntax.self).map { Syntax($0.expression) } ?? Syntax(item)
    return [.ifExpr, .switchExpr, .forStmt, .doStmt, .deferStmt].contains(node.kind)
  }
}
