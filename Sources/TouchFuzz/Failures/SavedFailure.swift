import TouchTraces

/// A trace file, with the conditions to play it under if it is a failure file.
package struct SavedFailure {
  package var trial: Trial
  /// Nil for a plain trace.
  package var check: String?
  package var subject: String?
  package var function: String?
  package var isShrunk: Bool
  private var severity: String?
  /// Of its header.
  package var line: Int

  private struct Header: Decodable {
    var failure: EncodedFailure?
    var related: String?
  }

  /// Owns the keys of the header's `failure`.
  private struct EncodedFailure: Decodable {
    var check: String
    var subject: String?
    var function: String?
    var severity: String?
    var viewFollowsFinger: Bool?
    var shrunk: Bool?
    var touchOrder: Int?
    var recognizerOrder: Int?
    var changesUnaided: Bool?
    var readsPossibleInReset: Bool?
  }

  private init(_ stored: StoredTrace<Header>) {
    let failure = stored.extra.failure
    trial = Trial(trace: stored.trace)
    (function, severity) = (failure?.function, failure?.severity)
    trial.conditions.viewFollowsFinger = failure?.viewFollowsFinger ?? false
    trial.conditions.touchOrder = failure?.touchOrder ?? 0
    trial.conditions.recognizerOrder = failure?.recognizerOrder ?? 0
    trial.conditions.changesUnaided = failure?.changesUnaided ?? true
    trial.conditions.readsPossibleInReset = failure?.readsPossibleInReset ?? false
    (check, subject, isShrunk, line) = (
      failure?.check, failure?.subject, failure?.shrunk ?? false, stored.line
    )
  }

  /// Whether it was saved for this very fault, as an error, and so showed under both values of each setting.
  func wasError(_ finding: Finding) -> Bool {
    (check, function, severity) == (finding.check, finding.function, Severity.error.rawValue)
  }

  /// The first trace of `file`.
  package init(file: String) throws(TraceError) { self = try Self.all(in: file)[0] }

  /// Never empty.
  package static func all(in file: String) throws(TraceError) -> [SavedFailure] {
    var reader = try JSONLinesReader<Header>(file: file)
    var failures: [SavedFailure] = []
    while let stored = try reader.next() {
      // A relation's runs are there for people and other tools. Replay derives them again.
      if stored.extra.related == nil || failures.isEmpty { failures.append(SavedFailure(stored)) }
    }
    return failures
  }
}

extension Failure {
  /// The text of its file.
  func jsonLines(subject: String) -> String {
    let conditions = trial.conditions
    let fields = JSON.fields([
      "subject": .string(subject), "check": .string(finding.check), "function": .string(finding.function),
      "message": .string(finding.message), "severity": .string(finding.severity.rawValue),
      "shrunk": .bool(isShrunk), "viewFollowsFinger": .bool(conditions.viewFollowsFinger),
      "touchOrder": .integer(conditions.touchOrder), "recognizerOrder": .integer(conditions.recognizerOrder),
      "changesUnaided": .bool(conditions.changesUnaided),
      "readsPossibleInReset": .bool(conditions.readsPossibleInReset),
    ])
    let related = finding.pair?.sides.filter { $0.trial.trace != trial.trace }.map {
      $0.trial.trace.jsonLines(extra: [("related", .string($0.title))])
    }
    return trial.trace.jsonLines(extra: [("failure", fields)]) + (related ?? []).joined()
  }
}
