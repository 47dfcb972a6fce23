import TouchGenerators
import TouchTranscripts

/// What to play.
package enum Input: Codable, Sendable {
  /// What the seed gives for this index.
  case run(Int)
  /// Edited choices. What they leave open is drawn as in that run.
  case mutant(ChoiceTree, run: Int)
  case choices([Double])
  /// Indirect, since a search makes an input for each run.
  indirect case trial(Trial)
  /// One of the plain gestures that normal behaviour are learnt from.
  case plainRun(Int)
  /// One of the plain gestures that find where the subject responds.
  case scout(Int, layout: Int)
  /// The same from one of the usual layout's resting places.
  case laterScout(Int, place: Int)
  /// One of the few runs that show what a situation changes.
  case probe(Int)
  /// No finger, and perhaps a call.
  case untouched(Variation?)
  /// The same in another situation than the default. A search's own run has its situation by its index.
  indirect case within(Situation, Input)

  package func within(_ situation: Situation) -> Input {
    situation.isDefault ? self : .within(situation, self)
  }

  /// Without its situation.
  package var bare: Input { if case .within(_, let input) = self { input } else { self } }

  /// Its index, if a search drew it.
  var run: Int? {
    switch self {
    case .run(let run), .mutant(_, let run): run
    case .within(_, let input): input.run
    case .choices, .trial, .plainRun, .scout, .laterScout, .probe, .untouched: nil
    }
  }

  /// Its index, if it is a scout.
  var scout: Int? {
    switch bare {
    case .scout(let scout, _), .laterScout(let scout, _): scout
    default: nil
    }
  }

  var teachesNormalBehavior: Bool { if case .plainRun = bare { true } else { false } }

  /// Whether all that counts is where the subject responds, and how it normally does.
  var isScoutOrPlainRun: Bool {
    switch bare {
    case .plainRun, .scout, .laterScout: true
    default: false
    }
  }

  /// Whether it is only played to learn about the subject.
  var isOnlyForLearning: Bool {
    switch self {
    case .plainRun, .scout, .laterScout, .probe, .untouched: true
    case .within(_, let input): input.isOnlyForLearning
    case .run, .mutant, .choices, .trial: false
    }
  }
}

/// Plays an experiment's inputs, and lives on when the subject dies.
@MainActor
package protocol Executor {
  /// Plays each batch that `next` gives in a process of its own, until one is empty. It hands each verdict to
  /// `consume` in order, until that returns false.
  ///
  /// A finding may be left out if an earlier run showed the same in no more events.
  func search(next: () -> [Input], consume: (Input, Verdict) throws -> Bool) throws

  /// Plays one input as quickly as can be, in a process that may have played others.
  func judge(_ input: Input) throws -> Verdict

  /// Plays one input with no trace of earlier runs, and gives the verdict its transcript.
  func judgeAfresh(_ input: Input, detail: Detail) throws -> Verdict
}

/// Gives an experiment the executor that will play it.
package typealias MakeExecutor = @MainActor (Experiment) -> any Executor

extension Executor {
  /// Runs that one process plays. A long search can afford larger batches, and saves on starting workers.
  ///
  /// Where they start depends on the runs' indices alone, so what a process has played before does not depend on the jobs.
  private static func batchSize(at run: Int) -> Int {
    switch run {
    case ..<10_000: 500
    case ..<40_000: 1000
    default: 2000
    }
  }

  package func judgeAfresh(_ input: Input) throws -> Verdict { try judgeAfresh(input, detail: .full) }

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

  package func search(_ inputs: [Input], consume: (Input, Verdict) throws -> Bool) throws {
    var rest = inputs[...]
    func next() -> [Input] {
      let batch = rest.prefix(Self.batchSize(at: 0))
      rest = rest.dropFirst(batch.count)
      return Array(batch)
    }
    try search(next: next, consume: consume)
  }
}

/// Why nothing more can be played.
package enum ExecutionError: Error, CustomStringConvertible {
  case interrupted
  /// The subject died while it was being built.
  case unbuildable(Death)
  /// Something other than the subject went wrong.
  case broken(String)

  package var description: String {
    switch self {
    case .interrupted: "interrupted"
    case .unbuildable(let death): "the subject died while it was built: \(death)"
    case .broken(let cause): cause
    }
  }
}
