import Foundation
import SourceAdapter
import TouchFuzz
import TouchFuzzReports

/// A subject that is compiled and ready to play.
struct LoadedSubject {
  let subject: any Playable
  /// Nil for one that a setup file declares.
  let construction: Construction?
  /// The arguments that name it again, for a replay command.
  let arguments: [String]
  let map: SourceMap
}

/// Turns the SUBJECT of a command line into subjects. A class that cannot be built never stops the others.
@MainActor
struct SubjectLoader {
  private(set) var subjects: [LoadedSubject] = []
  private(set) var skipped: [SkippedSubject] = []

  private let paths: [String]
  private let arguments: Arguments
  private let builder: SubjectBuilder
  /// With the files of the project around the paths as well. It is only read if something is missing.
  private var widerBuilder: SubjectBuilder?

  /// With `mayBeEmpty`, as for one side of a diff, it is no error to find nothing.
  init(paths: [String], _ arguments: Arguments, mayBeEmpty: Bool = false) throws {
    guard !paths.isEmpty || arguments.has(.setup) || mayBeEmpty else {
      throw CommandError(
        "the SUBJECT is missing; usage: touchfuzz \(arguments.command.name) \(arguments.command.operands)")
    }
    (self.paths, self.arguments) = (paths, arguments)
    let setupPath = arguments[.setup]
    if let setupPath, !setupPath.hasSuffix(".swift") { throw CommandError("--setup takes a .swift file") }
    let files = try swiftFiles(at: (setupPath.map { [$0] } ?? []) + paths).map(SourceFile.init(path:))
    guard !files.isEmpty || mayBeEmpty else {
      throw CommandError("there is no Swift file in \(paths.joined(separator: ", "))")
    }
    // One that was named has to parse. One that a folder holds may have nothing to do with gestures.
    for file in files where paths.contains(file.path) || file.path == setupPath {
      if let error = file.syntaxError { throw CommandError(error) }
    }
    builder = SubjectBuilder(index: SourceIndex(files), setup: setupPath == nil ? nil : files[0])
    let wanted = arguments[.className]
    if builder.setup?.subjectNames.isEmpty == false {
      try loadSetup()
    } else if !mayBeEmpty || builder.index.recognizers.contains(where: { wanted.map($0.isCalled) ?? true }) {
      try loadClasses()
    }
  }

  private mutating func loadSetup() throws {
    guard !arguments.has(.initializer) else {
      throw CommandError("the --setup file declares subjects, so --init has none to build")
    }
    do {
      var (declared, map) = try build([])
      if let wanted = arguments[.className] {
        declared = [try lookUp(wanted, among: declared, kind: "subject", name: \.name)]
      }
      subjects = declared.map {
        LoadedSubject(subject: $0, construction: nil, arguments: words(naming: $0.name), map: map)
      }
    } catch let refusal as SubjectBuilder.Refusal {
      throw CommandError("the --setup file does not compile\n" + refusal.explanation)
    }
  }

  private mutating func loadClasses() throws {
    let groups = try constructions().filter { !$0.isEmpty }
    let names = groups.map { $0[0].recognizer.name }
    if groups.count > 1, Set(names).count == names.count,
      (try? load(Array(groups.joined()), widens: false)) != nil
    {
      return
    }
    for group in groups {
      do {
        try load(group)
      } catch let refusal as SubjectBuilder.Refusal {
        skipped.append(
          SkippedSubject(name: group[0].name, reason: "it does not compile\n" + refusal.explanation))
      }
    }
  }

  private mutating func load(_ constructions: [Construction], widens: Bool = true) throws {
    let (built, map) = widens ? try build(constructions) : try builder.build(constructions)
    subjects += zip(built, constructions).map {
      let name = builder.index.recognizers.count > 1 ? $1.recognizer.name : nil
      return LoadedSubject(subject: $0, construction: $1, arguments: words(naming: name), map: map)
    }
  }

