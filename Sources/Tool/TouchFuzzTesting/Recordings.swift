import TouchChecks
import TouchFuzzRunner
import TouchFuzzUIKit
import TouchTraces
import TouchTranscripts

/// Plays recorded traces at a subject, and fails the test on each error. `Trace.load` reads them from a file.
///
/// With `expectingRecognized`, a trace that comes out the other way fails it too. With `strict`, so does a warning.
/// `property` is called after each trace.
@MainActor
public func replay<Value>(
  _ traces: [Trace], at subject: Subject<Value>, expectingRecognized: Bool? = nil,
  checks: [Check] = Check.builtIn, strict: Bool = false, file: String = #filePath, line: Int = #line,
  function: String = #function, property: (@MainActor (Run<Value>) throws -> Void)? = nil
) async {
  await TestRun(subject.name, file: file, line: line, function: function).perform { test in
    for trace in traces {
      var validator = TraceValidator()
      for event in trace.events {
        if let fault = validator.accept(event) { throw TestError("a trace is broken: \(fault)") }
      }
    }
    return try test.replay(
      traces.map { SavedFailure(Trial(trace: $0), line: line) }, at: subject, checks: checks, strict: strict,
      expecting: expectingRecognized.map { $0 ? .recognized : .rejected }, property: property)
  }
}

/// Plays the text of a failure's file, under the conditions that it names, and fails the test on each error.
///
/// `touchfuzz convert FAILURE --format swift` writes a call of this. `property` is called after the trace.
@MainActor
public func replay<Value>(
  failure: String, at subject: Subject<Value>, checks: [Check] = Check.builtIn, strict: Bool = false,
  file: String = #filePath, line: Int = #line, function: String = #function,
  property: (@MainActor (Run<Value>) throws -> Void)? = nil
) async {
  await TestRun(subject.name, file: file, line: line, function: function).perform { test in
    var reader = try TraceReader(LineReader(text: failure + "\n", called: "the failure"))
    var saved: [SavedFailure] = []
    while let stored = try reader.next() {
      if var failure = try SavedFailure(stored, lines: reader.lines) {
        failure.line = line
        saved.append(failure)
      }
    }
    return try test.replay(
      saved, at: subject, checks: checks, strict: strict, expecting: nil, property: property)
  }
}

extension TestRun {
  fileprivate func replay<Value>(
    _ traces: [SavedFailure], at subject: Subject<Value>, checks: [Check], strict: Bool,
    expecting expectation: Replay.Expectation?, property: (@MainActor (Run<Value>) throws -> Void)?
  ) throws -> Report<ReplayResult> {
    guard !traces.isEmpty else { throw TestError("there are no traces to play") }
    let own = property.map { property in [expectations.check { try property(expectations.run($0)) }] } ?? []
    var runner = try runner
    runner.isStrict = strict
    // A property is about the very trace that was given, and might rightly fail on a shorter one.
    let report = try runner.replay(
      traces, from: location.filePath, at: SubjectList(subject), checks: checks + own,
      expectation: expectation,
      shrinks: property == nil, saves: true)
    return property == nil ? report : try report.requiringAnExpectation()
  }
}
