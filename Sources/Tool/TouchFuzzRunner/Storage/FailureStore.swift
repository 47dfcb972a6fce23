import HostSystem
import TouchChecks
import TouchSearch
import TouchTraces
import TouchTranscripts

/// One subject's folder of failure files.
///
/// A file that cannot be written never stops a search, since the finding can still be shown. The error is kept.
@MainActor
package final class FailureStore {
  /// The first write that failed.
  package private(set) var writeError: FileError?

  private let subject: SubjectID
  private let settings: [Setting]
  private let folder: ContentFolder

  private let script: (([Variation]) -> SubjectScript)?

  package init(out: String, for driver: any Driver, script: (([Variation]) -> SubjectScript)? = nil) {
    self.script = script
    subject = driver.subject
    settings = driver.profile.settings
    folder = ContentFolder(out: out, "failures", subject.description)
  }

  /// The shrunk ones first and then the shortest, so that of merged folders the best file for a fault is shown.
  /// Of two that are equal in that, the one that says more of its finding comes first.
  func load() -> (values: [(file: String, value: SavedFailure)], damage: [TraceError]) {
    let (saved, damage) = folder.read { file throws(TraceError) in try SavedFailure(file: file) }
    func rank(_ failure: SavedFailure) -> (Int, Int, Int) {
      (failure.isShrunk ? 0 : 1, failure.trial.trace.events.count, failure.header?.type == nil ? 1 : 0)
    }
    return (saved.sorted { rank($0.value) < rank($1.value) }, damage)
  }

  /// Returns the file's path, or nil if it could not be written.
  package func save(_ failure: Failure) -> String? {
    save(
      failure.trial, header: SavedFailure.Header(failure.finding, isShrunk: failure.isShrunk),
      pair: failure.finding.pair)
  }

  func save(_ trial: Trial, header: SavedFailure.Header, pair: Pair?) -> String? {
    var saved = SavedFailure(trial, header: header)
    saved.header?.subject = subject.description
    saved.header?.test = script?(trial.conditions.variations)
    // Each setting is spelled out, so that the file means the same if a default changes.
    for setting in settings { saved.trial.conditions.settings[setting.id] = trial.conditions[setting] }
    do {
      return try folder.save(saved.jsonLines(pair: pair), as: header.check.rawValue)
    } catch {
      writeError = writeError ?? error
      return nil
    }
  }

  /// Whether a file is as a store wrote it.
  nonisolated package static func wrote(_ file: String) -> Bool { ContentFolder.wrote(file) }

  func remove(_ file: String) { folder.remove(file) }
}
