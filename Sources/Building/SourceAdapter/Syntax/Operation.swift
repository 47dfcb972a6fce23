package import SwiftSyntax

/// A statement that assigns to something or calls something.
struct Operation {
  /// What is assigned to, or the call.
  let target: ExprSyntax
  /// The names that lead to what is assigned or called: `layer` and `mask` in `self.layer?.mask = nil`.
  let path: [String]
  /// Nil for a call.
  let assigned: [ExprSyntax]?
  let isOnSuper: Bool

  init?(_ node: some SyntaxProtocol) {
    let expression = node.as(ExprSyntax.self) ?? node.as(ExpressionStmtSyntax.self)?.expression
    if let inner = expression?.as(TryExprSyntax.self)?.expression
      ?? expression?.as(AwaitExprSyntax.self)?.expression
    {
      self.init(inner)
    } else if let sequence = expression?.as(SequenceExprSyntax.self) {
      let parts = Array(sequence.elements)
      guard parts.count > 2, sequence.isAssignment else { return nil }
      guard parts[0].is(DiscardAssignmentExprSyntax.self) else {
        self.init(target: parts[0], assigned: Array(parts.dropFirst(2)))
        return
      }
      guard parts.count == 3 else { return nil }
      self.init(target: parts[2], assigned: nil)
    } else if let expression, expression.is(FunctionCallExprSyntax.self) {
      self.init(target: expression, assigned: nil)
    } else {
      return nil
    }
  }

  private init(target: ExprSyntax, assigned: [ExprSyntax]?) {
    self.target = target
    path = target.path
    self.assigned = assigned
    isOnSuper = target.firstToken(viewMode: .sourceAccurate)?.tokenKind == .keyword(.super)
  }
}

extension ExprSyntax {
  /// What a member, a call, a subscript or an unwrapping is applied to.
  var receiver: ExprSyntax? {
    switch self.as(ExprSyntaxEnum.self) {
    case .memberAccessExpr(let access): access.base
    case .functionCallExpr(let call): call.calledExpression
    case .subscriptCallExpr(let call): call.calledExpression
    case .optionalChainingExpr(let chain): chain.expression
    case .forceUnwrapExpr(let unwrap): unwrap.expression
    case .genericSpecializationExpr(let type): type.expression
    case .tryExpr(let attempt): attempt.expression
    case .tupleExpr(let tuple): tuple.elements.count == 1 ? tuple.elements.first?.expression : nil
    case .sequenceExpr(let cast):
      cast.elements.dropFirst().first?.is(UnresolvedAsExprSyntax.self) == true ? cast.elements.first : nil
    default: nil
    }
  }

  /// The name that this link of a chain adds.
  var linkName: String? {
    (self.as(MemberAccessExprSyntax.self)?.declName ?? self.as(DeclReferenceExprSyntax.self))?.baseName.name
  }

  /// `a`, `b` and `c` for `self.a?.b(1).c`.
  package var path: [String] {
    sequence(first: self, next: \.receiver).compactMap(\.linkName).filter { $0 != "self" }.reversed()
  }
}

extension TypeSyntax {
  /// `baseName`, of what an optional wraps if it is one.
  var unwrappedName: String? {
    (wrapped ?? self).baseName
  }
}

extension SyntaxProtocol {
  /// Whether it hands out code to be called later, which would be lost with it.
  var holdsCallback: Bool { !descendants(ClosureExprSyntax.self).isEmpty || mentions(["Selector"]) }
}
