import Instrumentation
internal import SwiftSyntax

/// Puts a call before each statement that notes its line, so that a trap, a hang or an assignment has a place.
///
/// Debug information cannot do that: the optimizer merges traps, and they lose their lines.
final class StatementMarker: SyntaxVisitor {
  private(set) var edits: Edits = Edits()
  /// Those of earlier files, and then this one's.
  private(set) var statements: [MarkedStatement]
  private(set) var dispensable: [DispensableStatement] = []
  /// Where the conditions round those end. The braces go in last, after any other insertion there.
  private(set) var closings: [Int] = []
  private let screens: Screens?
  private let file: SourceFile
  private let index: SourceIndex
  /// There a mark is a declaration, which a builder takes as it is. So no closure has to be known for a builder's.
  private let seesSwiftUI: Bool
  /// By type, function and gist.
  private var repeats: [[String]: Int] = [:]

  init(file: SourceFile, index: SourceIndex, after statements: [MarkedStatement], screens: Screens? = nil) {
    self.screens = screens
    self.file = file
    self.index = index
    seesSwiftUI = index.seesSwiftUI(file)
    self.statements = statements
    super.init(viewMode: .sourceAccurate)
  }

  override func visit(_ node: FunctionDeclSyntax) -> SyntaxVisitorContinueKind {
    let result = node.signature.returnClause?.type
    if let body = node.body, mayBuildViews(node.name.name, node.attributes, result) {
      markViews(
        body.statements, after: body.leftBrace, at: node.name,
        isKnownBuilder: node.name.name == "body" || node.attributes.has("ViewBuilder"))
      return .skipChildren
    }
    guard !index.resultBuilders.transforms(node.name.name, attributes: node.attributes, result: result) else {
      return .skipChildren
    }
    if let body = node.body {
      let returnsValue = result.map { !["Void", "()", "Never"].contains($0.trimmedDescription) } ?? false
      enter(
        body.statements, after: body.leftBrace, at: node.name, returnsValue: returnsValue)
    }
    return .skipChildren
  }

  override func visit(_ node: InitializerDeclSyntax) -> SyntaxVisitorContinueKind {
    if let body = node.body {
      let returnsNil = body.statements.soleExpression?.is(NilLiteralExprSyntax.self) == true
      enter(
        body.statements, after: body.leftBrace, at: node.initKeyword,
        returnsValue: returnsNil)
    }
    return .skipChildren
  }

  override func visit(_ node: VariableDeclSyntax) -> SyntaxVisitorContinueKind {
    let binding = node.bindings.first
    let name = binding?.pattern.trimmedDescription ?? ""
    if let block = binding?.accessorBlock, case .getter(let statements) = block.accessors,
      mayBuildViews(name, node.attributes, binding?.typeAnnotation?.type)
    {
      markViews(
        statements, after: block.leftBrace, at: block,
        isKnownBuilder: name == "body" || node.attributes.has("ViewBuilder"))
      return .skipChildren
    }
    let isBuilt = index.resultBuilders.transforms(
      name, attributes: node.attributes,
      result: binding?.typeAnnotation?.type)
    return isBuilt ? .skipChildren : .visitChildren
  }

  override func visit(_ node: AccessorBlockSyntax) -> SyntaxVisitorContinueKind {
    switch node.accessors {
    case .getter(let statements):
      enter(statements, after: node.leftBrace, at: node, returnsValue: true)
    case .accessors(let accessors):
      for accessor in accessors {
        guard let body = accessor.body else { continue }
        let isGetter = accessor.accessorSpecifier.tokenKind == .keyword(.get)
        enter(body.statements, after: body.leftBrace, at: accessor, returnsValue: isGetter)
      }
    @unknown default: break
    }
    return .skipChildren
  }

  /// A closure of one expression takes its types from that expression, so it has to stay as it is.
  override func visit(_ node: ClosureExprSyntax) -> SyntaxVisitorContinueKind {
    if screens?.givesNothing(node) == true {
      mark(node.statements, isValue: false)
    } else if seesSwiftUI {
      mark(node.statements, isValue: !node.isAction)
    } else if index.resultBuilders.transforms(node) {
      markClosures(under: Syntax(node))
    } else {
      mark(node.statements, isValue: true)
    }
    return .skipChildren
  }

