import HostSystem
import Instrumentation
import SourceAdapter

/// The way from a user's files to subjects. A class that cannot be built never stops the others.
///
/// 1. `SubjectSearch` reads the files, and finds the holders of touch code and their bearers.
/// 2. A `Planner` proposes each class's `BuildPlan`s, and the `PlanRenderer` writes them as Swift.
/// 3. The adapter's `Pipeline` slices, rewrites and repairs the source until the `Compiler` takes it.
/// 4. `Trials` plays a few gestures at the ways to build each class, and keeps the best as a `Candidate`.
/// 5. `SubjectSelection` picks, for each holder, the candidate that an app would build.
@MainActor
package struct Builder {
  /// What the builder has to say as it works.
  package enum News {
    /// What it is about to spend time on.
    case step(String)
    /// What came of a trial build.
    case trial(String)
  }

  /// Classes. More of an app's in one library would leave each too little of the budget, and take dozens of rounds.
  private static let largestFamilyInApp: Int = 4

  let request: BuildRequest
  let search: SubjectSearch
  let compiler: Compiler
  private let trials: Trials
  private let usedNumbers: UsedNumbers
  private let tell: (News) -> Void
  private var built = BuiltSubjects()
  /// The shells of an app that are made whole, and those that were to no avail.
  var wantedShells: [Gap] = []
  var hopelessShells: Set<Gap> = []
  /// Why each class that has no candidate has none.
  var reasons: [SourceClass: String] = [:]

  package init(_ request: BuildRequest, player: any TrialPlayer, tell: @escaping (News) -> Void) throws {
    self.request = request
    self.tell = tell
    tell(.step("reading the source"))
    search = try SubjectSearch(request) { try Compiler(cache: .usual).modelFacts(withSwiftUI: $0) }
    usedNumbers = UsedNumbers(around: request.paths, given: request.replayedLines)
    compiler = try Compiler(cache: .usual)
    trials = Trials(player: player, compiler: compiler) { tell(.trial($0)) }
  }

  package mutating func build() throws -> BuiltSubjects {
    built.index = search.pipeline.index
    built.setupFile = search.pipeline.setupFiles.first
    built.borrowedFiles = Set(search.borrowedFiles.map(\.path))
    built.isUnambiguous = search.isUnambiguous
    let changes = request.changedFiles.map { Changes($0, in: search.pipeline) }
    if let names = built.setupFile?.subjectNames, !names.isEmpty {
      if changes?.reach(nil) == false {
        built.unaffectedCount = names.count
      } else {
        try buildDeclaredSubjects()
        if !search.isForOneClass { built.undeclared = undeclaredCode(reachedBy: changes) }
      }
    } else if !request.mayBeEmpty || search.hasWantedClass {
      try buildClasses(reachedBy: changes)
    }
    // A nib is only read once it is needed.
    built.unreadable = search.unreadable
    return built
  }

  private mutating func buildDeclaredSubjects() throws {
    guard request.initializer == nil else {
      throw CommandError("the --setup file declares subjects, so --init has none to build")
    }
    var roots = Pipeline.Roots()
    roots.listsDeclaredSubjects = true
    do {
      built.declared = try library(of: roots, named: [request.setupPath?.lastComponent ?? ""])
    } catch let refusal as Pipeline.Refusal {
      throw CommandError("the --setup file does not compile\n" + refusal.explanation)
    }
  }

  /// All the touch code of the named files. Only playing the declared subjects tells which of it they stand for.
  private func undeclaredCode(reachedBy changes: Changes?) -> [BuiltSubjects.Skipped] {
    let holders = search.holders.filter {
      $0.file.path != built.setupFile?.path && !$0.handlerLines.isEmpty && changes?.reach($0) != false
    }
    return holders.map {
      skipped($0, because: "no subject of the --setup file reached it. Declare one for it there.")
    }
      + search.untestableCode.filter { changes?.reach($0) != false }.map(BuiltSubjects.Skipped.init)
  }

  private mutating func buildClasses(reachedBy changes: Changes?) throws {
    var classes = try search.wantedClasses()
    let replayed = classes.filter { $0.name == request.replayedClass }
    if !replayed.isEmpty { classes = replayed }
    let isForOneClass = search.isForOneClass || !replayed.isEmpty
    var holders = search.holders
    var untestable = isForOneClass ? [] : search.untestableCode
    if let changes {
      let reached = Set(classes.filter(changes.reach))
      holders = holders.filter { !reached.isDisjoint(with: $0.bearers) }
      classes = classes.filter((isForOneClass ? reached : Set(holders.flatMap(\.bearers))).contains)
      untestable = untestable.filter(changes.reach)
      let count = search.holders.count - holders.count
      if count > 0 || classes.isEmpty { built.unaffectedCount = count }
    }
    let all = try candidates(
      of: classes, reusingWinners: request.isReplay && (isForOneClass || classes.count == 1))
    guard !isForOneClass, !(request.isReplay && classes.count == 1) else {
      built.candidates = all
      built.skipped = classes.filter { reasons[$0] != nil }.map(skipped)
      return
    }
    let selection = SubjectSelection(holders: holders, candidates: all)
    built.candidates = selection.chosen
    built.skipped =
      selection.leftOver.map(skipped)
      + untestable.filter { !selection.reaches($0.handlerLines) }.map(BuiltSubjects.Skipped.init)
  }

  /// The best way to build each class. Each plan of a recognizer is a subject, and those of another class compete.
  mutating func candidates(of classes: [SourceClass], reusingWinners: Bool = false) throws -> [Candidate] {
    guard search.pipeline.isApp else {
      return try candidatesAsCompiled(of: classes, reusingWinners: reusingWinners)
    }
    let ofLibrary = classes.filter { $0.bearers.contains(where: \.isPublic) || $0.kind == .recognizer }
    let all =
      try candidatesAsCompiled(of: ofLibrary, reusingWinners: reusingWinners)
      + classes.filter { !ofLibrary.contains($0) }.flatMap { try candidates(ofScreen: $0) }
    return classes.flatMap { sourceClass in all.filter { $0.sourceClass == sourceClass } }
  }

  mutating func candidatesAsCompiled(of classes: [SourceClass], reusingWinners: Bool) throws
    -> [Candidate]
  {
    let compiled = try compile(classes.map { plans(for: $0) }.filter { !$0.isEmpty })
    var all: [Candidate] = []
    for sourceClass in classes {
      let own = compiled.filter { $0.sourceClass == sourceClass }
      if own.isEmpty { continue }
      tell(.step("trying ways to build \(sourceClass.name)"))
      for rivals in sourceClass.kind == .recognizer ? own.map({ [$0] }) : [own] {
        all.append(
          try (reusingWinners ? trials.lastWinner(among: rivals) : nil) ?? trials.best(among: rivals))
      }
    }
    return all
  }

  private mutating func plans(for sourceClass: SourceClass) -> [BuildPlan] {
    tell(.step("planning \(sourceClass.name)"))
    do throws(Obstacle) {
      let planner = Planner(for: sourceClass, usedNumbers: usedNumbers, isInApp: search.pipeline.isApp)
      var plans =
        if let expression = request.initializer { [planner.plan(given: expression)] } else {
          try planner.plans()
        }
      for index in plans.indices {
        plans[index].distinguishingFile = search.distinguishingFile(of: sourceClass)
      }
      return plans
    } catch {
      reasons[sourceClass] = error.reason(for: sourceClass)
      return []
    }
  }

  /// Each group is one class's plans. One library for them all is the quickest, if they fit in one and it compiles.
  /// Failing that, the bearers of one holder share one, and failing that, each class has its own.
  private mutating func compile(_ groups: [[BuildPlan]], asFamily: Bool = false) throws -> [Candidate] {
    guard groups.count > 1 else { return try groups.flatMap { try compileAlone($0) } }
    let plans = Array(groups.joined())
    let hasDistinctNames = Set(plans.map(\.sourceClass.name)).count == groups.count
    let families = asFamily ? [] : families(of: groups)
    let belongTogether =
      families.count <= 1
      && (groups.count <= Self.largestFamilyInApp || plans.contains(where: \.sourceClass.isPublic))
    if hasDistinctNames, belongTogether || search.pipeline.isWithinBudget(roots(for: plans)) {
      do { return try compile(plans) } catch is Pipeline.Refusal, is BuildFailure {}
    }
    return try families.count > 1
      ? families.flatMap { try compile($0, asFamily: true) } : groups.flatMap { try compileAlone($0) }
  }

  private func families(of groups: [[BuildPlan]]) -> [[[BuildPlan]]] {
    var families = groups.map { [$0] }
    for holder in search.holders {
      let bearers = holder.bearers
      let related = families.indices.filter { families[$0].contains { bearers.contains($0[0].sourceClass) } }
      for index in related.dropFirst().reversed() { families[related[0]] += families.remove(at: index) }
    }
    return families
  }

  private mutating func compileAlone(_ plans: [BuildPlan]) throws -> [Candidate] {
    do {
      return try compile(plans)
    } catch let refusal as Pipeline.Refusal {
      reasons[plans[0].sourceClass] = "it does not compile\n" + refusal.explanation
    } catch let failure as BuildFailure {
      reasons[plans[0].sourceClass] = failure.description
    }
    return []
  }

  private mutating func compile(_ plans: [BuildPlan]) throws -> [Candidate] {
    let library = try library(of: roots(for: plans), named: Set(plans.map(\.sourceClass.name)).sorted())
    return zip(library.source.entryOrder, library.contents.subjects).sorted { $0.0 < $1.0 }.map {
      index, compiled in
      Candidate(plan: plans[index], compiled: compiled, library: library)
    }
  }

  private func roots(for plans: [BuildPlan]) -> Pipeline.Roots {
    var roots = Pipeline.Roots()
    roots.wanted = wantedShells
    roots.entries = plans.map { plan in
      var renderer = PlanRenderer(plan)
      return renderer.glue()
    }
    return roots
  }

  private mutating func library(of roots: Pipeline.Roots, named names: [String]) throws -> Library {
    let title = (names.first ?? "") + (names.count > 1 ? " and \(names.count - 1) more" : "")
    var round = 0
    let (path, source) = try compiler.build(roots, named: names, in: search.pipeline) {
      [compiler, request, tell] source in
      round += 1
      tell(.step("compiling \(title), round \(round)"))
      return try compiler.library(of: source.texts, isForDebugger: request.isForDebugger)
    }
    let contents = try trials.player.load(library: path, hasSetupFile: built.setupFile != nil)
    if built.checks.isEmpty { built.checks = contents.checks }
    built.borrowedFiles.formUnion(
      Set(source.files.map(\.path)).subtracting(search.pipeline.index.files.map(\.path)))
    built.nibFiles.formUnion(source.nibPaths)
    return Library(source: source, path: path, contents: contents)
  }

  private func skipped(_ sourceClass: SourceClass) -> BuiltSubjects.Skipped {
    skipped(sourceClass, because: reasons[sourceClass] ?? "no subject reached it")
  }

  private func skipped(_ sourceClass: SourceClass, because reason: String) -> BuiltSubjects.Skipped {
    BuiltSubjects.Skipped(
      name: sourceClass.name, distinguishingFile: search.distinguishingFile(of: sourceClass),
      reason: reason, fingerprint: sourceClass.fingerprint,
      touchStatements: sourceClass.touchStatements, handlerLines: sourceClass.handlerLines)
  }
}

extension BuiltSubjects.Skipped {
  fileprivate init(_ code: UntestableCode) {
    self.init(
      name: code.name, reason: code.reason, fingerprint: ContentDigest(code.text).hex,
      touchStatements: code.touchStatements, handlerLines: code.handlerLines)
  }
}
