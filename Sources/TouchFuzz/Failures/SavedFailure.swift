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

  /// A plain trace, from `line` of some file.
  package init(_ trace: Trace, line: Int) {
    (trial, self.line, isShrunk) = (Trial(trace: trace), line, false)
  }

  /// Nil for one of a relation's runs. Those are there for people and other tools; replay derives them again.
  package init?(_ stored: StoredTrace, lines: LineReader) throws(TraceError) {
    self.init(stored.trace, line: stored.line)
    let header: Header?
    do {
      header = try stored.header.map { text throws(TraceError) in try lines.decode(Header.self, from: text) }
    } catch {
      throw TraceError(file: error.file, line: stored.line, cause: error.cause)
    }
    guard header?.related == nil || stored.line == 1 else { return nil }
    guard let failure = header?.failure else { return }
    (check, subject, function, severity) = (
      failure.check, failure.subject, failure.function, failure.severity
    )
    isShrunk = failure.shrunk ?? false
    trial.conditions.touchOrder = failure.touchOrder ?? 0
    trial.conditions.recognizerOrder = failure.recognizerOrder ?? 0
    trial.conditions.changesUnaided = failure.changesUnaided ?? true
    trial.conditions.readsPossibleInReset = failure.readsPossibleInReset ?? false
    trial.conditions.viewFollowsFinger = failure.viewFollowsFinger ?? false
  }

  /// Whether it was saved for this very fault, as an error, and so showed under both values of each setting.
  func wasError(_ finding: Finding) -> Bool {
    (check, function, severity) == (finding.check, finding.function, Severity.error.rawValue)
  }

  /// The first trace of a file that TouchFuzz saved. One that needs mending has been damaged.
  package init(file: String) throws(TraceError) {
    var reader = try TraceReader(file: file)
    guard let stored = try reader.next(), let failure = try SavedFailure(stored, lines: reader.lines),
      reader.warnings.isEmpty
    else {
      throw TraceError(file: file, line: reader.lines.lineNumber, cause: "the trace is not whole")
    }
    self = failure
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
