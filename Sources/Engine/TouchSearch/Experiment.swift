import TouchChecks
import TouchGenerators
import TouchTraces
import TouchTranscripts

/// A subject, what to play at it, and what to look for. It is the same in every process.
@MainActor
package final class Experiment {
  /// What is asked of each run.
  package enum Purpose {
    case findings
    /// Its findings, and its outline for a baseline.
    case outlines
    /// How it differs from the same run of an earlier version.
    case differences(from: any Driver, within: Tolerance)
  }

  /// What is kept of where each run goes.
  package enum Tracking {
    case nothing
    case statements
    /// All that steers a guided search.
    case features
  }

  package let driver: any Driver
  package let seed: UInt64
  package let traceSource: TraceSource
  package let checks: [Check]
  package let purpose: Purpose
  package let tracking: Tracking
  /// `prepare` settles whether a Pencil is played on it.
  package private(set) var stage: Stage
  package let frontier: Frontier = Frontier()
  /// Learnt by `prepare`. A worker has them if it is started after that.
  private(set) var normalByLayout: [NormalBehavior] = NormalBehavior.ofEachLayout(from: [])
  /// For each layout. There are none if it does not matter where a finger lands.
  var targetMaps: [TargetMap] = []
  /// What the subject lets a search vary.
  private(set) var offers: [Offer] = []
  /// What has been found out about each situation that has been met.
  var preparations: [Situation: Preparation] = [:] { didSet { lessons += 1 } }
  /// It grows with whatever is learnt, so that a worker from before can be told from one that knows it.
  package private(set) var lessons: Int = 0
  /// The situation of each run. `Screening.run` settles it.
  package internal(set) var rota: Rota = Rota()
  /// How many the screening did not get to.
  package internal(set) var untriedSituations: Int = 0
  /// The culprits of the plain gestures that kill the default subject.
  var usualDeaths: Set<Culprit> = []

  /// Nil unless its purpose is differences.
  var versions: Versions?

  var needsNormalBehavior: Bool { checks.contains(where: \.demand.needsNormalBehavior) }

  package init(
    _ driver: any Driver, playing traceSource: TraceSource, by hand: Hand? = nil, on device: Device,
    seed: UInt64,
    checks: [Check] = [.crash, .hang], purpose: Purpose = .findings, tracking: Tracking = .nothing
  ) {
    self.driver = driver
    self.traceSource = traceSource
    self.seed = seed
    self.checks = checks
    self.purpose = purpose
    self.tracking = tracking
    if case .differences(let old, let tolerance) = purpose {
      versions = Versions(old: old, new: driver, tolerance: tolerance)
    }
    stage = Stage(device: device, view: driver.view(on: device), hand: hand)
  }

  /// Builds the subject once, which shows a constructor that traps for what it is, and plays the plain runs that the
  /// checks need. Returns the transcript of the subject as it was built.
  @discardableResult
  package func prepare(with executor: any Executor) throws -> Transcript {
    var first = Trial.empty(on: stage.device)
    first.conditions.seedOfOffers = seed
    let verdict = try executor.judgeAfresh(.trial(first))
    noteStatements(of: verdict)
    let built = verdict.transcript ?? Transcript()
    // Two versions are compared in what both offer.
    let earlier = verdict.earlierTranscript.map { Set($0.offers.map(\.variation.name)) }
    offers = built.offers.filter { earlier?.contains($0.variation.name) != false }
    if needsNormalBehavior || traceSource.isAimed { targetMaps = try chart(with: executor, built: built) }
    if needsNormalBehavior || traceSource.isAimed || built.asksForPencil {
      stage.pencilShare = try pencilShare(with: executor, built: built)
    }
    for layout in targetMaps.indices {
      let findings = try scout(layout: layout, scouts: Scouting.count, with: executor)
      targetMaps[layout].openings = findings.groups
      if layout == 0 { try scoutFrom(findings.restingPlaces, with: executor) }
    }
    if needsNormalBehavior { try learn(with: executor) }
    return built
  }

  /// Like `prepare`, for a first impression: it scouts one layout, a little, and learns no normal behaviour.
  ///
  /// - Returns: The statements that run before any touch.
  package func prepareBriefly(with executor: any Executor) throws -> Set<Int> {
    let verdict = try executor.judgeAfresh(.trial(.empty(on: stage.device)))
    noteStatements(of: verdict)
    let reachedAtRest = reach.statements
    let built = verdict.transcript ?? Transcript()
    targetMaps = TargetMap(built.targets).map { [$0] } ?? []
    stage.pencilShare = try pencilShare(with: executor, built: built)
    guard var targetMap = targetMaps.first else { return reachedAtRest }
    targetMap.openings = try scout(layout: 0, scouts: Scouting.briefCount, with: executor).groups
    targetMaps = Array(repeating: targetMap, count: Conditions.layoutCount)
    return reachedAtRest
  }

  private func learn(with executor: any Executor) throws {
    var samples: [PlainSample] = []
    var toll = DeathToll(limits: .ofPlainRuns)
    try executor.search((0..<PlainTrials.count(with: targetMaps)).map(Input.plainRun)) { _, verdict in
      noteStatements(of: verdict)
      if let sample = verdict.sample { samples.append(sample) }
      if let death = verdict.transcript?.ending.death { usualDeaths.insert(Culprit(death)) }
      return toll.add(verdict.summary) == .finished
    }
    normalByLayout = NormalBehavior.ofEachLayout(from: samples)
  }

  /// The statements of the verdicts that were noted.
  package var reach: Reach { frontier.reach }

  package func noteStatements(of verdict: Verdict) {
    guard let footprint = verdict.footprint else { return }
    frontier.noteStatements(of: footprint, isSpoilt: verdict.summary.fate.isInconclusive)
  }

  /// Stored choices, as today's generator would have recorded them.
  package func updated(_ values: [Double], fromRevision revision: Int) -> [Double] {
    guard revision < Choices.revision else { return values }
    let choices = Choices(replayingFirstRevision: values, stage: stage)
    return (try? draw(choices)) == nil ? values : choices.recorded.map(\.value)
  }

  package func rareConditions(of trial: Trial) -> RareConditions {
    var conditions = RareConditions(of: trial, under: driver.profile.settings)
    if !rarities(of: trial).isEmpty { conditions.insert(.surroundings) }
    return conditions
  }

  /// What is rare about a trial's surroundings, each as it goes on from "only if".
  package func rarities(of trial: Trial) -> [String] {
    trial.conditions.variations.compactMap { offer(of: $0)?.rarity }
  }

  func offer(of variation: Variation) -> Offer? { offers.first { $0.variation.name == variation.name } }

  package func situation(of input: Input) -> Situation {
    switch input {
    case .run(let run): rota.situation(ofRun: run)
    case .trial(let trial): trial.conditions.situation
    case .within(let situation, _): situation
    case .mutant, .choices, .plainRun, .scout, .laterScout, .probe, .untouched: .default
    }
  }

  /// Whether findings of `check` are wanted. Any relation may find that the subject does not repeat itself.
  package func wants(_ check: CheckID) -> Bool {
    checks.contains { $0.key == check || $0.nature == .relation && check == .nondeterministic }
  }

  /// Nothing has been drawn from them yet. Nil for an input that is not drawn from the trace source.
  package func choices(for input: Input) -> Choices? {
    switch input {
    case .run(let run): Choices(seed: seed, run: run, stage: stageOfRuns)
    case .mutant(let tree, let run): Choices(seed: seed, run: run, stage: stageOfRuns, following: tree)
    case .choices(let values): Choices(replaying: values, stage: stageOfRuns)
    case .within(_, let input): choices(for: input)
    case .trial, .plainRun, .scout, .laterScout, .probe, .untouched: nil
    }
  }
}
