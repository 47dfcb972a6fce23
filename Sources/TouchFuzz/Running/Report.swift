/// All that came of fuzzing. Every kind of output is a function of it.
package struct Report: Sendable {
  package var seed: UInt64
  package var subjects: [SubjectReport] = []
  package var skipped: [SkippedSubject] = []
  /// The part of the runs that were played, if not all.
  package var shard: Shard?
  /// Those whose receipts were found.
  package var shardedSearches: [ShardedSearch] = []

  package init(seed: UInt64) { self.seed = seed }

  package var wasInterrupted: Bool { subjects.contains { $0.stop == .interrupted } }

  /// Whether there is an error, or in a diff, a change.
  package var hasErrors: Bool { subjects.contains { $0.count(.error) > 0 || $0.changes?.isEmpty == false } }
}

/// A recognizer that could not be built, and so was not tested.
package struct SkippedSubject: Sendable {
  package var name: String
  package var reason: String

  package init(name: String, reason: String) { (self.name, self.reason) = (name, reason) }
}

package struct SubjectReport: Sendable {
  package var name: String
  package var runs: Int = 0
  package var events: Int = 0
  package var recognized: Int = 0
  package var failures: [Failure] = []
  package var accepted: [(failure: Failure, acceptance: AcceptedFinding)] = []
  package var rates: [Rate] = []
  package var tally: Tally = Tally()
  /// Only a diff has them.
  package var changes: Changes?
  /// What a replay of one trace did, if it found nothing.
  package var played: Failure?
  /// The ids of the checks that ran.
  package var checks: [String] = []
  /// All that any run met.
  package var evidence: Evidence = []
  /// The numbers of the marked statements that ran, and what those come to in the source.
  package var statements: Set<Int>?
  package var coverage: Coverage?
  /// How many scenarios a guided search started from, and how many it left.
  package var corpus: (resumed: Int, kept: Int)?
  package var stop: StopReason = .finished
  /// What a reader should know before trusting the result.
  package var notes: [String] = []
  /// The expression that constructed it, where that is more than a target and an action.
  package var construction: String?
  /// The words before and after a failure's file in the command that replays it.
  package var replayWords: (before: [String], after: [String])?

  package init(name: String) { self.name = name }

  /// For a recognizer that only one of two versions has.
  package init(name: String, presence: Changes.Presence) {
    (self.name, changes) = (name, Changes(presence: presence))
  }

  /// The failures, or the examples of a diff.
  package var shown: [Failure] { changes?.examples.map(\.failure) ?? failures }

  mutating func add(_ run: RunSummary) {
    runs += 1
    events += run.events
    tally.add(run)
    evidence.formUnion(run.evidence)
    recognized += run.evidence.contains(.recognition) ? 1 : 0
  }

  package func count(_ severity: Severity) -> Int { failures.count { $0.finding.severity == severity } }

  /// Makes every warning an error, but for those that did not repeat.
  package mutating func applyStrictness() {
    for index in failures.indices where !failures[index].isFlaky { failures[index].finding.severity = .error }
  }
}

package enum StopReason: String, Sendable {
  case finished
  case tooManyCrashes = "too-many-crashes"
  case tooManyHangs = "too-many-hangs"
  case propertyFailed = "property-failed"
  case interrupted
}
