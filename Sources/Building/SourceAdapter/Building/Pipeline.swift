import Instrumentation

/// The one way from a user's files to source that compiles.
///
/// It slices the files down to what the roots reach, borrowing from the project round them, adapts that, and hands it
/// to the compiler. What fails is replaced by gaps, round after round. Rounds that are remembered need no compiler.
package struct Pipeline {
  /// What has to be compiled.
  package struct Roots {
    package var entries: [Glue.Entry] = []
    /// Whether the glue lists the subjects that the setup files declare.
    package var listsDeclaredSubjects = false
    /// Code that will be compiled against the result, such as tests.
    package var clients: [String] = []
    /// The shells that trial builds have stopped at. Each is made whole, if it is in the slice at all.
    package var wanted: [Gap] = []

    package init() {}
  }

  /// Why the roots do not compile, even with gaps. Mostly a setup file is at fault.
  package struct Refusal: Error {
    package let explanation: String
    /// What the compiler was last given.
    package let attempt: AdaptedSource
  }

  /// Bytes of source, beside the roots' own classes, beyond which all further code is a shell. A library's public class
  /// counts on all its insides. Any other gets all that it reaches only if that is little: otherwise it is part of an
  /// app, most of which it would bring with it, and it gets only what lies nearest. A screen also gets its `Needs`.
  private static let budgets = (library: 400_000, small: 100_000, app: 20_000, screen: 8_000)

  /// Swift files in a project, tests apart.
  private static let fewestFilesOfApp: Int = 100
  /// Fewer files than this are a library's, however large its repository, if a larger share of their classes is public.
  private static let mostFilesOfLibrary: Int = 250
  private static let publicShareOfLibrary: Double = 0.15
  /// The compiler stops at the first error in a closure, so a long one can take many rounds.
  private static let mostRounds: Int = 40

  package let index: SourceIndex
  /// Those of the index's files that hold stubs and subjects. They are kept whole.
  package let setupFiles: [SourceFile]
  private let project: Project?
  /// It goes by the files that were named, whatever is borrowed later.
  private var isLibrary: Bool

  package init(
    _ files: [SourceFile], setup: [SourceFile], model: ModelFacts, nibs: Nibs = Nibs(),
    borrowingFrom project: Project? = nil
  ) {
    index = SourceIndex(setup + files, model: model, nibs: nibs)
    setupFiles = setup
    self.project = project
    let publicShare = Double(index.classes.count(where: \.isPublic)) / Double(max(1, index.classes.count))
    isLibrary = files.count < Self.mostFilesOfLibrary && publicShare > Self.publicShareOfLibrary
  }

  /// Whether the files lie in a project so large that a screen of it cannot be built with all that it uses.
  package var isApp: Bool {
    index.files.count + (project?.fileCount ?? 0) >= Self.fewestFilesOfApp && !isLibrary
  }

  package func adding(_ files: [SourceFile]) -> Pipeline {
    files.isEmpty ? self : replacing(setupFiles, adding: files)
  }

  /// With other setup files.
  package func replacing(_ setup: [SourceFile], adding files: [SourceFile] = []) -> Pipeline {
    var pipeline = Pipeline(
      index.files.dropFirst(setupFiles.count) + files, setup: setup, model: index.model, nibs: index.nibs,
      borrowingFrom: project)
    pipeline.isLibrary = isLibrary
    return pipeline
  }

  /// `compile` throws `CompileErrors` if the source is at fault. `memory` is left with this build's errors.
  package func build<Product>(
    _ roots: Roots, memory: inout RepairMemory, compile: (AdaptedSource) throws -> Product
  ) throws -> (product: Product, source: AdaptedSource) {
    var remembered = memory.rounds
    memory.rounds = []
    var slice = slice(for: roots, lacks: memory.lacks)
    var repairer = adapt(slice, roots)
    var round = 0
    while true {
      round += 1
      replay(&remembered, at: repairer, into: &memory)
      let source = repairer.unrepaired.repaired(by: repairer)
      do {
        return (try compile(source), source)
      } catch let failure as CompileErrors {
        let errors = repairer.locate(failure.diagnostics)
        memory.rounds.append(errors.map(Recall(repairer).remember))
        if let wider = widen(slice, for: failure.diagnostics, roots, lacks: &memory.lacks) {
          slice = wider
          repairer = adapt(wider, roots)
          remembered = memory.rounds.dropLast()
          memory.rounds = []
        } else if round >= Self.mostRounds || !repairer.repair(errors) {
          memory.rounds.removeLast()
          let explanation = failure.explanation(
            files: slice.wholeFiles, droppedImports: source.droppedImports)
          throw Refusal(explanation: explanation, attempt: source)
        }
      }
    }
  }

  /// Whether all that the roots reach lies within their budget.
  package func isWithinBudget(_ roots: Roots) -> Bool { !slice(for: roots, lacks: Lacks()).isCutShort }

  /// The paths of the files that a class could reach, or with nil that the setup files could, with all that a build might borrow.
  package func paths(reachedFrom sourceClass: SourceClass?) -> [String] {
    var lacks = Lacks()
    while true {
      let slice = Slice(index, borrowingFrom: project, lacks: lacks)
      for file in setupFiles { slice.keepAll(of: file) }
      if let sourceClass { slice.keepAllMembers(ofTypeNamed: sourceClass.name, in: sourceClass.file) }
      if sourceClass != nil { slice.keepWhatIsMentioned(in: Slice.takingMethod, at: sourceClass?.file) }
      slice.grow(budget: Self.budgets.library)
      guard project != nil, lacks.add(names: slice.references.all.union(slice.references.free)) else {
        return slice.wholeFiles.map(\.path) + slice.nibPieces.map(\.file.path)
      }
    }
  }

  private func replay(
    _ rounds: inout [[RepairMemory.Error]], at repairer: Repairer, into memory: inout RepairMemory
  ) {
    for round in rounds {
      let recall = Recall(repairer)
      var seen: Set<[String]> = []
      let found = round.filter {
        seen.insert([$0.file, $0.line, "\($0.column)", $0.digest, $0.message]).inserted
      }
      .map { (known: $0, errors: recall.errors(recalling: $0)) }.filter { !$0.errors.isEmpty }
      if repairer.repair(found.flatMap(\.errors)) { memory.rounds.append(found.map(\.known)) }
    }
    rounds = []
  }

  /// Nil unless what the compiler lacks makes for a larger slice.
  private func widen(_ slice: Slice, for diagnostics: [Diagnostic], _ roots: Roots, lacks: inout Lacks)
    -> Slice?
  {
    let before = lacks
    for diagnostic in diagnostics { lacks.add(diagnostic) }
    guard lacks != before, slice.couldSupply(lacks.subtracting(before)) else { return nil }
    let wider = self.slice(for: roots, lacks: lacks, isInApp: slice.isCutShort)
    return wider.size == slice.size ? nil : wider
  }

  private func adapt(_ slice: Slice, _ roots: Roots) -> Repairer {
    let nibs = CompiledNibs(slice.nibPieces, shells: slice.shellNames, model: index.model)
    var gaps = SliceGaps(harmless: nibs.gaps)
    let kept = SourceIndex(slice.files(addingTo: &gaps), model: index.model, nibs: index.nibs)
    let whole = SourceIndex(slice.wholeFiles, model: index.model, nibs: index.nibs)
    let names = Set(roots.entries.compactMap { $0.typeName.split(separator: ".").last }.map(String.init))
    let screens = slice.isOfApp ? Screens(kept, subjects: names) : nil
    return Repairer(
      AdaptedSource(
        kept, roots: roots, setupFiles: setupFiles, whole: whole, nibs: nibs, screens: screens,
        shells: gaps.shells),
      index: kept, wholeFiles: whole.files, subjectTypes: names,
      setupPaths: Set(setupFiles.map(\.pathInDiagnostics)), gaps: gaps.harmless)
  }

  private func slice(for roots: Roots, lacks: Lacks, isInApp: Bool = false) -> Slice {
    let slice = Slice(index, borrowingFrom: project, lacks: lacks)
    for file in setupFiles { slice.keepAll(of: file) }
    for code in roots.clients { slice.keepWhatIsMentioned(in: code) }
    for entry in roots.entries {
      slice.keep(typeNamed: entry.typeName, in: entry.file)
      slice.keepWhatIsMentioned(
        in: (entry.declarations + [entry.expression]).joined(separator: "\n"), at: entry.file)
    }
    slice.needs += roots.wanted.map(Needs.init)
    // A script says for itself whether it leaves anything out.
    slice.isOfApp =
      roots.entries.isEmpty ? slice.references.all.contains("leaveOut") : isApp && !slice.hasPublicRoot
    if !roots.clients.isEmpty {
      // A client cannot be given gaps, so all that it may use has to be there.
      slice.grow(budget: .max)
    } else if slice.hasPublicRoot {
      slice.grow(budget: Self.budgets.library)
    } else if isInApp || slice.isOfApp && !roots.entries.isEmpty {
      slice.grow(budget: slice.isOfApp ? Self.budgets.screen : Self.budgets.app)
    } else if !slice.growsWhole(within: Self.budgets.small) {
      return self.slice(for: roots, lacks: lacks, isInApp: true)
    }
    return slice
  }
}
