import SourceAdapter
import TouchFuzz
import TouchFuzzReports
import TouchFuzzUIKit

/// A subject that is compiled and ready to play.
struct LoadedSubject {
  let subject: any Playable
  /// The expression that builds it, where a reader should see that.
  let construction: String?
  /// The arguments that name it again, for a replay command.
  let arguments: [String]
}

/// Turns the SUBJECT of a command line into subjects: finds the recognizers, adapts, compiles and loads them.
@MainActor
struct SubjectLoader {
  private(set) var subjects: [LoadedSubject] = []
  private(set) var skipped: [SkippedSubject] = []

  init(paths: [String], _ arguments: Arguments) throws {
    let files = try swiftFiles(at: paths).map { SourceFile(path: $0, text: try SourceFile.text(atPath: $0)) }
    let index = SourceIndex(files)
    let constructions = try constructions(in: index, paths: paths, arguments)
    guard !constructions.isEmpty else { return }

    let adapter = Adapter(index)
    let sources = files.enumerated().map {
      adapter.text(of: $1, glue: constructions.glue(for: $1, number: $0))
    }
    let library: String
    do {
      library = try Compiler().library(of: sources + [[Construction].entryPoint(files: files.count)])
    } catch let refusal as Compiler.Refusal {
      let explanation = CompileErrors(refusal.output).explanation(
        files: files, droppedImports: adapter.droppedImports)
      throw CommandError("the subject does not compile\n" + explanation)
    }
    let entries = try Platform.load(library: library, entry: [Construction].entrySymbol)
    subjects = zip(entries.compactMap { $0 as? _Construction }, constructions).map { entry, construction in
      var words = paths.map { $0.hasPrefix("-") ? "./" + $0 : $0 }
      if index.recognizers.count > 1 { words += [Option.className.name, construction.recognizer.name] }
      if let given = arguments[.initializer] { words += [Option.initializer.name, given] }
      return LoadedSubject(
        subject: Subject(entry), construction: construction.isNoteworthy ? construction.expression : nil,
        arguments: words)
    }
  }

  private mutating func constructions(in index: SourceIndex, paths: [String], _ arguments: Arguments) throws
    -> [Construction]
  {
    var classes = index.recognizers
    guard !classes.isEmpty else {
      throw CommandError("no subclass of UIGestureRecognizer was found in \(paths.joined(separator: ", "))")
    }
    if let wanted = arguments[.className] {
      let named = classes.filter { $0.name == wanted || $0.name.hasSuffix("." + wanted) }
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
      return [Construction(recognizer, given: expression)]
    }
    return classes.flatMap { recognizer in
      do throws(UnknownArguments) {
        return try recognizer.constructions()
      } catch {
        let reason = "its initializer needs arguments; fill in --init \(error.template.shellQuoted)"
        skipped.append(SkippedSubject(name: recognizer.name, reason: reason))
        return []
      }
    }
  }
}
