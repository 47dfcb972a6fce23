import TouchChecks
import TouchSearch
import TouchTraces
import TouchTranscripts

/// A trace as a file has it. A failure's file also says what it shows, and under which conditions.
package struct SavedFailure {
  /// Owns the keys of the header's `failure`. The keys of the trial's conditions lie beside them.
  package struct Header: Codable {
    package var check: CheckID
    package var subject: String?
    package var function: String?
    /// The first release wrote neither the type nor the trap.
    package var type: String?
    package var trap: String?
    package var test: SubjectScript?
    package var message: String?
    package var severity: String?
    var shrunk: Bool?

    var culprit: Culprit? {
      guard let type, let function else { return nil }
      return Culprit(type: type, function: function, trap: trap)
    }
  }

  /// The keys that a failure adds to a trace's header.
  private struct Extra<Failure: Codable>: Codable {
    var failure: Failure?
    /// The title of one run of a relation.
    var related: String?
  }

  private struct HeaderAndConditions: Codable {
    let header: Header
    var conditions: Conditions

    init(_ header: Header, _ conditions: Conditions) {
      self.header = header
      self.conditions = conditions
    }

    init(from decoder: any Decoder) throws {
      header = try Header(from: decoder)
      conditions = try Conditions(from: decoder)
      // Every other key that is true or false names a setting.
      conditions.settings[Setting.ID("shrunk")] = nil
    }

    func encode(to encoder: any Encoder) throws {
      try header.encode(to: encoder)
      try conditions.encode(to: encoder)
    }
  }

  package var trial: Trial
  /// Nil for a plain trace.
  package var header: Header?
  /// Where it starts in its file.
  package var line: Int

  var isShrunk: Bool { header?.shrunk ?? false }

  package init(_ trial: Trial, header: Header? = nil, line: Int = 1) {
    self.trial = trial
    self.header = header
    self.line = line
  }

  /// Nil for one of a relation's runs. Those are there for people and other tools; replay derives them again.
  package init?(_ stored: StoredTrace, lines: LineReader) throws(TraceError) {
    self.init(Trial(trace: stored.trace), line: stored.line)
    guard let text = stored.header else { return }
    let extra: Extra<HeaderAndConditions>
    do {
      extra = try lines.decode(Extra.self, from: text)
    } catch {
      throw TraceError(file: error.file, line: stored.line, cause: error.cause)
    }
    if extra.related != nil, stored.line > 1 { return nil }
    header = extra.failure?.header
    trial.conditions = extra.failure?.conditions ?? Conditions()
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

  /// Whether it was saved for this very fault, as an error, and so showed under both values of each setting.
  func wasError(_ finding: Finding) -> Bool {
    header?.check == finding.check && header?.function == finding.culprit.function
      && header?.severity == Severity.error.rawValue
  }

  /// The text of its file. The other runs of `pair` follow the trial's own trace.
  package func jsonLines(pair: Pair?) -> String {
    let own = trial.trace.jsonLines(
      extra: Extra(failure: header.map { HeaderAndConditions($0, trial.conditions) }))
    let others = (pair?.sides ?? []).filter { $0.trial.trace != trial.trace }
    return own + others.map { $0.trial.trace.jsonLines(extra: Extra<Header>(related: $0.title)) }.joined()
  }
}

/// How a test builds a subject, so that a failure's file is all that is needed to write one.
package struct SubjectScript: Codable, Sendable {
  /// What the test imports the source as, unless a package of tests has another name for it.
  package let module: String
  /// A statement that declares `subject`.
  package let declaration: String
  /// The classes that it uses.
  package let helpers: [String]

  package init(module: String, declaration: String, helpers: [String] = []) {
    self.module = module
    self.declaration = declaration
    self.helpers = helpers
  }
}

extension SavedFailure.Header {
  init(_ finding: Finding, isShrunk: Bool) {
    self.init(
      check: finding.check, function: finding.culprit.function, type: finding.culprit.type,
      trap: finding.culprit.trap, message: finding.message, severity: finding.severity.rawValue,
      shrunk: isShrunk)
  }
}
