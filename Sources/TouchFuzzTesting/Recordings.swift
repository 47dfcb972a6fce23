import Testing

/// Plays recorded traces at a subject, and fails the test on each error. `Trace.load` reads them from a file.
///
/// With `expectingRecognized`, a trace that comes out the other way fails it too.
@MainActor
public func replay<Value>(
  _ traces: [Trace], at subject: Subject<Value>, expectingRecognized: Bool? = nil,
  checks: [Check] = Check.builtIn,
  file: String = #filePath, line: Int = #line, function: String = #function
) async {
  await TestRun(subject.name, at: SourceLocation(file: file, line: line), function: function).perform {
    test in
    guard let first = traces.first else { throw TestError("there are no traces to play") }
    for trace in traces {
      var validator = TraceValidator()
      if let fault = trace.events.lazy.compactMap({ validator.accept($0) }).first {
        throw TestError("a trace is broken: \(fault)")
      }
    }
    let experiment = Experiment(subject: subject, seed: 0, device: first.device, gestures: [], checks: checks)
    let replay = Replay(
      experiment, executor: test.pool(for: experiment),
      expectation: expectingRecognized.map { $0 ? .recognized : .rejected })
    return try replay.run(traces.map { SavedFailure($0, line: line) }, from: file, shrinkingInto: test.store)
  }
}
