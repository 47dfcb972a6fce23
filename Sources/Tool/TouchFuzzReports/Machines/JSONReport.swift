import TouchFuzzRunner
import TouchTraces

// This file owns the keys of `--json`. Keys may be added, and never renamed or taken away. Every command writes
// every key, with null or an empty list for those that it has nothing for.

extension Report where Result: Presentable {
  /// One line, with its line break.
  package var json: String {
    let subjects = subjects.map(EncodedSubject.init)
    return EncodedReport(
      seed: seed ?? 0, complete: isComplete, changed: subjects.contains(where: \.changed), subjects: subjects,
      shard: shard?.description,
      shardedSearches: shardedSearches.map {
        EncodedShardedSearch(seed: $0.seed, shards: $0.count, missing: $0.missing)
      },
      skipped: untested.map(EncodedSkipped.init), problems: problems,
      touchStatements: touchReach?.statements, touchReached: touchReach?.reached, minReached: floor
    ).jsonLine
  }
}

private struct EncodedReport: Encodable {
  let format: Int = 1
  let seed: UInt64
  let complete: Bool
  let changed: Bool
  let subjects: [EncodedSubject]
  @Nullable var shard: String?
  let shardedSearches: [EncodedShardedSearch]
  let skipped: [EncodedSkipped]
  let problems: [String]
  @Nullable var touchStatements: Int?
  @Nullable var touchReached: Int?
  let minReached: Int
}

private struct EncodedShardedSearch: Encodable {
  let seed: UInt64
  let shards: Int
  let missing: [Int]
}

struct EncodedSkipped: Encodable {
  let name: String
  let reason: String

  init(_ skipped: SkippedSubject) {
    name = skipped.subject.description
    reason = skipped.reason
  }
}

package struct EncodedSubject: Encodable {
  private struct Accepted: Encodable {
    let reason: String
    let finding: EncodedFinding
  }

  private let name: String
  private let kind: String
  private let tested: Bool
  private let partlyTested: Bool
  private let runs: Int
  private let events: Int
  private let recognized: Int
  private let stopped: String
  private let notes: [String]
  private let accepted: [Accepted]
  private let spoilt: Int
  private let gaps: [EncodedGap]
  @Nullable private var construction: String?
  @Nullable private var coverage: EncodedCoverage?
  var findings: [EncodedFinding]
  var gestures: [EncodedGesture]
  @Nullable var corpus: SearchResult.CorpusSize?
  var situations: Int = 1
  var rates: [EncodedRate] = []
  var changed: Bool = false
  @Nullable var presence: String?
  var changes: [EncodedChange] = []
  var unreachedChanges: [String] = []
  var timeline: [EncodedMoment] = []

  init(_ report: SubjectReport<some Presentable>) {
    func encoded(_ exhibit: Exhibit) -> EncodedFinding {
      EncodedFinding(exhibit, replay: report.replayCommand(for: exhibit))
    }
    let result = report.result
    name = report.subject.description
    kind = report.kind
    tested = report.shortfall == nil
    partlyTested = report.isPartlyTested
    runs = result.tally.runs
    events = result.tally.events
    recognized = result.tally.recognized
    spoilt = result.tallyOfGaps.spoilt
    gaps = report.gaps.map(EncodedGap.init)
    stopped = result.stop.rawValue
    notes = (result.shortfall.map { [$0.text] } ?? []) + result.notes.map(\.text)
    accepted = report.accepted.map { Accepted(reason: $1.reason, finding: encoded(Exhibit($0))) }
    findings = result.exhibits.map(encoded)
    gestures = result.tally.gestures.map {
      EncodedGesture(gesture: $0, runs: $1.total.runs, recognized: $1.total.recognized)
    }
    construction = report.construction
    coverage = report.coverage.map(EncodedCoverage.init)
    result.encode(into: &self)
  }
}

struct EncodedFinding: Encodable {
  let check: String
  let severity: String
  let message: String
  let advice: String
  let events: Int
  let type: String
  let function: String
  let flaky: Bool
  let situation: [String]
  let appCalls: [String]
  let slight: Bool
  @Nullable var toSeeIt: String?
  @Nullable var trap: String?
  @Nullable var location: String?
  @Nullable var trace: String?
  @Nullable var foundAfter: Int?
  @Nullable var output: String?
  @Nullable var replay: String?

  init(_ exhibit: Exhibit, replay: String?) {
    check = exhibit.title
    severity = exhibit.severity.rawValue
    message = exhibit.message
    advice = exhibit.advice
    events = exhibit.trial.trace.events.count
    type = exhibit.culprit.type
    function = exhibit.culprit.function
    flaky = exhibit.isFlaky
    situation = exhibit.trial.conditions.situation.lines
    appCalls = exhibit.trial.conditions.appCalls.map(\.call.swift)
    slight = exhibit.isSlight
    toSeeIt = exhibit.recipe
    trap = exhibit.culprit.trap
    location = exhibit.location?.description
    trace = exhibit.file
    foundAfter = exhibit.foundAfter
    output = exhibit.lastOutput
    self.replay = replay
  }
}

private struct EncodedCoverage: Encodable {
  struct Line: Encodable {
    let file: String
    let line: Int
    let partly: Bool
  }

  let statements: Int
  let reached: Int
  let touchStatements: Int
  let touchReached: Int
  let missed: [Line]

  init(_ coverage: Coverage) {
    statements = coverage.statements
    reached = coverage.reached
    touchStatements = coverage.touchStatements
    touchReached = coverage.touchReached
    missed = coverage.files.flatMap { file in
      file.lines.filter(\.isMissed).map { Line(file: file.path, line: $0.number, partly: $0.isPartial) }
    }
  }
}

struct EncodedRate: Encodable {
  let gesture: String
  let runs: Int
  let recognized: Int
  let rate: Double
  let low: Double
  let high: Double
  let confidence: Double
  @Nullable var remark: String?

  init(_ measured: Rate) {
    gesture = measured.gesture
    runs = measured.runs
    recognized = measured.recognized
    rate = measured.share
    low = measured.interval.lowerBound
    high = measured.interval.upperBound
    confidence = measured.confidence
    remark = measured.remark
  }
}

struct EncodedGesture: Encodable {
  let gesture: String
  let runs: Int
  let recognized: Int
  // Only a diff has the rest.
  var changed: Int?
  var lost: Int?
  var gained: Int?
  var medianDelay: Double?
  var summary: [String]?
}

extension EncodedGesture {
  init(_ row: DiffResult.Row) {
    self.init(
      gesture: row.group.name, runs: row.runs.count, recognized: row.runs.count(where: \.isRecognized),
      changed: row.changed, lost: row.lost, gained: row.gained, medianDelay: row.delays.quantile(0.5),
      summary: row.sentences)
  }
}

struct EncodedChange: Encodable {
  let kind: String
  let about: String
  let example: EncodedFinding
  @Nullable var boundary: EncodedBoundary?
}

struct EncodedBoundary: Encodable {
  let measure: String
  let old: Double
  let new: Double
}
