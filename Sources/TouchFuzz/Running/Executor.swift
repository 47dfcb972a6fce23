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

/// What every run reports, whether or not it found anything.
package struct RunSummary: Codable, Sendable, BitwiseCopyable {
  package enum Ending: UInt8, Codable, Sendable, BitwiseCopyable { case finished, crashed, hung }

  package var events: Int
  package var evidence: Evidence
  package var ending: Ending
  /// Only the settings of the run's conditions.
  package var settings: Conditions = Conditions()
  package var gesture: GestureLabel = GestureLabel(nil)
  package var features: Features = Features()
  package var transitions: UInt64 = 0
  /// In a diff, the seconds by which recognition came later than in the old version.
  package var delay: Double = 0

  package init(events: Int, evidence: Evidence, ending: Ending = .finished) {
    (self.events, self.evidence, self.ending) = (events, evidence, ending)
  }
}

/// What came of one input.
package struct Verdict: Codable, Sendable {
  package var summary: RunSummary
  package var findings: [Finding]
  package var timeline: Timeline?
  package var behavior: Behavior?
  /// Left out unless it improves on the experiment's frontier.
  package var footprint: Footprint?
  /// The last lines that the subject printed before it died.
  package var lastOutput: String?
  /// Whether it died in a run that a check derived, and with `judgeAfresh`, in which.
  package var diedInRelatedRun: Bool = false
  package var fatalTrial: Trial?

  private enum CodingKeys: CodingKey { case summary, findings, timeline, behavior }

  package init(summary: RunSummary, findings: [Finding], timeline: Timeline? = nil) {
    (self.summary, self.findings, self.timeline) = (summary, findings, timeline)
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
