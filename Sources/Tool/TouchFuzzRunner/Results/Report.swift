import HostSystem
import TouchChecks
import TouchSearch
import TouchTraces
import TouchTranscripts

/// All that came of a command or a test. Every kind of output is a function of it.
package struct Report<Result: SubjectResult>: Sendable {
  /// Nil if nothing was drawn.
  package var seed: UInt64?
  /// Those that were played, whether or not that really tested them.
  package var subjects: [SubjectReport<Result>] = []
  /// Those that were never played.
  package var skipped: [SkippedSubject] = []
  /// What is wrong with each source file or folder that could not be read or parsed. Any may hide a subject.
  package var unreadable: [String] = []
  /// The part of the runs that were played, if not all.
  package var shard: Shard?
  /// The sharded searches whose receipts were found.
  package var shardedSearches: [ShardedSearch] = []
  package var damagedReceipts: [TraceError] = []
  /// What could not be saved on the way.
  package var writeErrors: [FileError] = []
  /// In a diff, whether some touch code changed and could not be compared.
  package var isIncomparable: Bool = false
  /// Whether all touch code has to be tested for a pass.
  package var isStrict: Bool = false
  /// Nil unless it is the report of a search.
  package var touchReach: TouchReach?
  /// The percentage of that which a pass takes.
  package var floor: Int = 0
  package var wasInterrupted: Bool = false
  package var unaffected: Unaffected?

  package init(seed: UInt64?) { self.seed = seed }

  package var tested: [SubjectReport<Result>] { subjects.filter { $0.shortfall == nil } }
  package var untestedCount: Int { subjects.count - tested.count + skipped.count }
  /// They are among the `tested`.
  package var partlyTested: [SubjectReport<Result>] { subjects.filter(\.isPartlyTested) }
  package var hasObjection: Bool { subjects.contains(where: \.result.isObjectionable) }

  package var isBelowFloor: Bool { touchReach.map { $0.percent < floor } == true }

  /// Whether everything that was asked for was tested, to its end.
  package var isComplete: Bool {
    untestedCount == 0 && partlyTested.isEmpty && (!subjects.isEmpty || hadNothingToDo) && !wasInterrupted
      && !hasBlindSpot
  }

  /// Whether only changed code was to be tested, and no touch code has changed.
  package var hadNothingToDo: Bool { unaffected != nil && subjects.isEmpty && skipped.isEmpty }

  /// Whether something is missing that could hide any error at all.
  package var hasBlindSpot: Bool {
    !unreadable.isEmpty || !damagedReceipts.isEmpty || isIncomparable || isBelowFloor
      || shardedSearches.contains { !$0.missing.isEmpty }
  }
}

/// The touch code that was left out because no change reaches it.
package struct Unaffected: Sendable {
  /// The commit that the changes are counted from, as the user named it.
  package let reference: String
  package let count: Int

  package init(reference: String, count: Int) {
    self.reference = reference
    self.count = count
  }
}

/// What one command finds out about one subject.
package protocol SubjectResult: Sendable {
  var tally: Tally { get }
  /// The runs among which spoilt ones are counted.
  var tallyOfGaps: Tally { get }
  /// The checks that judged the runs.
  var checks: [CheckID] { get }
  var failures: [Failure] { get set }
  var notes: [Note] { get set }
  var stop: StopReason { get }
  /// Nil unless the statements that ran were tracked.
  var reach: Reach? { get }
  /// Whether it calls for the exit status of an error.
  var isObjectionable: Bool { get }
  /// Why the runs prove nothing, if they do not.
  var shortfall: Shortfall? { get }
}

extension SubjectResult {
  package var tallyOfGaps: Tally { tally }
  package var stop: StopReason { .finished }
  package var reach: Reach? { nil }
  package var isObjectionable: Bool { failures.count(.error) > 0 }
  package var shortfall: Shortfall? { tally.shortfallOfTouches }
}

/// A subject's result, with what the runner adds to it.
package struct SubjectReport<Result: SubjectResult>: Sendable {
  package let subject: SubjectID
  /// What the subject is to its framework, such as `recognizer` or `view`.
  package var kind: String = "scene"
  package var result: Result
  package var accepted: [(failure: Failure, acceptance: Acceptance)] = []
  package var coverage: Coverage?
  /// Whether its runs were meant to reach all of its touch code. Those of a single gesture's property are not.
  package var aimsAtAllCode: Bool = false
  package var gaps: [GapCount] = []
  /// The expression that constructed it, where a reader should see that.
  package var construction: String?
  /// The words before and after a failure's file in the command that replays it.
  package var replayWords: (before: [String], after: [String])?

  package init(_ subject: SubjectID, _ result: Result) {
    self.subject = subject
    self.result = result
  }

  /// Nil if the subject was really tested. One that has an error was.
  package var shortfall: Shortfall? {
    if result.isObjectionable { return nil }
    return result.stop == .interrupted ? .interrupted : result.shortfall
  }
}

extension SubjectReport {
  /// Percentages of its touch statements and of its runs.
  private static var leastReached: Int { 60 }
  private static var mostSpoilt: Int { 10 }

  package var isPartlyTested: Bool { shortfall == nil && (hasLittleReached || isOftenSpoilt) }

  private var hasLittleReached: Bool {
    aimsAtAllCode && coverage.map { 100 * $0.touchReached < Self.leastReached * $0.touchStatements } == true
  }

  package var isOftenSpoilt: Bool {
    100 * result.tallyOfGaps.spoilt > Self.mostSpoilt * result.tallyOfGaps.runs
  }
}

/// Something that handles touches, and was never played.
package struct SkippedSubject: Sendable {
  package var subject: SubjectID
  /// Its first line says it all in short.
  package var reason: String
  /// The same for two versions of its touch code only if that has not changed.
  package var fingerprint: String?
  /// The line of each. They count as not reached.
  package var touchStatements: [Location]

  package init(
    _ subject: SubjectID, reason: String, fingerprint: String? = nil, touchStatements: [Location] = []
  ) {
    self.touchStatements = touchStatements
    self.subject = subject
    self.reason = reason
    self.fingerprint = fingerprint
  }
}