  private mutating func build(_ constructions: [Construction]) throws -> SubjectBuilder.Built {
    do {
      return try builder.build(constructions)
    } catch let refusal as SubjectBuilder.Refusal {
      if widerBuilder == nil {
        let given = builder.index.files
        let projects = Set((paths.isEmpty ? given.map(\.path) : paths).map(enclosingProject)).sorted()
        let around = ((try? swiftFiles(at: given.map(\.path) + projects)) ?? []).dropFirst(given.count)
        widerBuilder = SubjectBuilder(
          index: SourceIndex(given + around.compactMap { try? SourceFile(path: $0) }), setup: builder.setup)
      }
      guard let widerBuilder, widerBuilder.index.files.count > builder.index.files.count else {
        throw refusal
      }
      return try widerBuilder.build(constructions)
    }
  }

  private func words(naming name: String?) -> [String] {
    let options: [(Option, String?)] = [
      (.className, name), (.initializer, arguments[.initializer]), (.setup, arguments[.setup]),
    ]
    return paths.map { $0.hasPrefix("-") ? "./" + $0 : $0 }
      + options.flatMap { option, value in value.map { [option.name, $0] } ?? [] }
  }

  /// For each class, the ways to build it.
  private mutating func constructions() throws -> [[Construction]] {
    var classes = builder.index.recognizers
    guard !classes.isEmpty else {
      let damaged = builder.index.files.lazy.compactMap(\.syntaxError).first.map {
        "; one cannot be parsed: \($0)"
      }
      let places = (paths + [arguments[.setup]].compactMap { $0 }).joined(separator: ", ")
      throw CommandError("no subclass of UIGestureRecognizer was found in \(places)" + (damaged ?? ""))
    }
    if let wanted = arguments[.className] {
      let named = classes.filter { $0.isCalled(wanted) }
      classes =
        named.isEmpty ? [try lookUp(wanted, among: classes, kind: "recognizer class", name: \.name)] : named
    }
    if let expression = arguments[.initializer] {
      let words = expression.split { !$0.isLetter && !$0.isNumber && $0 != "_" }
      let named = words.lazy.compactMap { word in classes.first { $0.name.split(separator: ".").last == word }
      }.first
      guard let recognizer = named ?? (classes.count == 1 ? classes[0] : nil) else {
        throw CommandError("--init names none of the recognizer classes; say which it builds with --class")
      }
      return [[Construction(recognizer, given: expression)]]
    }
    return classes.map { recognizer in
      // Two classes with one name are told apart by their files.
      let suffix = classes.count { $0.name == recognizer.name } > 1 ? " (\(recognizer.file.path))" : ""
      do throws(UnknownArguments) {
        return try recognizer.constructions().map { $0.named($0.name + suffix) }
      } catch {
        let reason = "its initializer needs arguments; fill in --init \(error.template.shellQuoted)"
        skipped.append(SkippedSubject(name: recognizer.name + suffix, reason: reason))
        return []
      }
    }
  }

  /// Makes a report of what `test` gives for each subject, passing over any that dies as it is built.
  func report(seed: UInt64, _ test: (any Playable) throws -> SubjectReport) throws -> Report {
    var report = Report(seed: seed)
    report.skipped = skipped
    let accepted = try AcceptedFindings(near: ".")
    for loaded in subjects where report.subjects.last?.stop != .interrupted {
      let expression = loaded.construction.flatMap { $0.isNoteworthy ? $0.expression : nil }
      do {
        var result = try test(loaded.subject)
        let strict = arguments.has(.strict) ? [Option.strict.name] : []
        result.construction = expression
        result.coverage = result.statements.flatMap {
          loaded.map.coverage(of: $0, className: loaded.construction?.recognizer.name)
        }
        result.replayWords = ([Platform.invocation, Command.replay.name], loaded.arguments + strict)
        if arguments.has(.strict) { result.applyStrictness() }
        result.apply(accepted.entries, notesAbsent: arguments.command.name == Command.fuzz.name)
        report.subjects.append(result)
      } catch ExecutionError.unbuildable(let cause) {
        let reason =
          "it died while it was built\(expression.map { " as " + $0 } ?? ""): \(cause). Construct it with --init."
        report.skipped.append(SkippedSubject(name: loaded.subject.name, reason: reason))
      }
    }
    return report
  }

  /// Leaves only the subject called `name`, if there is one.
  mutating func narrow(to name: String?) {
    if subjects.contains(where: { $0.subject.name == name }) {
      subjects.removeAll { $0.subject.name != name }
    }
  }
}
