import HostSystem
import SourceAdapter

/// Which touch code some changed files reach. It goes by whole files, so it errs towards testing.
struct Changes {
  /// By their real paths.
  private let files: Set<String>
  /// It has the changed files too, so that a helper outside the named paths is seen.
  private let pipeline: Pipeline
  /// Nothing tells what used a file that has gone.
  private let hasDeletion: Bool

  init(_ files: Set<String>, in search: Pipeline) {
    self.files = files
    let swiftFiles = files.filter { $0.hasSuffix(".swift") }
    hasDeletion = !swiftFiles.union(files.filter(\.namesNib)).allSatisfy(fileExists)
    let others = swiftFiles.subtracting(search.index.files.map(\.path.realPath)).sorted()
    pipeline = search.adding(others.compactMap { try? SourceFile(path: $0) }.filter { !$0.isTest })
  }

  /// With nil, whether they reach what the setup file declares.
  func reach(_ sourceClass: SourceClass?) -> Bool {
    guard !files.isEmpty else { return false }
    return hasDeletion
      || pipeline.paths(reachedFrom: sourceClass).contains { files.contains($0.realPath) }
  }

  func reach(_ code: UntestableCode) -> Bool {
    code.handlerLines.isEmpty
      ? files.contains { (try? SourceFile.text(atPath: $0))?.contains(code.name) == true }
      : code.handlerLines.keys.contains { files.contains($0.realPath) }
  }
}
