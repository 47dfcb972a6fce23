internal import SwiftSyntax

// Taking expressions apart, down to the parts that still compile.
extension Harm {
  /// The parts of `expressions` that can be worked out. Nil if the rest might matter. With `mustBePlain` their
  /// values go to a missing module.
  func values(in expressions: [ExprSyntax], mustBePlain: Bool) -> Remains? {
    // Whether the later operands of these are worked out hangs on the earlier ones.
    let mayBeSkipped = expressions.dropFirst().contains {
      $0.is(UnresolvedTernaryExprSyntax.self) || ["&&", "||", "??"].contains($0.trimmedDescription)
    }
    if mayBeSkipped, expressions.contains(where: \.mayTrap) { return nil }
    var all = Remains()
    for expression in expressions {
      guard let own = values(in: expression, mustBePlain: mustBePlain) else { return nil }
      all = all + own
    }
    return all
  }

  private func values(in expression: ExprSyntax, mustBePlain: Bool) -> Remains? {
    guard !expression.holdsCallback else { return nil }
    switch expression.as(ExprSyntaxEnum.self) {
    case .integerLiteralExpr, .floatLiteralExpr, .booleanLiteralExpr, .nilLiteralExpr, .keyPathExpr,
      .typeExpr,
      .binaryOperatorExpr, .unresolvedAsExpr, .unresolvedIsExpr, .macroExpansionExpr:
      return Remains()
    case .stringLiteralExpr(let text):
      let parts = text.segments.compactMap {
        $0.as(ExpressionSegmentSyntax.self)?.expressions.first?.expression
      }
      return values(in: parts, mustBePlain: false)
    case .arrayExpr(let array): return values(in: array.elements.map(\.expression), mustBePlain: mustBePlain)
    case .dictionaryExpr(let dictionary):
      let elements = dictionary.content.as(DictionaryElementListSyntax.self) ?? []
      return values(in: elements.flatMap { [$0.key, $0.value] }, mustBePlain: mustBePlain)
    case .tupleExpr(let tuple): return values(in: tuple.elements.map(\.expression), mustBePlain: mustBePlain)
    case .unresolvedTernaryExpr(let choice):
      return values(in: choice.thenExpression, mustBePlain: mustBePlain)
    case .inOutExpr(let reference): return lacksSomething(reference.expression) ? Remains() : nil
    case .sequenceExpr(let sequence) where lacksSomething(expression) || sequence.choosesAnImplicitMember:
      return values(in: Array(sequence.elements), mustBePlain: mustBePlain)
    case .prefixOperatorExpr(let operation) where lacksSomething(expression):
      return values(in: operation.expression, mustBePlain: false)
    default: break
    }
    if lacksSomething(expression) || expression.startsWithImplicitMember {
      return values(inBrokenChain: expression, mustBePlain: mustBePlain)
    }
    if mustBePlain, expression.lastName == "self" { return expression.path.isEmpty ? nil : Remains() }
    guard !expression.mentions(["\"\"\"", "try", "await"]) else { return nil }
    let onlyNames = sequence(first: expression, next: \.receiver).allSatisfy { $0.linkName != nil }
    return onlyNames && !mustBePlain ? Remains() : Remains(values: [(expression, mustBePlain)])
  }

  private func values(inBrokenChain expression: ExprSyntax, mustBePlain: Bool) -> Remains? {
    let links = Array(sequence(first: expression, next: \.receiver).reversed())
    guard links[0].linkName != nil else {
      let start = links.count > 1 ? values(in: links[0], mustBePlain: true) : nil
      return start.flatMap { start in values(in: expression.arguments, mustBePlain: true).map { start + $0 } }
    }
    guard let lost = links.firstIndex(where: { $0.linkName.map(missing.contains) == true }) else {
      // Only its arguments are missing, or its type.
      return index.callsWhatHasEffects(expression)
        ? nil : values(in: expression.arguments, mustBePlain: mustBePlain)
    }
    let path = expression.path
    if isApples(harmless: path) { return values(in: expression.arguments, mustBePlain: false) }
    let later = links[lost...].flatMap(\.ownArguments)
    let isCalled = links[lost...].contains { $0.is(FunctionCallExprSyntax.self) }
    let name = links[lost].linkName ?? ""
    let receiver = links[lost].receiver
    // Reading a property changes nothing, and a method is handed its receiver.
    guard isCalled else { return values(in: expression.arguments, mustBePlain: false) }
    if receiver == nil || receiver?.lastName == "self" && !links[lost].startsWithImplicitMember {
      let isKnown = ofMissingModules.contains(name) || links[lost].startsWithImplicitMember
      let onlyMakesOne = links.count == 2 && name.first?.isUppercase == true
      return isKnown || onlyMakesOne ? values(in: later, mustBePlain: true) : nil
    }
    let isOnType = receiver?.lastName?.first?.isUppercase == true
    if isOnType, KnownNames.isOfModelledFramework(path[0]) { return nil }
    return values(in: (isOnType ? [] : [receiver].compactMap { $0 }) + later, mustBePlain: true)
  }

  private func lacksSomething(_ expression: ExprSyntax) -> Bool {
    !missing.isDisjoint(with: expression.referencedNames)
  }
}

extension ExprSyntax {
  /// Of every call and subscript along its chain.
  var arguments: [ExprSyntax] { sequence(first: self, next: \.receiver).reversed().flatMap(\.ownArguments) }

  fileprivate var ownArguments: [ExprSyntax] {
    (self.as(FunctionCallExprSyntax.self)?.arguments ?? self.as(SubscriptCallExprSyntax.self)?.arguments ?? [])
      .map(\.expression)
  }

  fileprivate var startsWithImplicitMember: Bool {
    firstToken(viewMode: .sourceAccurate)?.tokenKind == .period
  }
  var startsWithSelf: Bool { firstToken(viewMode: .sourceAccurate)?.tokenKind == .keyword(.self) }
}

extension SequenceExprSyntax {
  /// As in `isOpen ? .opened : .closed`, which has no type by itself.
  fileprivate var choosesAnImplicitMember: Bool {
    elements.contains {
      $0.as(UnresolvedTernaryExprSyntax.self)?.thenExpression.startsWithImplicitMember == true
    }
  }
}
