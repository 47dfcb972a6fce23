import Foundation
import SourceAdapter

/// What the build plugin runs: `--adapt SOURCE OUTPUT`, `--user FILE` and `--stubs FILE`, each any number of times.
///
/// Of the sources, only what the users and the stubs reach is kept.
@main
enum Main {
  static func main() {
    do {
      try run(CommandLine.arguments.dropFirst())
    } catch {
      try? FileHandle.standardError.write(contentsOf: Data("error: \(error)\n".utf8))
      exit(1)
    }
  }

  private static func run(_ arguments: ArraySlice<String>) throws {
    var (rest, outputs) = (arguments, [(source: SourceFile, path: String)]())
    var (users, stubs) = ([String](), [SourceFile]())
    while let flag = rest.popFirst(), let path = rest.popFirst() {
      switch flag {
      case "--user": users.append(try SourceFile.text(atPath: path))
      case "--stubs": stubs.append(try SourceFile(path: path))
      default: outputs.append((try SourceFile(path: path), rest.popFirst() ?? ""))
      }
    }
    let slice = Slice(SourceIndex(stubs + outputs.map(\.source)))
    for file in stubs { slice.keepAll(of: file) }
    for code in users { slice.keepWhatIsMentioned(in: code) }
    let kept = slice.files()
    let adapter = Adapter(SourceIndex(kept))
    for (source, path) in outputs {
      let text = kept.first { $0.path == source.path }.map { adapter.text(of: $0) } ?? ""
      // A file that is left as it was is not compiled again.
      if (try? String(contentsOfFile: path, encoding: .utf8)) != text {
        try text.write(toFile: path, atomically: true, encoding: .utf8)
      }
    }
  }
}
