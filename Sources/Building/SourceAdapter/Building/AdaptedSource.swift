import Foundation
import Instrumentation

/// The text of a module, ready for the compiler.
package struct AdaptedSource {
  package struct File {
    /// The user's file that it was made from.
    package let path: String
    package let text: String
  }

  package private(set) var files: [File]
  package private(set) var map: SourceMap
  /// For each subject that the entry point lists, its index among the roots' entries.
  package let entryOrder: [Int]
  /// Those that spoil runs, or may.
  package private(set) var gapsToClose: [Gap] = []
  /// How the code uses what is missing, and the empty types that stand in for some of that.
  package private(set) var missingUses: [MissingUse] = []
  package private(set) var standIns: [String: String] = [:]
  /// The modules that the source imports and the adapted copy does not.
  let droppedImports: [String]

  package let dispensable: [DispensableStatement]
  /// The gaps that are only there because of the budget.
  package let shells: Set<Gap>
  let nibs: CompiledNibs
  private let entryPoint: String

  /// `index` holds what is kept of the files of `whole`.
  init(
    _ index: SourceIndex, roots: Pipeline.Roots, setupFiles: [SourceFile], whole: SourceIndex,
    nibs: CompiledNibs, screens: Screens?, shells: Set<Gap>
  ) {
    self.nibs = nibs
    self.shells = shells
    let sliced = index.files
    let adapter = Adapter(index, nibActions: nibs.selectors, screens: screens)
    dispensable = adapter.dispensable
    let setupPaths = Set(setupFiles.map(\.path))
    let hasEntryPoint = roots.listsDeclaredSubjects || !roots.entries.isEmpty
    let ownEntries = sliced.map { file in
      roots.entries.indices.filter { roots.entries[$0].file.path == file.path }
    }
    files = sliced.enumerated().map { number, file in
      var subjects = ownEntries[number].map { roots.entries[$0].expression }
      if roots.listsDeclaredSubjects, setupPaths.contains(file.path) { subjects += file.subjectNames }
      if setupPaths.contains(file.path) { subjects += file.checkNames }
      let declarations = ownEntries[number].flatMap { roots.entries[$0].declarations }
      let glue = hasEntryPoint ? Glue.list(subjects, after: declarations, number: number) : ""
      return File(path: file.path, text: adapter.text(of: file, glue: glue))
    }
    map = SourceMap(adapter.statements, compiled: index, whole: whole, setupPaths: setupPaths)
    map.unsetProperties = index.unsetProperties
    entryPoint = hasEntryPoint ? Glue.entryPoint(files: sliced.count) : ""

    entryOrder = Array(ownEntries.joined())
    droppedImports = adapter.droppedImports
  }

  /// With the repairs that have been made so far.
  func repaired(by repairer: Repairer) -> AdaptedSource {
    var source = self
    source.files = zip(files, repairer.drafts).map { File(path: $0.path, text: $1.text) }
    source.standIns = repairer.standIns.declarations
    source.gapsToClose = repairer.spoilingGaps + repairer.checkedGaps
    source.missingUses = repairer.missingUses
    source.map.harmlessGaps = repairer.harmlessGaps
    source.map.spoilingGaps = repairer.spoilingGaps.sorted { ($0.file, $0.line) < ($1.file, $1.line) }
    return source
  }

  /// One more file, with the stand-ins, the source map and any entry point.
  package var support: String {
    "import HeadlessUIKit\n" + standIns.sorted { $0.key < $1.key }.map { $0.value + "\n" }.joined()
      + Glue.declaration(of: map) + nibs.declaration + entryPoint
  }

  /// The xibs and storyboards that are compiled in.
  package var nibPaths: [String] { nibs.paths }

  package var usesSwiftUI: Bool { files.contains { $0.text.hasPrefix(Modules.swiftUIImport) } }

  package var texts: [String] { files.map(\.text) + [support] }

  /// What every compilation of adapted source is given.
  package static let compilerFlags: [String] = [
    "-parse-as-library", "-package-name", "subjects", "-wmo", "-swift-version", "5", "-suppress-warnings",
    "-diagnostic-style", "llvm",
    "-no-color-diagnostics", "-Xfrontend", "-debug-diagnostic-names",
  ]
}