  /// The closures in a builder's closure are plain code again.
  private func markClosures(under node: Syntax) {
    for child in node.children(viewMode: .sourceAccurate) {
      if child.is(ClosureExprSyntax.self) { walk(child) } else { markClosures(under: child) }
    }
  }

  /// Reached only where it is a value, as in `let x = if ...`.
  override func visit(_ node: IfExprSyntax) -> SyntaxVisitorContinueKind {
    markBranches(of: ExprSyntax(node), isValue: true)
    return .skipChildren
  }

  override func visit(_ node: SwitchExprSyntax) -> SyntaxVisitorContinueKind {
    markBranches(of: ExprSyntax(node), isValue: true)
    return .skipChildren
  }

  override func visit(_ node: CodeBlockSyntax) -> SyntaxVisitorContinueKind {
    if let loop = node.parent,
      loop.is(ForStmtSyntax.self) || loop.is(WhileStmtSyntax.self) || loop.is(RepeatStmtSyntax.self)
    {
      edits.insert(
        " _touchFuzzLoop(\(file.mark(for: loop)));",
        at: node.leftBrace.span.upperBound)
    }
    mark(node.statements, isValue: false)
    return .skipChildren
  }

  private func mayBuildViews(_ name: String, _ attributes: AttributeListSyntax, _ result: TypeSyntax?) -> Bool
  {
    guard seesSwiftUI else { return false }
    let hasOtherBuilder = index.resultBuilders.transforms("", attributes: attributes, result: nil)
    let mayGiveView = name == "body" || result?.is(SomeOrAnyTypeSyntax.self) == true
    return attributes.has("ViewBuilder") || mayGiveView && !hasOtherBuilder
  }

  /// A `return` turns a builder off, and with one plain value it makes no difference. Otherwise there can be no `defer`.
  private func markViews(
    _ statements: CodeBlockItemListSyntax, after brace: TokenSyntax, at head: some SyntaxProtocol,
    isKnownBuilder: Bool
  ) {
    if returns(statements) || statements.soleExpression.map({ $0.branches == nil && isValue($0) }) == true {
      return enter(statements, after: brace, at: head, returnsValue: true)
    }
    guard statements.first?.isStop == false else { return }
    if isKnownBuilder || statements.count > 1 {
      edits.insert(
        " let _ = _touchFuzzLeave(_touchFuzzEnter(\(file.mark(for: head)), _touchFuzzSourceMap));",
        at: brace.span.upperBound)
    }
    mark(statements, isValue: true)
  }

  /// A function gives its caller's mark back as it returns.
  private func enter(
    _ statements: CodeBlockItemListSyntax, after brace: TokenSyntax, at head: some SyntaxProtocol,
    returnsValue: Bool
  ) {
    // A shell has nothing of the user's to mark.
    guard statements.first?.isStop != true else { return }
    edits.insert(
      " let _touchFuzzCaller = _touchFuzzEnter(\(file.mark(for: head)), _touchFuzzSourceMap);"
        + " defer { _touchFuzzLeave(_touchFuzzCaller) };",
      at: brace.span.upperBound)
    guard returnsValue, let value = statements.soleExpression, isValue(value) else {
      return mark(statements, isValue: false)
    }
    let fields = file.markFields(for: value, statement: distinctGist(of: value))
    edits.insert(markCall(for: value, fields) + "return ", at: value.span.lowerBound)
    walk(value)
  }

  /// Whether the one expression of a function that returns something is what it returns.
  private func isValue(_ expression: ExprSyntax) -> Bool {
    if let branches = expression.branches {
      return branches.contains { $0.soleExpression.map(isValue) == true }
        && !branches.contains(where: returns)
    }
    let callee = expression.as(FunctionCallExprSyntax.self)?.calledExpression.lastToken(
      viewMode: .sourceAccurate)
    return !index.neverReturning.contains(callee?.name ?? "")
  }

