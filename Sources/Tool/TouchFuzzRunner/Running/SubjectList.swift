import Foundation
import Instrumentation
import TouchChecks
import TouchSearch
import TouchTraces
import TouchTranscripts

/// The subjects that are ready to be played, and those that are not.
@MainActor
package struct SubjectList {
  package struct Entry {
    package let driver: any Driver
    /// The type whose statements count towards its coverage even if none of them runs.
    package var type: String?
    /// What the subject is to its framework. Nil for a scene that a user wrote.
    package var kind: String?
    /// The expression that constructs it, where a reader should see that.
    package var construction: String?
    /// The words before and after a failure's file in the command that replays it.
    package var replayWords: (before: [String], after: [String])?
    /// Without one, the map that the adapted code points to as it runs is used.
    package var sourceMap: SourceMap?
    /// The statements that its scene leaves out.
    package var leftOut: [Gap] = []
    /// The statements that ran as the subject's code was loaded.
    package var reachedOnLoading: Set<Int> = []

    /// The line of each touch statement that goes untested if it cannot be played.
    package var touchStatements: [Location] = []
    /// The paths of the files that it was compiled from.
    package var files: [String] = []

    /// The same for two versions of its touch code only if that has not changed.
    package var fingerprint: String?

    /// How a test would build it, so that it offers these variations.
    package var script: (([Variation]) -> SubjectScript)?

    package init(_ driver: any Driver) { self.driver = driver }
  }

  package var entries: [Entry]
  package var skipped: [SkippedSubject]
  /// Touch code beside a setup file's subjects. It counts as skipped unless one of them runs a line of its handlers.
  package var undeclared: [(code: SkippedSubject, handlerLines: [String: [ClosedRange<Int>]])] = []
  /// What is wrong with each source file or folder that could not be read or parsed.
  package var unreadable: [String] = []

  package var unaffected: Unaffected?
  /// Those that a setup file declares.
  package var checks: [Check] = []

  package init(_ entries: [Entry] = [], skipped: [SkippedSubject] = []) {
    self.entries = entries
    self.skipped = skipped
  }

  package init(_ driver: any Driver) { self.init([Entry(driver)]) }
}

@MainActor
extension SubjectList.Entry {
  private func map(given reach: Reach?) -> SourceMap? {
    sourceMap ?? reach?.sourceMap.flatMap { try? SourceMap(jsonLine: Data($0.utf8)) }
  }

  /// A gap that no run reached is the subject's if some of its code lies in the same file.
  func gaps(of result: some SubjectResult) -> [GapCount] {
    let files = result.reach.flatMap(coverage)?.files.map(\.path) ?? []
    return result.tallyOfGaps.gaps(in: map(given: result.reach), files: Set(files))
      + leftOut.map { GapCount(gap: $0, isHarmless: true, runs: 0) }
  }

  func coverage(of reach: Reach) -> Coverage? {
    map(given: reach).flatMap {
      Coverage(of: reach.statements, in: $0, type: type, alsoReached: reachedOnLoading)
    }
  }

  func skipped(because reason: String) -> SkippedSubject {
    SkippedSubject(driver.subject, reason: reason, fingerprint: fingerprint, touchStatements: touchStatements)
  }

  func skipped(for death: Death) -> SkippedSubject {
    if death.gap != nil { return skipped(because: "building it reaches a gap: \(death)\n" + Gap.advice) }
    let way = construction.map { " as " + $0 } ?? ""
    let advice = type == nil ? "" : ". Construct it with --init."
    return skipped(because: "it died while it was built\(way): \(death)" + advice)
  }
}
