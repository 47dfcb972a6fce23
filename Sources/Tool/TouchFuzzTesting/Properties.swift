import Testing
import TouchFuzzReports
import TouchFuzzRunner
import TouchSearch

/// Plays hostile traces at a subject, and fails the test on each error, shrunk.
///
/// - Parameters:
///   - subject: What is tested. It is built afresh for each run.
///   - gestures: What the traces are made of. By default, every kind.
///   - device: The screen that reports the touches.
///   - checks: The built-in checks, and any of your own.
///   - known: Findings that do not fail the test. Swift Testing takes them as traits too.
///   - runs: How many traces to play.
///   - time: Seconds. In place of `runs`, search for this long, guided by the code that runs reach.
///   - strict: Whether warnings fail the test too, and so does a subject that is only partly tested.
///   - minReached: The test fails if less than this percentage of the subject's touch statements is reached.
///   - file: The caller's file. Leave it out.
///   - line: The caller's line. Leave it out.
///   - function: The caller's name. Leave it out.
///   - property: Called after each run. An expectation that fails in it is shrunk and reported once.
@MainActor
public func fuzz<Value>(
  _ subject: Subject<Value>, with gestures: any GestureGenerator..., on device: Device = .iPhone13Pro,
  checks: [Check] = Check.builtIn, known: [KnownFinding] = [], runs: Int = 10_000, time: Double? = nil,
  strict: Bool = false, minReached: Int = 0, file: String = #filePath, line: Int = #line,
  function: String = #function,
  property: (@MainActor (Run<Value>) throws -> Void)? = nil
) async {
  let kinds = GestureKind.own(gestures)
  await TestRun(subject.name, known: known, file: file, line: line, function: function).perform { test in
    var checks = checks
    if let property { checks.append(test.expectations.check { try property(test.expectations.run($0)) }) }
    let length = try test.environment.length(runs: runs, seconds: time)
    var runner = try test.runner
    runner.isStrict = strict
    guard (0...100).contains(minReached) else {
      throw TestError("minReached is a percentage, and \(minReached) is not one")
    }
    var plan = SearchPlan(.hostile(kinds), on: device, checks: checks, length: length)
    plan.floor = minReached
    let report = try runner.fuzz(SubjectList(subject), plan)
    return property == nil ? report : try report.requiringAnExpectation()
  }
}

/// Plays undisturbed gestures at a subject, and calls `property` with what was drawn and what came of it.
///
/// A counterexample is shrunk within the generator's ranges.
@MainActor
public func forAll<Source: GestureGenerator, Value>(
  _ gestures: Source, playedAt subject: Subject<Value>, on device: Device = .iPhone13Pro, runs: Int = 1000,
  file: String = #filePath, line: Int = #line, function: String = #function,
  property: @escaping @MainActor (Source.Drawn, Run<Value>) throws -> Void
) async {
  await TestRun(subject.name, file: file, line: line, function: function).perform { test in
    let check = test.expectations.check { playback in
      if let drawn = playback.drawn as? Source.Drawn { try property(drawn, test.expectations.run(playback)) }
    }
    let plan = try test.plan(.plain(gestures.anyGesture), on: device, judgedBy: check, runs: runs)
    return try test.runner.fuzz(SubjectList(subject), plan).requiringAnExpectation()
  }
}

/// Calls `property` with values from any generator, and shrinks a counterexample. No touches are played.
@MainActor
public func forAll<Drawn>(
  _ values: Generator<Drawn>, runs: Int = 1000, file: String = #filePath, line: Int = #line,
  function: String = #function, property: @escaping @MainActor (Drawn) throws -> Void
) async {
  await TestRun(function, file: file, line: line, function: function).perform { test in
    let traceSource = TraceSource.own {
      Draw(.empty(on: $0.stage.device), value: Box(value: try values.draw($0)))
    }
    let check = test.expectations.check { playback in
      if let box = playback.drawn as? Box<Drawn> { try property(box.value) }
    }
    var plan = try test.plan(traceSource, on: .iPhone13Pro, judgedBy: check, runs: runs)
    plan.savesFailures = false
    return try test.runner.fuzz(SubjectList(Subject(function) { _ in }), plan).requiringAnExpectation()
  }
}

/// Expects a change to a gesture to make no difference: the same recognizers recognize it, and each of
/// `outputs` ends within `tolerance` of its value. A gesture that no longer fits the view is passed over.
@MainActor
public func expect<Value>(
  _ subject: Subject<Value>, isUnchangedBy transformation: Transformation, for gestures: any GestureGenerator,
  outputs: [String] = [], tolerance: Double = 0.5, on device: Device = .iPhone13Pro, runs: Int = 1000,
  file: String = #filePath, line: Int = #line, function: String = #function
) async {
  await TestRun(subject.name, file: file, line: line, function: function).perform { test in
    let check = Check.unchanged(
      by: transformation, outputs: outputs, tolerance: tolerance, at: Location(test.location))
    let plan = try test.plan(.plain(gestures.anyGesture), on: device, judgedBy: check, runs: runs)
    return try test.runner.fuzz(SubjectList(subject), plan).requiringAnExpectation()
  }
}

/// Keeps a drawn value that is itself nil apart from no value at all.
private struct Box<Value>: CustomStringConvertible {
  let value: Value

  var description: String { String(describing: value) }
}

extension TestRun {
  fileprivate func plan(_ traceSource: TraceSource, on device: Device, judgedBy check: Check, runs: Int)
    throws
    -> SearchPlan
  {
    SearchPlan(
      traceSource, on: device, checks: [.crash, .hang, check], length: .runs(try environment.runs(or: runs)))
  }
}

extension Report {
  /// A property that never gets as far as an expectation has tested nothing.
  func requiringAnExpectation() throws(TestError) -> Self {
    guard let subject = subjects.first, subject.result.failures.isEmpty, subject.accepted.isEmpty else {
      return self
    }
    let tally = subject.result.tally
    if tally.evidence.contains(.expectation) { return self }
    let cause = tally.events > 0 ? "; the subject recognized \(tally.recognized.grouped) of them" : ""
    throw TestError(
      "the property reached no expectation in \(tally.runs.counting("run")), so it tested nothing" + cause)
  }
}
