import TouchTraces

/// One subject's folder of failure files.
package struct FailureStore {
  private let subject: String
  private let folder: ContentFolder

  package init(out: String, subject: String) {
    self.subject = subject
    folder = ContentFolder(out: out, "failures", subject)
  }

  /// The shrunk ones first and then the shortest, so that of merged folders the best file for a fault is shown.
  func load() -> (values: [(file: String, value: SavedFailure)], damage: [TraceError]) {
    let (saved, damage) = folder.read { file throws(TraceError) in try SavedFailure(file: file) }
    func key(_ failure: SavedFailure) -> (Int, Int) {
      (failure.isShrunk ? 0 : 1, failure.trial.trace.events.count)
    }
    return (saved.sorted { key($0.value) < key($1.value) }, damage)
  }

  /// Returns the file's path.
  package func save(_ failure: Failure) throws(FileError) -> String {
    try folder.save(failure.jsonLines(subject: subject), as: failure.finding.check)
  }

  package static func wrote(_ file: String) -> Bool { ContentFolder.wrote(file) }

  package func remove(_ file: String) { folder.remove(file) }
}
