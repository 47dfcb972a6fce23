import Instrumentation
package import SwiftSyntax

/// A statement that reports when it runs. Its number is its place in the adapter's list.
struct MarkedStatement {
  let path: String
  let line: Int
  /// The user's type that it is in, or else a key for the declaration around it.
  let owner: String

  init(_ node: some SyntaxProtocol, in file: SourceFile, index: SourceIndex) {
    path = file.path
    line = file.line(of: node)
    if let group = node.enclosingGroup, let name = group.baseName, index.types[name] != nil {
      owner = group.qualifiedName
    } else {
      let declaration = node.scopes.last { $0.is(DeclSyntax.self) && !$0.isProtocol(DeclGroupSyntax.self) }
      owner = "\(path):\(declaration.map(file.line) ?? line)"
    }
  }
}

extension SourceClass {
  /// Those of the class and its extensions, whether or not a slice keeps them.
  var statements: [MarkedStatement] {
    index.statements(in: [Syntax(fromProtocol: decl)] + index.extensions(of: decl).map { Syntax($0.decl) })
  }
}

extension SourceIndex {
  func statements(in nodes: [some SyntaxProtocol]) -> [MarkedStatement] {
    nodes.flatMap { node -> [MarkedStatement] in
      guard let file = file(of: node) else { return [] }
      let marker = StatementMarker(file: file, index: self, after: [])
      marker.walk(node)
      return marker.statements
    }
  }
}

extension [MarkedStatement] {
  var linesByPath: [String: [Int]] { Dictionary(grouping: self, by: \.path).mapValues { $0.map(\.line) } }
}

extension SourceFile {
  /// The literal of a mark that names `node`'s line, and the type and function around it.
  func mark(for node: some SyntaxProtocol) -> String { markFields(for: node, statement: "").text.asLiteral }

  func markFields(for node: some SyntaxProtocol, statement: String) -> SourceMark.Fields {
    SourceMark.Fields(
      line: line(of: node), type: node.enclosingGroup?.qualifiedName ?? "", function: node.enclosingFunction,
      statement: statement, file: path)
  }
}

extension SyntaxProtocol {
  /// The node and all that it lies in, innermost first.
  package var scopes: [Syntax] {
    var all = [Syntax(self)]
    while let parent = all[all.count - 1].parent { all.append(parent) }
    return all
  }

  /// The innermost type or extension around the node.
  package var enclosingGroup: (any DeclGroupSyntax)? {
    var node: Syntax? = Syntax(self)
    while let scope = node, !scope.is(DeclSyntax.self) || !scope.isProtocol(DeclGroupSyntax.self) {
      node = scope.parent
    }
    return node?.asProtocol(DeclGroupSyntax.self)
  }

  /// What `#function` would give here, without its argument labels.
  var enclosingFunction: String {
    for scope in scopes {
      if let function = scope.as(FunctionDeclSyntax.self) { return function.name.name }
      if scope.is(InitializerDeclSyntax.self) { return "init" }
      if scope.is(DeinitializerDeclSyntax.self) { return "deinit" }
      if scope.is(SubscriptDeclSyntax.self) { return "subscript" }
      if let binding = scope.as(PatternBindingSyntax.self), binding.isProperty {
        return binding.pattern.trimmedDescription
      }
    }
    return ""
  }

  /// The node's own text on one line, with the bodies of its blocks left out. Neither layout nor comments change it.
  var gist: String {
    var text = ""
    var pending = [Syntax(self)]
    var last: TokenKind?
    while let node = pending.popLast() {
      if node.id != id, node.is(CodeBlockSyntax.self) || node.is(SwitchCaseListSyntax.self) { continue }
      guard let token = node.as(TokenSyntax.self) else {
        pending += node.children(viewMode: .sourceAccurate).reversed()
        continue
      }
      if token.tokenKind == .semicolon { continue }
      if let last, last.takesSpace(before: token.tokenKind) { text += " " }
      text += token.text.map { $0.isWhitespace ? " " : $0 }
      last = token.tokenKind
    }
    return text
  }
}

extension DeclGroupSyntax {
  /// The last part of the name of the type that it declares or extends.
  package var baseName: String? {
    self.as(ExtensionDeclSyntax.self)?.extendedType.baseName ?? asProtocol(NamedDeclSyntax.self)?.name.name
  }
}

extension PatternBindingSyntax {
  /// Whether it is a member of a type, a global or a variable with accessors, and no plain local variable.
  fileprivate var isProperty: Bool {
    let item = parent?.parent?.parent
    return accessorBlock != nil || item?.is(MemberBlockItemSyntax.self) == true
      || item?.parent?.parent?.is(SourceFileSyntax.self) == true
  }
}

extension TokenKind {
  /// Spaces as people usually write them.
  fileprivate func takesSpace(before next: TokenKind) -> Bool {
    switch (self, next) {
    case (.leftParen, _), (.leftSquare, _), (.period, _), (.prefixOperator, _), (.prefixAmpersand, _),
      (.backslash, _),
      (.stringSegment, _), (_, .stringSegment), (_, .rightParen), (_, .rightSquare), (_, .comma), (_, .colon),
      (_, .exclamationMark), (_, .postfixQuestionMark), (_, .postfixOperator):
      false
    case (.identifier, _), (.dollarIdentifier, _), (.rightParen, _), (.rightSquare, _), (.exclamationMark, _),
      (.postfixQuestionMark, _), (.keyword(.self), _), (.keyword(.super), _):
      next != .period && next != .leftParen && next != .leftSquare
    default: true
    }
  }
}
