internal import SwiftSyntax

/// What a set of files declares.
package final class SourceIndex {
  package let files: [SourceFile]
  /// Every class that descends from `UIGestureRecognizer`, in source order.
  package private(set) var recognizers: [RecognizerClass] = []

  /// By the last part of their names.
  private(set) var types: [String: [(decl: any DeclGroupSyntax, file: SourceFile)]] = [:]
  private(set) var extensions: [String: [(decl: ExtensionDeclSyntax, file: SourceFile)]] = [:]
  private(set) var typeAliases: [String: TypeSyntax] = [:]
  /// The functions whose call is no value to return.
  private(set) var neverReturning: Set<String> = ["fatalError", "preconditionFailure", "abort", "exit"]
  private(set) var optionalRequirements: Set<String> = ["gestureRecognizer", "gestureRecognizerShouldBegin"]

  package init(_ files: [SourceFile]) {
    self.files = files
    var classes: [(ClassDeclSyntax, SourceFile)] = []
    for file in files {
      add(file.tree.statements.compactMap { $0.item.as(DeclSyntax.self) }, of: file, classes: &classes)
    }
    recognizers = classes.compactMap { RecognizerClass($0, in: $1, index: self) }
  }

  private func add(_ decls: [DeclSyntax], of file: SourceFile, classes: inout [(ClassDeclSyntax, SourceFile)])
  {
    for decl in decls {
      if let function = decl.as(FunctionDeclSyntax.self) {
        if function.signature.returnClause?.type.baseName == "Never" {
          neverReturning.insert(function.name.name)
        }
        if function.modifiers.has(.optional) { optionalRequirements.insert(function.name.name) }
      } else if let alias = decl.as(TypeAliasDeclSyntax.self) {
        typeAliases[alias.name.name] = alias.initializer.value
      }
      guard let group = decl.asProtocol(DeclGroupSyntax.self) else { continue }
      if let declaration = decl.as(ExtensionDeclSyntax.self), let name = declaration.extendedType.baseName {
        extensions[name, default: []].append((declaration, file))
      } else if let name = decl.asProtocol(NamedDeclSyntax.self)?.name.name {
        types[name, default: []].append((group, file))
      }
      if let declaration = decl.as(ClassDeclSyntax.self) { classes.append((declaration, file)) }
      add(group.memberBlock.members.map(\.decl), of: file, classes: &classes)
    }
  }

  /// The type called `name` that code in `file` would mean: the one in that file, or else the nearest by path.
  func type(named name: String, from file: SourceFile) -> (decl: any DeclGroupSyntax, file: SourceFile)? {
    types[name]?.max { $0.file.nearness(to: file) < $1.file.nearness(to: file) }
  }

  /// The extensions of `decl`, leaving out those of another type with its name.
  func extensions(of decl: some DeclGroupSyntax & NamedDeclSyntax) -> [(
    decl: ExtensionDeclSyntax, file: SourceFile
  )] {
    (extensions[decl.name.name] ?? []).filter {
      type(named: decl.name.name, from: $0.file)?.decl.id == decl.id
    }
  }
}

extension SourceFile {
  func nearness(to other: SourceFile) -> Int {
    self === other
      ? .max : zip(path.split(separator: "/"), other.path.split(separator: "/")).prefix { $0 == $1 }.count
  }
}