  private func returns(_ node: some SyntaxProtocol) -> Bool {
    node.is(ReturnStmtSyntax.self)
      || !node.is(ClosureExprSyntax.self) && node.children(viewMode: .sourceAccurate).contains { returns($0) }
  }

  /// `isValue` is whether a lone expression here might be the value of what surrounds it.
  private func mark(_ statements: CodeBlockItemListSyntax, isValue: Bool) {
    let isLoneValue = isValue && statements.count == 1
    for item in statements {
      let expression = item.expression
      let isPlainStatement =
        item.item.is(StmtSyntax.self) && expression == nil && !item.item.is(ReturnStmtSyntax.self)
      let isVoid = isPlainStatement || expression?.as(SequenceExprSyntax.self)?.isAssignment == true
      let runs = !item.item.is(DeclSyntax.self) || item.item.is(VariableDeclSyntax.self)
      if runs, !isLoneValue || isVoid { mark(item, mayBeDispensable: !isLoneValue) }
      if let expression, expression.branches != nil {
        markBranches(of: expression, isValue: isLoneValue)
      } else if let labeled = item.item.as(LabeledStmtSyntax.self)?.statement.as(ExpressionStmtSyntax.self) {
        markBranches(of: labeled.expression, isValue: false)
      } else {
        walk(item)
      }
    }
  }

  private func markBranches(of expression: ExprSyntax, isValue: Bool) {
    for branch in expression.branches ?? [] { mark(branch, isValue: isValue) }
    for link in expression.ifChain { walk(link.conditions) }
    if let subject = expression.as(SwitchExprSyntax.self)?.subject { walk(subject) }
  }

  private func mark(_ item: CodeBlockItemSyntax, mayBeDispensable: Bool) {
    let fields = file.markFields(for: item, statement: distinctGist(of: item))
    edits.insert(markCall(for: item, fields), at: item.span.lowerBound)
    guard mayBeDispensable, let dispensation = screens?.dispensation(for: item, in: file) else { return }
    edits.insert(dispensation.opening, at: item.span.lowerBound)
    if !dispensation.leavesFunction { closings.append(item.item.span.upperBound) }
    dispensable.append(
      DispensableStatement(key: fields.key, path: file.path, lines: file.lines(of: item.span)))
  }

  private func markCall(for node: some SyntaxProtocol, _ fields: SourceMark.Fields) -> String {
    statements.append(MarkedStatement(node, in: file, index: index))
    return (seesSwiftUI ? "let _ = " : "")
      + "_touchFuzzMark(\(statements.count - 1), \(fields.text.asLiteral)); "
  }

  /// A statement that repeats an earlier one of its function word for word is numbered.
  private func distinctGist(of node: some SyntaxProtocol) -> String {
    let gist = node.gist
    let key = [node.enclosingGroup?.qualifiedName ?? "", node.enclosingFunction, gist]
    repeats[key, default: 0] += 1
    return repeats[key] == 1 ? gist : "\(gist) #\(repeats[key] ?? 0)"
  }
}

extension CodeBlockItemSyntax {
  fileprivate var expression: ExprSyntax? {
    item.as(ExprSyntax.self) ?? item.as(ExpressionStmtSyntax.self)?.expression
  }
}

extension CodeBlockItemListSyntax {
  fileprivate var soleExpression: ExprSyntax? { count == 1 ? first?.expression : nil }
}

extension ExprSyntax {
  /// An `if` and each `else if` after it.
  fileprivate var ifChain: [IfExprSyntax] {
    self.as(IfExprSyntax.self).map { Array(sequence(first: $0) { $0.elseBody?.as(IfExprSyntax.self) }) } ?? []
  }

  /// Nil unless it is an `if` or a `switch`.
  fileprivate var branches: [CodeBlockItemListSyntax]? {
    if let cases = self.as(SwitchExprSyntax.self)?.cases {
      return cases.compactMap { $0.as(SwitchCaseSyntax.self)?.statements }
    }
    guard let last = ifChain.last else { return nil }
    return ifChain.map(\.body.statements)
      + [last.elseBody?.as(CodeBlockSyntax.self)?.statements].compactMap { $0 }
  }
}
