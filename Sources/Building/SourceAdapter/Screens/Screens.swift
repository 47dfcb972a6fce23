import Instrumentation
internal import SwiftSyntax

/// Decides which statements of an app's views and controllers are dispensable.
struct Screens {
  /// The methods whose closures give nothing, so that a statement in one can be left out too.
  private static let takersOfPlainClosures: Set<String> = [
    "async", "asyncAfter", "addOperation", "animate", "sink", "addObserver", "scheduledTimer",
  ]
  /// What set-up says when it decides who hears of a touch.
  private static let wiringNames: Set<String> = [
    "addGestureRecognizer", "removeGestureRecognizer", "addTarget", "require", "delegate", "dataSource",
    "isUserInteractionEnabled", "isScrollEnabled", "isEnabled",
  ]
  private static let exits: Set<String> = ["return", "throw", "break", "continue", "fallthrough"]

  private let index: SourceIndex
  /// The names of the classes whose statements may be left out.
  private let classNames: Set<String>
  /// What the subjects' touch code runs, by path.
  private let touchLines: [String: [ClosedRange<Int>]]
  /// The stored properties that it names.
  private let touchedProperties: Set<String>
  /// The screens' properties that hold a view, a controller or a recognizer.
  private let viewProperties: Set<String>

  /// `subjects` are the names of the classes that are built. With none, any touch code counts.
  init(_ index: SourceIndex, subjects: Set<String>) {
    self.index = index
    let roots = index.classes.filter { subjects.contains($0.shortName) }
    let screens = index.classes.filter { $0.kind != .helper && $0.kind != .recognizer } + index.touchClasses
    classNames = Set(screens.map(\.shortName))
    let handlers = roots.isEmpty ? nil : roots.flatMap(\.ancestry).flatMap(\.handlers)
    let touchCode = handlers.flatMap { $0.isEmpty ? nil : TouchCode(from: $0, in: index) } ?? index.touchCode
    touchLines = index.touchLines
    let stored = screens.flatMap(\.members).flatMap(\.properties).filter(\.isStored)
    touchedProperties = touchCode.names.intersection(stored.map(\.name.name))
    viewProperties = Set(stored.filter { $0.type.flatMap(index.kind) ?? .helper != .helper }.map(\.name.name))
  }

  /// Whether the closure's lone expression is only there for its effect.
  func givesNothing(_ closure: ClosureExprSyntax) -> Bool {
    let call =
      closure.parent?.as(FunctionCallExprSyntax.self) ?? closure.enclosing(FunctionCallExprSyntax.self)
    let isArgument = closure.parent?.id == call?.id || closure.parent?.parent?.parent?.id == call?.id
    return isArgument && classNames.contains(closure.enclosingGroup?.baseName ?? "")
      && Self.takersOfPlainClosures.contains(call?.calledExpression.lastName ?? "")
  }

  /// Nil unless the statement is dispensable.
  func dispensation(for statement: CodeBlockItemSyntax, in file: SourceFile) -> Dispensation? {
    guard !statement.isStop, let body = Body(around: statement, in: self) else { return nil }
    let isTouchCode = touchLines[file.path]?.contains { $0.contains(file.line(of: statement)) } == true
    guard !isTouchCode, body.isWhole, classNames.contains(statement.enclosingGroup?.baseName ?? "") else {
      return dispensation(ofLookOrService: statement, mayBeLook: body.isWhole, isNoted: isTouchCode)
    }
    if statement.item.is(VariableDeclSyntax.self) || statement.item.is(GuardStmtSyntax.self) {
      guard body.canReturn else { return nil }
      let rest = body.statements.filter { $0.span.upperBound > statement.span.lowerBound }
      return Dispensation(leavesFunction: true, isDoubtful: rest.contains(where: mayMatterToTouches))
    }
    guard canBeWrapped(statement, in: body) else { return nil }
    return Dispensation(leavesFunction: false, isDoubtful: mayMatterToTouches(statement))
  }

  private func dispensation(ofLookOrService statement: CodeBlockItemSyntax, mayBeLook: Bool, isNoted: Bool)
    -> Dispensation?
  {
    guard let operation = Operation(statement.item), let root = operation.path.first, !operation.isOnSuper,
      !index.neverReturning.contains(root)
    else { return nil }
    if mayBeLook, isLook(operation) { return Dispensation(leavesFunction: false, isDoubtful: false) }
    let isService =
      root.first?.isUppercase == true && root != "Self" && !classNames.contains(root)
      && !index.model.declares(type: root) && !KnownNames.isOfModelledFramework(root)
    let isOwn = root == statement.enclosingGroup?.baseName
    guard isService, !isOwn, !KnownNames.standardTypes.contains(root) else { return nil }
    let given = (operation.assigned ?? []) + operation.target.arguments
    let isHandedTheScene = statement.holdsCallback || given.contains(where: isOfScene)
    return Dispensation(
      leavesFunction: false, isDoubtful: isHandedTheScene,
      call: isNoted ? operation.path.joined(separator: ".") + Gap.missingCallSuffix : nil)
  }

