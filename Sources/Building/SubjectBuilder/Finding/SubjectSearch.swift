import HostSystem
import SourceAdapter

/// The source that a command line names, and the classes in it that the command is about.
struct SubjectSearch {
  let sources: SourceSet
  /// Files of the project around the paths that declare what the holders mention.
  let borrowedFiles: [SourceFile]
  let pipeline: Pipeline
  /// The classes in the named files that declare touch code.
  let holders: [SourceClass]

  private let request: BuildRequest

  /// `model` is only asked for once the files have been read, so that a wrong path is told at once.
  init(_ request: BuildRequest, model: (_ withSwiftUI: Bool) throws -> ModelFacts) throws {
    self.request = request
    let setupPaths = request.setupPath.map { [$0] } ?? []
    guard setupPaths.allSatisfy({ $0.hasSuffix(".swift") }) else {
      throw CommandError("--setup takes a .swift file")
    }
    let setup = try SourceSet(at: setupPaths).files
    sources = try SourceSet(at: request.paths, leavingOut: setupPaths, excluding: request.excluded)
    let given = setup + sources.files
    guard
      !given.isEmpty || !sources.objectiveCCode.isEmpty || !sources.unreadable.isEmpty || request.mayBeEmpty
    else {
      throw CommandError("there is no Swift file in \(request.paths.joined(separator: ", "))")
    }
    let project = Project(around: given.map(\.path))
    let narrow = Pipeline(
      sources.files, setup: setup, model: try model(given.contains(where: \.importsSwiftUI)),
      nibs: Nibs(at: sources.nibPaths, around: given.map(\.path)), borrowingFrom: project)
    borrowedFiles = project.files(completing: narrow.index)
    pipeline = narrow.adding(borrowedFiles)
    // A named file's subclass of a borrowed holder is tested for it.
    let givenPaths = Set(given.map(\.path))
    let isGiven = { (sourceClass: SourceClass) in givenPaths.contains(sourceClass.file.path) }
    holders = pipeline.index.holders.filter {
      isGiven($0) || $0.kind != .recognizer && $0.subclasses.contains(where: isGiven)
    }
  }

  var untestableCode: [UntestableCode] {
    pipeline.index.untestableCode + sources.objectiveCCode
  }

  var unreadable: [String] { sources.unreadable + pipeline.index.nibs.damage }

  /// Whether `--class` or `--init` says which class to test.
  var isForOneClass: Bool { request.className != nil || request.initializer != nil }

  /// Whether a replay finds its subject with no `--class`.
  var isUnambiguous: Bool {
    holders.count == 1 && holders[0].bearers.count == 1 && request.className == nil || isLoneRecognizer
  }

  var hasWantedClass: Bool {
    request.className.map { wanted in pipeline.index.subjectTypes.contains { $0.isCalled(wanted) } }
      ?? (!holders.isEmpty || !untestableCode.isEmpty)
  }

  /// Two classes with one name are told apart by their files.
  func distinguishingFile(of sourceClass: SourceClass) -> String? {
    holders.count { $0.name == sourceClass.name } > 1 ? sourceClass.file.path : nil
  }

  /// Those that are to be compiled, in source order.
  func wantedClasses() throws -> [SourceClass] {
    let wanted = Set(holders.flatMap(bearers))
    var classes = pipeline.index.subjectTypes.filter(wanted.contains)
    guard !classes.isEmpty || !isForOneClass && (!untestableCode.isEmpty || !unreadable.isEmpty)
    else {
      let places = (request.paths + pipeline.setupFiles.map(\.path)).joined(separator: ", ")
      throw CommandError(
        "no touch code was found in \(places): no SwiftUI gesture but a tap, no recognizer, no action of one, and no touch or tracking method"
      )
    }
    if let wanted = request.className {
      let named = pipeline.index.subjectTypes.filter { $0.isCalled(wanted) }
      classes = named.isEmpty ? [try lookUp(wanted, among: classes, kind: "class", name: \.name)] : named
    }
    return try request.initializer.map { [try self.sourceClass(builtBy: $0, among: classes)] } ?? classes
  }

  /// In an app, an owner or a subclass is a whole screen more to compile, and is seldom easier to build.
  private func bearers(of holder: SourceClass) -> [SourceClass] {
    guard pipeline.isApp, !holder.isPublic, !holder.bearers.contains(where: \.isPublic) else {
      return holder.bearers
    }
    let heirs = holder.isAbstract ? holder.bearers.filter { $0.descends(from: holder) } : []
    let owners = holder.kind == .helper ? holder.owners.filter { $0.kind != .controller } : []
    return [holder] + heirs.prefix(1) + owners.prefix(1)
  }

  private var isLoneRecognizer: Bool {
    holders.count == 1 && holders[0].kind == .recognizer
      && request.className.map(holders[0].isCalled) != false
  }

  private func sourceClass(builtBy expression: String, among classes: [SourceClass]) throws -> SourceClass {
    for word in expression.split(whereSeparator: { !$0.isLetter && !$0.isNumber && $0 != "_" }) {
      if let named = classes.first(where: { $0.name.split(separator: ".").last == word }) { return named }
    }
    guard classes.count == 1 else {
      throw CommandError("--init names none of the classes with touch code; say which it builds with --class")
    }
    return classes[0]
  }
}
