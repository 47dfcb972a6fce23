package import SwiftSyntax

// Small questions about any node.

extension SyntaxProtocol {
  /// Without comments.
  package var onOneLine: String {
    tokens(viewMode: .sourceAccurate).enumerated().map { position, token in
      let isSpaced =
        !token.leadingTrivia.isEmpty
        || token.previousToken(viewMode: .sourceAccurate)?.trailingTrivia.isEmpty == false
      return (position > 0 && isSpaced ? " " : "") + token.text
    }.joined()
  }

  /// The innermost node of a kind that this one lies in, or is.
  func enclosing<Node: SyntaxProtocol>(_ kind: Node.Type) -> Node? {
    sequence(first: Syntax(self), next: \.parent).lazy.compactMap { $0.as(kind) }.first
  }

  /// The names that it refers to.
  var referencedNames: [String] { descendants(DeclReferenceExprSyntax.self).map(\.baseName.name) }

  /// In bytes, without the space and comments around it.
  var span: Range<Int> {
    positionAfterSkippingLeadingTrivia.utf8Offset..<endPositionBeforeTrailingTrivia.utf8Offset
  }

  /// Of a type or an extension, with the types that it is nested in.
  package var qualifiedName: String {
    let scopes = sequence(first: Syntax(self), next: \.parent).compactMap {
      $0.as(ExtensionDeclSyntax.self)?.extendedType.trimmedDescription
        ?? $0.asProtocol(NamedDeclSyntax.self)?.name.text
    }
    return scopes.reversed().joined(separator: ".")
  }

  /// This node and all under it that are of one kind, in source order.
  package func descendants<Node: SyntaxProtocol>(_ kind: Node.Type) -> [Node] {
    let collector = Collector<Node>(viewMode: .sourceAccurate)
    collector.walk(self)
    return collector.found
  }
}

extension TokenSyntax {
  /// Without backticks.
  package var name: String { text.hasPrefix("`") ? String(text.dropFirst().dropLast()) : text }
}

extension DeclModifierListSyntax {
  /// `private(set)` is not `private`.
  package func has(_ keywords: Keyword...) -> Bool {
    contains { modifier in
      modifier.detail == nil && keywords.contains { modifier.name.tokenKind == .keyword($0) }
    }
  }
}

extension TypeSyntax {
  /// The last part of a type's name: `Pan` for `Gestures.Pan<Int>`.
  package var baseName: String? {
    self.as(IdentifierTypeSyntax.self)?.name.name ?? self.as(MemberTypeSyntax.self)?.name.name
      ?? self.as(AttributedTypeSyntax.self)?.baseType.baseName
  }
}

/// The library's own walk is optimized, and several times as quick as one over `children` here.
private final class Collector<Node: SyntaxProtocol>: SyntaxAnyVisitor {
  var found: [Node] = []

  override func visitAny(_ node: Syntax) -> SyntaxVisitorContinueKind {
    if let match = Node(node) { found.append(match) }
    return .visitChildren
  }
}

extension SyntaxProtocol {
  /// Those at the top of a file or in a type, and not those in a function.
  var declarations: [DeclSyntax] {
    let own =
      self.as(SourceFileSyntax.self)?.statements.compactMap { $0.item.as(DeclSyntax.self) }
      ?? asProtocol(DeclGroupSyntax.self)?.memberBlock.members.map(\.decl) ?? []
    return own + own.flatMap(\.declarations)
  }
}