  private func isOfScene(_ value: ExprSyntax) -> Bool {
    guard let name = value.lastName else { return false }
    return ["self", "view"].contains(name) || viewProperties.contains(name)
  }

  private func isLook(_ operation: Operation) -> Bool {
    operation.path.last.map { HarmlessSymbols.members.contains($0) && !touchedProperties.contains($0) }
      == true
  }

  /// Whether it, or a method of a screen that it calls, wires touches or names what touch code does.
  private func mayMatterToTouches(_ statement: CodeBlockItemSyntax) -> Bool {
    if let operation = Operation(statement.item), isLook(operation) { return false }
    var pending = [Syntax(statement)]
    var seen: Set<SyntaxIdentifier> = []
    while let code = pending.popLast() {
      let looks = code.descendants(CodeBlockItemSyntax.self).filter { Operation($0.item).map(isLook) == true }
      let names = code.descendants(DeclReferenceExprSyntax.self).filter { reference in
        !looks.contains { $0.span.overlaps(reference.span) }
      }.map(\.baseName.name)
      if !touchedProperties.isDisjoint(with: names) || !Self.wiringNames.isDisjoint(with: names) {
        return true
      }
      pending += Set(names).flatMap { index.runnable[$0] ?? [] }.filter {
        $0.is(FunctionDeclSyntax.self) && $0.enclosingGroup?.baseName == statement.enclosingGroup?.baseName
          && seen.insert($0.id).inserted
      }.map(Syntax.init)
    }
    return false
  }

  /// A condition round it must leave no path without its value, its way out, or a variable's first value.
  private func canBeWrapped(_ statement: CodeBlockItemSyntax, in body: Body) -> Bool {
    let node =
      statement.item.as(ExpressionStmtSyntax.self).map { Syntax($0.expression) } ?? Syntax(statement.item)
    guard node.is(ExprSyntax.self) || node.is(ForStmtSyntax.self) || node.is(DoStmtSyntax.self) else {
      return false
    }
    let mayLeave = statement.mentions(Self.exits.union(index.neverReturning))
    let isLastOfInnerBlock = statement.followers.isEmpty && statement.parent?.id != body.statements.id
    guard
      !mayLeave || body.canReturn && !isLastOfInnerBlock
        || node.is(FunctionCallExprSyntax.self) && statement.holdsCallback
    else { return false }
    let unset = body.statements.descendants(PatternBindingSyntax.self).filter {
      $0.initializer == nil && $0.accessorBlock == nil
    }
    return statement.assignedNames.isDisjoint(with: unset.map(\.pattern.trimmedDescription))
  }

  /// The statements of the function, accessor or closure that a statement lies in.
  private struct Body {
    let statements: CodeBlockItemListSyntax
    /// Whether a bare `return` compiles.
    let canReturn: Bool
    /// False in an initializer, before `self` can be used.
    var isWhole: Bool = true

    /// Nil where a statement may be a value.
    init?(around statement: CodeBlockItemSyntax, in screens: Screens) {
      let owner = statement.scopes.first {
        $0.is(ClosureExprSyntax.self) || $0.is(DeclSyntax.self) || $0.is(DeferStmtSyntax.self)
      }
      let block = owner?.asProtocol(WithOptionalCodeBlockSyntax.self)?.body?.statements
      if let closure = owner?.as(ClosureExprSyntax.self), closure.isAction || screens.givesNothing(closure) {
        statements = closure.statements
        canReturn = true
      } else if let function = owner?.as(FunctionDeclSyntax.self), let block {
        let result = function.signature.returnClause?.type
        guard result?.is(SomeOrAnyTypeSyntax.self) != true, !function.attributes.has("ViewBuilder") else {
          return nil
        }
        statements = block
        canReturn = result == nil
      } else if let accessor = owner?.as(AccessorDeclSyntax.self), let block {
        statements = block
        guard accessor.accessorSpecifier.tokenKind != .keyword(.get) else { return nil }
        canReturn = true
      } else if owner?.is(InitializerDeclSyntax.self) == true, let block {
        let delegation = block.first(where: \.delegatesInitializing)
        isWhole = delegation.map { statement.span.lowerBound >= $0.span.upperBound } == true
        statements = block
        canReturn = true
      } else if owner?.is(DeinitializerDeclSyntax.self) == true, let block {
        statements = block
        canReturn = true
      } else {
        return nil
      }
    }
  }
}

extension CodeBlockItemSyntax {
  /// Whether it is `super.init(...)` or `self.init(...)`.
  fileprivate var delegatesInitializing: Bool {
    guard let callee = item.as(FunctionCallExprSyntax.self)?.calledExpression.as(MemberAccessExprSyntax.self)
    else { return false }
    return callee.declName.baseName.tokenKind == .keyword(.`init`)
      && ["super", "self"].contains(callee.base?.trimmedDescription)
  }
}
