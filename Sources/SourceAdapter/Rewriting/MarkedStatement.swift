internal import SwiftSyntax

/// A statement that reports when it runs. Its number is its place in the adapter's list.
package struct MarkedStatement {
  package let path: String
  package let line: Int
  /// The user's type that it is in, or else a key for the declaration around it.
  package let owner: String

  init(_ node: some SyntaxProtocol, in file: SourceFile, index: SourceIndex) {
    (path, line) = (file.path, file.line(of: node))
    let scopes = Array(sequence(first: Syntax(node), next: \.parent))
    let group = scopes.first { $0.isProtocol(DeclGroupSyntax.self) }
    let type =
      group?.as(ExtensionDeclSyntax.self)?.extendedType.baseName
      ?? group?.asProtocol(NamedDeclSyntax.self)?.name.name
    if let type, let group, index.types[type] != nil {
      owner = group.qualifiedName
    } else {
      let declaration = scopes.last { $0.is(DeclSyntax.self) && !$0.isProtocol(DeclGroupSyntax.self) }
      owner = "\(path):\(declaration.map(file.line) ?? line)"
    }
  }
}

extension RecognizerClass {
  /// Those of the class and its extensions, whether or not a slice keeps them.
  package var statements: [MarkedStatement] {
    let parts = [(Syntax(decl), file)] + index.extensions(of: decl).map { (Syntax($0.decl), $0.file) }
    return parts.flatMap { node, file in
      let marker = StatementMarker(file: file, index: index, after: [])
      marker.walk(node)
      return marker.statements
    }
  }
}
