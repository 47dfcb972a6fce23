import TouchFuzz

/// Plays an experiment in worker processes. The process that owns it never runs the subject's code.
@MainActor
package final class WorkerPool: Executor {
  /// Seconds between two looks at the workers, unless a hang is expected.
  private static let watchInterval: Double = 0.004

  private let experiment: Experiment
  private let jobs: Int
  private var patience: Double = Watchdog.shortPatience
  /// What a stall in each function came to with full patience: a hang, or the end of its memory.
  private var confirmedHangs: [Finding.Identity: Finding] = [:]
  private var resident: Worker?

  /// A worker that is forked beside other threads may inherit a lock that one of them held, and wait for it
  /// for ever. That is no fault of the subject's and does not repeat, so with `parentHasThreads` a worker that
  /// is blocked gets this many tries.
  private let tries: Int

  package init(_ experiment: Experiment, jobs: Int, parentHasThreads: Bool = false) {
    (self.experiment, self.jobs, tries) = (experiment, jobs, parentHasThreads ? 3 : 1)
  }

  /// The inputs of a batch that have not been played, and the verdicts that have not been handed on.
  private struct Batch {
    var remaining: ArraySlice<Input>
    var verdicts: [(Input, Verdict)] = []
    var worker: Worker?
  }

  package func search(next: () -> [Input], consume: (Input, Verdict) throws -> Bool) throws {
    var (batches, hasMore) = ([Batch](), true)
    while true {
      // A slow batch holds up only so many that are done, which bounds memory.
      while hasMore, batches.count(where: { !$0.remaining.isEmpty }) < jobs, batches.count < 4 * jobs {
        let inputs = next()
        hasMore = !inputs.isEmpty
        if hasMore { batches.append(Batch(remaining: inputs[...])) }
      }
      guard !batches.isEmpty else { return }
      for index in batches.indices where batches[index].worker == nil && !batches[index].remaining.isEmpty {
        batches[index].worker = try Worker(experiment)
        batches[index].worker?.start(.search(batches[index].remaining), patience: patience)
      }
      try Worker.wait(for: batches.compactMap(\.worker), seconds: watchInterval)
      for index in batches.indices { try collect(&batches[index]) }
      while !batches.isEmpty {
        for (input, verdict) in batches[0].verdicts where try !consume(input, verdict) { return }
        batches[0].verdicts = []
        guard batches[0].remaining.isEmpty else { break }
        batches.removeFirst()
      }
    }
  }

  package func judge(_ input: Input) throws -> Verdict {
    let worker = try resident ?? Worker(experiment)
    resident = nil
    guard let death = try finish(.judge(input, describes: false), on: worker, patience: patience) else {
      resident = worker
      return try worker.verdicts()[0]
    }
    return try verdict(on: death, of: input)
  }

  package func judgeAfresh(_ input: Input) throws -> Verdict { try judgeAfresh(input, tries: tries) }

  private func judgeAfresh(_ input: Input, tries: Int) throws -> Verdict {
    let worker = try Worker(experiment, keepsOutput: true)
    guard let death = try finish(.judge(input, describes: true), on: worker, patience: Watchdog.fullPatience)
    else {
      return try worker.verdicts()[0]
    }
    if death.cause == .blocked, tries > 1 { return try judgeAfresh(input, tries: tries - 1) }
    try requireSubjectToBlame(for: death)
    if death.isHang { confirmedHangs[death.finding.identity] = death.finding }
    // The transcript died with the worker. What led up to the death can be played again.
    var (verdict, lead) = (death.verdict, try experiment.example(for: input).trial)
    if death.probe.isRelated, let related = try worker.lastRelatedTrial() {
      (verdict.fatalTrial, lead) = (related, related)
    }
    lead.trace.events = Array(lead.trace.events.prefix(death.probe.eventsFinished))
    lead.conditions.settles = false
    let witness = try Worker(experiment)
    if try finish(.judge(.trial(lead), describes: true), on: witness, patience: Watchdog.fullPatience) == nil
    {
      verdict.timeline = try witness.verdicts()[0].timeline
    }
    return verdict
  }

  private var watchInterval: Double { confirmedHangs.isEmpty ? Self.watchInterval : patience / 4 }

  private func collect(_ batch: inout Batch) throws {
    guard let worker = batch.worker else { return }
    let status = worker.poll()
    if case .busy = status { return }
    var verdicts = try worker.verdicts()
    if case .died(let death) = status, verdicts.count < batch.remaining.count {
      verdicts.append(
        try verdict(on: death, of: batch.remaining[batch.remaining.startIndex + verdicts.count]))
    }
    batch.verdicts += zip(batch.remaining, verdicts)
    batch.remaining = batch.remaining.dropFirst(verdicts.count)
    batch.worker = nil
  }

  /// A short wait only suggests a hang. The first in each function is played again with full patience.
  private func verdict(on death: Death, of input: Input) throws -> Verdict {
    guard death.isHang else {
      try requireSubjectToBlame(for: death, allowsUnbuilt: true)
      return death.verdict
    }
    if death.probe.isPlaying, let confirmed = confirmedHangs[death.finding.identity] {
      var verdict = death.verdict
      verdict.findings = [confirmed]
      return verdict
    }
    var verdict = try judgeAfresh(input)
    if death.cause == .spinning, verdict.findings.first?.message == Death.exhaustedMemory {
      (confirmedHangs[death.finding.identity], verdict.summary.ending) = (verdict.findings[0], .hung)
    } else if death.cause == .spinning, verdict.summary.ending != .hung {
      patience = min(2 * patience, Watchdog.fullPatience)
    }
    verdict.timeline = nil
    return verdict
  }

  /// A constructor that traps only after earlier runs is a finding, and a flaky one.
  private func requireSubjectToBlame(for death: Death, allowsUnbuilt: Bool = false) throws(ExecutionError) {
    if Interrupts.wereReceived { throw .interrupted }
    guard !death.probe.isPlaying || !death.probe.isBuilt && !allowsUnbuilt else { return }
    let finding = death.finding
    let text = (finding.location.map { "\($0): " } ?? "") + finding.message
    throw death.probe.isPlaying ? .unbuildable(text) : .broken("a worker died outside the subject: \(text)")
  }

  /// Returns nil if the worker lived.
  private func finish(_ request: Request, on worker: Worker, patience: Double) throws(ExecutionError)
    -> Death?
  {
    worker.start(request, patience: patience)
    while true {
      try Worker.wait(for: [worker], seconds: watchInterval)
      switch worker.poll() {
      case .busy: continue
      case .finished: return nil
      case .died(let death): return death
      }
    }
  }
}
