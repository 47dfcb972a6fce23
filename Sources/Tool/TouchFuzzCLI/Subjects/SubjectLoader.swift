import HostSystem
import SubjectBuilder
import TouchFuzzRunner
import TouchFuzzUIKit

/// Puts the SUBJECT of a command line to the builder, and lists what comes back for the runner.
@MainActor
struct SubjectLoader {
  let built: BuiltSubjects
  private(set) var subjectList = SubjectList()

  private let arguments: Arguments
  private let paths: [String]

  /// With `reference`, only what the changes since that commit reach is loaded.
  init(
    paths: [String], _ arguments: Arguments, since reference: String? = nil,
    _ adjust: (inout BuildRequest) -> Void = { _ in }
  ) throws {
    self.arguments = arguments
    self.paths = paths
    built = try arguments.withBuilder(of: paths) { request in
      adjust(&request)
      request.changedFiles = try reference.map {
        try GitRepository(holding: paths.first ?? ".", at: $0).changedFiles()
      }
    } run: {
      try $0.build()
    }
    subjectList.unreadable = built.unreadable
    subjectList.checks = built.checks.compactMap { $0 as? Check }
    subjectList.unaffected = built.unaffectedCount.map { Unaffected(reference: reference ?? "", count: $0) }
    subjectList.entries = try built.declared.map(declaredEntries) ?? built.candidates.map(entry)
    subjectList.skipped = built.skipped.map(SkippedSubject.init)
    subjectList.undeclared = built.undeclared.map { (SkippedSubject($0), $0.handlerLines) }
  }

  private func declaredEntries(in library: Library) throws -> [SubjectList.Entry] {
    let map = library.source.map
    let entries = zip(built.setupFile?.subjectNames ?? [], library.contents.subjects).compactMap {
      name, subject -> SubjectList.Entry? in
      guard let driver = subject as? any Driver else { return nil }
      var entry = entry(for: driver, naming: driver.subject.description, in: library)
      // Only playing it would tell which of them are its own.
      entry.touchStatements = map.statements.filter { $0.isTouchCode && !map.setupFiles.contains($0.file) }
        .map {
          Location(file: map.files[$0.file], line: $0.line)
        }
      entry.script = { _ in
        SubjectScript(module: "Library", declaration: name == "subject" ? "" : "let subject = \(name)")
      }
      return entry
    }
    return try arguments[.className].map {
      [try lookUp($0, among: entries, kind: "subject", name: \.driver.subject.description)]
    } ?? entries
  }

  private func entry(for candidate: Candidate) throws -> SubjectList.Entry {
    let sourceClass = candidate.sourceClass
    var entry = entry(
      for: try candidate.driver, naming: built.isUnambiguous ? nil : sourceClass.name, in: candidate.library)
    entry.type = sourceClass.name
    entry.kind = sourceClass.kind.rawValue
    entry.construction = candidate.description
    entry.leftOut = candidate.choice.leftOut.map(\.gap)
    entry.fingerprint = sourceClass.fingerprint
    entry.touchStatements = locations(of: sourceClass.touchStatements)
    entry.script = { variations in
      let script = SceneScript(candidate, offering: variations.map(\.swift))
      return SubjectScript(
        module: TestPackage.moduleName(for: [sourceClass]),
        declaration: script.declaration(of: "subject", title: candidate.subject.description),
        helpers: script.spies)
    }
    return entry
  }

  /// `name` is what `--class` has to say to pick the subject again.
  private func entry(for driver: any Driver, naming name: String?, in library: Library) -> SubjectList.Entry {
    let options: [(Option, String?)] = [
      (.className, name), (.initializer, arguments[.initializer]), (.setup, arguments[.setup]),
    ]
    let words =
      paths.map { $0.hasPrefix("-") ? "./" + $0 : $0 }
      + options.flatMap { option, value in value.map { [option.name, $0] } ?? [] }
    var entry = SubjectList.Entry(driver)
    entry.replayWords = ([Installation.invocation, Command.replay.name], words)
    entry.sourceMap = library.source.map
    entry.files = library.source.files.map(\.path)
    entry.reachedOnLoading = library.contents.reachedOnLoading
    return entry
  }
}

extension SkippedSubject {
  fileprivate init(_ skipped: BuiltSubjects.Skipped) {
    self.init(
      SubjectID(skipped.name, file: skipped.distinguishingFile), reason: skipped.reason,
      fingerprint: skipped.fingerprint, touchStatements: locations(of: skipped.touchStatements))
  }
}

private func locations(of lines: [String: [Int]]) -> [Location] {
  lines.flatMap { path, lines in lines.map { Location(file: path, line: $0) } }
}

extension Arguments {
  /// Makes a builder for what these arguments ask, and shows its progress while `run` has it.
  @MainActor func withBuilder<Result>(
    of paths: [String], adjusting adjust: (inout BuildRequest) throws -> Void = { _ in },
    run: (inout Builder) throws -> Result
  ) throws -> Result {
    var request = BuildRequest(paths: paths)
    request.setupPath = self[.setup]
    request.excluded = configuration.exclude
    request.className = self[.className]
    request.initializer = self[.initializer]
    request.isForDebugger = has(.debug)
    try adjust(&request)
    guard !paths.isEmpty || has(.setup) || request.mayBeEmpty else {
      throw CommandError("the SUBJECT is missing; usage: touchfuzz \(command.name) \(command.operands)")
    }
    defer { ProgressLine.clear() }
    var builder = try Builder(request, player: WorkerPlayer()) { news in
      switch news {
      case .step(let text): ProgressLine.show(step: text)
      case .trial(let text):
        ProgressLine.clear()
        if has(.verbose) { Console.remark(text.printable) }
      }
    }
    return try run(&builder)
  }
}
