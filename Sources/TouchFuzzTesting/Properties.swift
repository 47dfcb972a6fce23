import Testing

/// Plays hostile traces at a subject, and fails the test on each error, shrunk.
///
/// - Parameters:
///   - gestures: What the traces are made of. By default, every kind.
///   - checks: The built-in checks, and any of your own.
///   - known: Findings that do not fail the test. Swift Testing takes them as traits too.
///   - property: Called after each run. An expectation that fails in it is shrunk and reported once.
@MainActor
public func fuzz<Value>(
  _ subject: Subject<Value>, with gestures: any GestureGenerator..., on device: Device = .iPhone13Pro,
  checks: [Check] = Check.builtIn, known: [KnownFinding] = [], runs: Int = 10_000,
  file: String = #filePath, line: Int = #line, function: String = #function,
  property: (@MainActor (Run<Value>) throws -> Void)? = nil
) async {
  let kinds = GestureKind.own(gestures)
  await TestRun(subject.name, known: known, at: SourceLocation(file: file, line: line), function: function)
    .perform { test in
      let own =
        property.map { property in [test.expectations.check { try property(test.expectations.run($0)) }] }
        ?? []
      let experiment = Experiment(
        subject: subject, seed: try test.seed, device: device, gestures: kinds, checks: checks + own)
      return try test.campaign(experiment, runs: runs, hasProperty: property != nil)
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
  await TestRun(subject.name, at: SourceLocation(file: file, line: line), function: function).perform {
    test in
    let experiment = Experiment(subject: subject, seed: try test.seed, device: device) { choices in
      let drawn = try gestures.generator.draw(choices)
      var example = Example(trial: Trial(trace: try Scenario(drawn, choices).trace), drawn: drawn)
      example.check = test.expectations.check { try property(drawn, test.expectations.run($0)) }
      return example
    }
    return try test.campaign(experiment, runs: runs, hasProperty: true)
  }
}

/// Calls `property` with values from any generator, and shrinks a counterexample. No touches are played.
@MainActor
public func forAll<Drawn>(
  _ values: Generator<Drawn>, runs: Int = 1000, file: String = #filePath, line: Int = #line,
  function: String = #function, property: @escaping @MainActor (Drawn) throws -> Void
) async {
  await TestRun(function, at: SourceLocation(file: file, line: line), function: function).perform { test in
    let experiment = Experiment(
      subject: Subject(function) { _ in }, seed: try test.seed, device: .iPhone13Pro
    ) { choices in
      let drawn = try values.draw(choices)
      var example = Example(
        trial: Trial(trace: Trace(device: choices.stage.device, events: [])), drawn: drawn)
      example.check = test.expectations.check { _ in try property(drawn) }
      return example
    }
    return try test.campaign(experiment, runs: runs, hasProperty: true, savesFailures: false)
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
  await TestRun(subject.name, at: SourceLocation(file: file, line: line), function: function).perform {
    test in
    var experiment = Experiment(
      subject: subject, seed: try test.seed, device: device, playing: gestures.anyGesture)
    experiment.checks.append(.unchanged(by: transformation, outputs: outputs, tolerance: tolerance))
    var report = try test.campaign(experiment, runs: runs, hasProperty: true)
    for index in report.failures.indices where report.failures[index].finding.pair != nil {
      report.failures[index].finding.location = Finding.Location(test.location)
    }
    return report
  }
}
