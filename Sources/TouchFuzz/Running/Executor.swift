import TouchGenerators

/// What to play.
package enum Input: Sendable {
  /// What the seed gives for this index.
  case run(Int)
  /// Edited choices. What they leave open is drawn as in that run.
  case mutant(ChoiceTree, run: Int)
  case choices([Double])
  case trial(Trial)

  /// Its index, if a search drew it.
  var run: Int? {
    switch self {
    case .run(let run), .mutant(_, let run): run
    case .choices, .trial: nil
    }
  }
}

/// Plays an experiment's inputs, and turns a subject's death into a finding.
@MainActor
package protocol Executor {
  /// Plays each batch that `next` gives in a process of its own, until one is empty. It hands each verdict to
  /// `consume` in order, until that returns false.
  ///
  /// A finding may be left out if an earlier run showed the same in no more events.
  func search(next: () -> [Input], consume: (Input, Verdict) throws -> Bool) throws

  /// Plays one input as quickly as can be. What the subject left in static variables may show.
  func judge(_ input: Input) throws -> Verdict

  /// Plays one input with no trace of earlier runs, and gives the verdict a timeline.
  func judgeAfresh(_ input: Input) throws -> Verdict
}

extension Executor {
  /// Runs that one process plays. A long search can afford larger batches, and saves on starting workers.
  ///
  /// Where they start depends on the runs' indices alone, so static state in a subject does not depend on the jobs.
  private static func batchSize(at run: Int) -> Int { run < 10_000 ? 500 : run < 40_000 ? 1000 : 2000 }

  package func search(_ runs: Range<Int>, consume: (Int, Verdict) throws -> Bool) throws {
    var rest = runs
    func next() -> [Input] {
      let size = Self.batchSize(at: rest.lowerBound)
      let batch = rest.prefix(size - rest.lowerBound % size)
      rest = rest.dropFirst(batch.count)
      return batch.map(Input.run)
    }
    try search(next: next) { try consume($0.run ?? 0, $1) }
  }
}

/// Why nothing more can be played.
package enum ExecutionError: Error, CustomStringConvertible {
  case interrupted
  /// The subject died while it was being built.
  case unbuildable(String)
  /// Something other than the subject went wrong.
  case broken(String)

  package var description: String {
    switch self {
    case .interrupted: "interrupted"
    case .unbuildable(let cause): "the subject died while it was built: \(cause)"
    case .broken(let cause): cause
    }
  }
}
