import Instrumentation

extension SourceMap {
  /// `compiled` holds what was kept of `whole`, and `marked` its statements.
  init(_ marked: [MarkedStatement], compiled: SourceIndex, whole: SourceIndex, setupPaths: Set<String>) {
    self.init()
    let lines = Set(marked.map { "\($0.path):\($0.line)" })
    let names = Set(compiled.classes.map { $0.file.path + ":" + $0.name })
    let uncompiled = whole.holders.filter { names.contains($0.file.path + ":" + $0.name) }
      .flatMap(\.statements).filter { !lines.contains("\($0.path):\($0.line)") }
    files = Set((marked + uncompiled).map(\.path)).sorted()
    let numbers = Dictionary(uniqueKeysWithValues: zip(files, 0...))
    func statement(_ marked: MarkedStatement) -> Statement {
      Statement(
        file: numbers[marked.path] ?? 0, line: marked.line, owner: marked.owner,
        isTouchCode: whole.isTouchCode(marked))
    }
    statements = marked.map(statement)
    leftOut = uncompiled.map(statement)
    setupFiles = setupPaths.compactMap { numbers[$0] }.sorted()
  }
}
