import SourceAdapter
import TouchFuzz
import TouchFuzzUIKit

/// Compiles and loads subjects, with no more of the source than they reach.
@MainActor
struct SubjectBuilder {
  /// Why some subjects do not compile.
  struct Refusal: Error {
    let explanation: String
  }

  typealias Built = (subjects: [any Playable], map: SourceMap)

  /// Each round leaves out what the last could not compile. What needed that fails in the next.
  private static let mostRounds: Int = 8

  /// A recognizer that reaches more has reached the whole app, which would take minutes not to compile.
  private static let mostDeclarations: Int = 1500

  let index: SourceIndex
  /// One of the index's files.
  let setup: SourceFile?

  /// The subjects of `constructions` in their order, or with none, those that the setup file declares.
  func build(_ constructions: [Construction]) throws -> Built {
    let slice = Slice(index)
    if let setup { slice.keepAll(of: setup) }
    for construction in constructions {
      // The construction may come from an index of fewer files.
      let recognizer = construction.recognizer
      for same in index.recognizers where same.file === recognizer.file && same.name == recognizer.name {
        slice.keep(same)
      }
      slice.keepWhatIsMentioned(in: construction.expression)
    }
    if let gateways = slice.gateways(ifBeyond: Self.mostDeclarations) {
      throw Refusal(
        explanation:
          "it reaches over \(Self.mostDeclarations) declarations, through \(gateways.joined(separator: ", "))\n"
          + "Declare a stub for what it only uses in passing in a file, and give that with --setup.")
    }
    var first: (errors: CompileErrors, imports: [String])?
    for _ in 0..<Self.mostRounds {
      let sliced = SourceIndex(slice.files())
      let adapter = Adapter(sliced)
      do {
        var subjects: [any Playable] = []
        let reached = try Tracker.statements {
          subjects = try load(constructions, from: sliced.files, adapter)
        }
        return (
          subjects,
          SourceMap(
            statements: adapter.statements, reachedOnLoading: reached, index: index, setupPath: setup?.path)
        )
      } catch let errors as CompileErrors {
        // The later errors mostly follow from what was left out, so the first are the ones to show.
        first = first ?? (errors, adapter.droppedImports)
        guard errors.diagnostics.map({ slice.exclude(file: $0.file, line: $0.line) }).contains(true) else {
          break
        }
      }
    }
    let (errors, imports) = first ?? (CompileErrors(""), [])
    throw Refusal(explanation: errors.explanation(files: index.files, droppedImports: imports))
  }

  private func load(_ constructions: [Construction], from files: [SourceFile], _ adapter: Adapter) throws
    -> [any Playable]
  {
    let own = files.map { file in
      constructions.indices.filter { constructions[$0].recognizer.file.path == file.path }
    }
    let sources = files.enumerated().map { number, file in
      let declared = constructions.isEmpty && file.path == setup?.path ? file.subjectNames : []
      return adapter.text(
        of: file, glue: Glue.list(own[number].map { constructions[$0].entry } + declared, number: number))
    }
    let library = try Compiler().library(of: sources + [Glue.entryPoint(files: files.count)])
    let subjects = try Platform.load(library: library, entry: Glue.entrySymbol).compactMap {
      entry -> (any Playable)? in
      (entry as? _Construction).map { Subject($0) } ?? entry as? any Playable
    }
    return constructions.isEmpty ? subjects : zip(own.joined(), subjects).sorted { $0.0 < $1.0 }.map(\.1)
  }
}
