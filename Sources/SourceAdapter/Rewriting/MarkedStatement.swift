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
    if let type, index.types[type] != nil {
      owner = type
    } else {
      let declaration = scopes.last { $0.is(DeclSyntax.self) && !$0.isProtocol(DeclGroupSyntax.self) }
      owner = "\(path):\(declaration.map(file.line) ?? line)"
    }
  }
}
