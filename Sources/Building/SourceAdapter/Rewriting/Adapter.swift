internal import SwiftSyntax

/// Rewrites app source so that it compiles against HeadlessUIKit and reports where it is.
package struct Adapter {
  private(set) var statements: [MarkedStatement] = []

  private(set) var dispensable: [DispensableStatement] = []
  private let index: SourceIndex
  private var edits: [ObjectIdentifier: Edits] = [:]
  private var additions: [ObjectIdentifier: [String]] = [:]

  package init(_ index: SourceIndex) { self.init(index, nibActions: [], screens: nil) }

  /// `nibActions` are the selectors that nibs connect. `screens` is only for an app.
  init(_ index: SourceIndex, nibActions: Set<String>, screens: Screens?) {
    self.index = index
    for file in index.files {
      // Marks go in first, so that one comes before any other insertion at the start of its statement.
      let marker = StatementMarker(file: file, index: index, after: statements, screens: screens)
      marker.walk(file.tree)
      statements = marker.statements
      let rewriter = ObjectiveCRewriter(marker.edits, in: file, index: index)
      rewriter.walk(file.tree)
      for closing in marker.closings { rewriter.edits.insert(" }", at: closing) }
      dispensable += marker.dispensable
      edits[ObjectIdentifier(file)] = rewriter.edits
      additions[ObjectIdentifier(file)] = rewriter.additions
    }
    let bodies = ClassBodies(edits, index: index)
    edits = bodies.edits
    for addition in bodies.additions {
      insert(addition.text, into: addition.owner.decl, of: addition.owner.file)
    }
    addHooks(nibActions: nibActions)
  }

  /// The adapted text of `file`, with `glue` after it, where it can see the file's private declarations.
  package func text(of file: SourceFile, glue: String = "") -> String {
    let id = ObjectIdentifier(file)
    return (index.seesSwiftUI(file) ? Modules.swiftUIImport + "\n" : "") + "import HeadlessUIKit"
      + file.locationDirective(line: 1)
      + edits[id, default: Edits()].render(0..<file.bytes.count, of: file.bytes) + "\n"
      + additions[id, default: []].joined(separator: "\n") + "\n" + glue
  }

  /// The modules that the source imports and the adapted copy does not.
  package var droppedImports: [String] {
    let imports = index.files.flatMap { $0.tree.statements.compactMap { $0.item.as(ImportDeclSyntax.self) } }
    return Set(imports.compactMap { $0.path.first?.name.text }).subtracting(
      Modules.kept.union(Modules.modelled).union(
        index.model.hasSwiftUI ? Modules.swiftUI.union(["Combine"]) : [])
    ).sorted()
  }

  private mutating func addHooks(nibActions: Set<String>) {
    var hooks = Hooks()
    for touchClass in index.touchClasses {
      insert(hooks.members(for: touchClass), into: touchClass.decl, of: touchClass.file)
    }
    if !nibActions.isEmpty || index.files.contains(where: \.mayUseKeyValueCoding) {
      for owner in index.classes {
        if let member = owner.keyedProperties(nibActions: nibActions) {
          insert(member, into: owner.decl, of: owner.file)
        }
      }
    }
    for conformance in Hooks.conformances(in: index) {
      edits[ObjectIdentifier(conformance.file), default: Edits()].insert(
        conformance.text, at: conformance.offset)
    }
  }

  /// Adds members at the end of a class, and then takes up the file's own line numbers again.
  private mutating func insert(_ members: String, into decl: some DeclGroupSyntax, of file: SourceFile) {
    let brace = decl.memberBlock.rightBrace
    guard brace.presence == .present else { return }
    edits[ObjectIdentifier(file), default: Edits()].insert(
      members + file.locationDirective(line: file.line(of: brace)), at: brace.span.lowerBound)
  }
}
