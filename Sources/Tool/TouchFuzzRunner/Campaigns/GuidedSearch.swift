import HostSystem
import TouchGenerators
import TouchSearch
import TouchTraces
import TouchTranscripts

/// Keeps the scenarios that reach something new, and plays variations of them.
@MainActor
final class GuidedSearch {
  /// Runs between two looks at what was learnt.
  private static let batchSize: Int = 200
  /// One run in so many is drawn from nothing. It is odd, so that these meet the relations as often as the rest.
  private static let freshPeriod: Int = 5
  /// So that a run that is killed loses little.
  private static let saveInterval: Duration = .seconds(20)

  /// How many scenarios it started from.
  let resumed: Int
  let notes: [Note]

  private let experiment: Experiment
  private let store: CorpusStore?
  private let mutator: Mutator
  private var corpus: Corpus = Corpus()
  private var nextRun: Int
  /// Saved scenarios that are yet to be played.
  private var waiting: ArraySlice<StoredScenario>
  private var loaded: [StoredScenario: [String]]
  /// The files that this search has judged or written, and so may replace.
  private var files: Set<String> = []
  private var nextSave: ContinuousClock.Instant = .now + saveInterval

  init(_ experiment: Experiment, executor: any Executor, store: CorpusStore?, shard: Shard) throws {
    // Better now than after a night's search.
    try store?.makeFolder()
    let (entries, notes) = try store?.load(for: experiment, with: executor) ?? ([], [])
    self.experiment = experiment
    self.store = store
    waiting = entries.map(\.scenario)[...]
    loaded = Dictionary(entries.map { ($0.scenario, [$0.file]) }, uniquingKeysWith: +)
    // With a fixed seed, each night would otherwise try what the last one did.
    let runs = shard.part(of: Int.max / 2)
    nextRun = runs.lowerBound + (entries.isEmpty ? 0 : .random(in: 0..<runs.count / 2))
    mutator = Mutator(stream: RandomStream(seed: ~experiment.seed, index: nextRun))
    self.notes = notes
    resumed = entries.count
  }

  func nextBatch() -> [Input] {
    guard waiting.isEmpty else {
      defer { waiting = waiting.dropFirst(Self.batchSize) }
      return waiting.prefix(Self.batchSize).map(\.input)
    }
    defer { nextRun += Self.batchSize }
    return (nextRun..<nextRun + Self.batchSize).map { run in
      guard !corpus.entries.isEmpty, !run.isMultiple(of: Self.freshPeriod) else { return .run(run) }
      let entry = corpus.pick(from: mutator.stream)
      let donor = corpus.pick(from: mutator.stream)
      return Input.mutant(mutator.mutant(of: entry.tree, donor: donor.tree), run: run).within(entry.situation)
    }
  }

  func learn(from input: Input, _ verdict: Verdict) throws {
    let situation = experiment.situation(of: input)
    // One that kills the subject says nothing of what it would reach once that is mended, so its file stays.
    if case .choices(let values) = input.bare, verdict.summary.fate == .finished {
      files.formUnion(loaded.removeValue(forKey: StoredScenario(values: values, situation: situation)) ?? [])
    }
    guard let footprint = verdict.footprint, footprint.size != Footprint.noSize else { return }
    let features = footprint.guiding
    let gained = experiment.frontier.advance(by: features, size: footprint.size)
    guard !gained.isEmpty, let choices = experiment.choices(for: input) else { return }
    _ = try experiment.draw(choices, in: situation)
    corpus.add(choices, in: situation, features: features, gained: gained)
    // If it cannot be saved, that is said as the search ends.
    if .now >= nextSave { _ = try? save() }
  }

  /// Writes a few scenarios that reach all that was reached, in place of the old ones. Returns their number.
  func save() throws -> Int {
    guard let store else { return 0 }
    nextSave = .now + Self.saveInterval
    let kept = Set(
      try corpus.cover.map {
        let scenario = StoredScenario(values: $0.values, situation: $0.situation)
        return try store.save(scenario, trace: try experiment.draw(scenario.input).trial.trace)
      })
    for file in files.subtracting(kept) { store.remove(file) }
    files = kept
    return kept.count
  }
}
