import HostSystem
import Instrumentation
import TouchChecks
import TouchSearch
import TouchTranscripts

/// Plays an experiment in worker processes. The process that owns it never runs the subject's code.
@MainActor
package final class WorkerPool: Executor {
  /// Seconds between two looks at the workers, unless a hang is expected.
  private static let watchInterval: Double = 0.004
  /// A slow batch holds up only so many batches for each job, which bounds memory.
  private static let batchesInHand: Int = 4
  /// A worker that is forked beside other threads may inherit a lock that one of them held, and wait for it for
  /// ever. That is no fault of the subject's and does not repeat, so a blocked worker gets this many tries.
  private static let triesBesideThreads: Int = 3

  /// The inputs of a batch that have not been played, and the verdicts that have not been handed on.
  private struct Batch {
    var remaining: ArraySlice<Input>
    var played: [Input] = []
    var answers: [Reply] = []
    var worker: Worker?
  }

  private let experiment: Experiment
  private let jobs: Int
  private let tries: Int
  private var patience: Double = Watchdog.shortPatience
  /// What a stall in each function came to with full patience: a hang, or the end of its memory.
  private var confirmedStalls: [Culprit: Death] = [:]
  /// The worker that stays for one input after another, as shrinking needs.
  private var resident: Worker?
  /// How much the experiment had learnt when that worker inherited it.
  private var lessonsOfResident: Int = 0
  /// Making and removing folders for each worker would take a third of the time of a search that often crashes.
  private var sandboxes: [Sandbox] = []

  package init(_ experiment: Experiment, jobs: Int, parentHasThreads: Bool = false) {
    self.experiment = experiment
    self.jobs = jobs
    tries = parentHasThreads ? Self.triesBesideThreads : 1
  }

  package func search(next: () -> [Input], consume: (Input, Verdict) throws -> Bool) throws {
    var batches: [Batch] = []
    var hasMore = true
    while true {
      while hasMore, batches.count(where: { !$0.remaining.isEmpty }) < jobs,
        batches.count < Self.batchesInHand * jobs
      {
        let inputs = next()
        hasMore = !inputs.isEmpty
        if hasMore { batches.append(Batch(remaining: inputs[...])) }
      }
      guard !batches.isEmpty else { return }
      for (index, batch) in batches.enumerated() where batch.worker == nil && !batch.remaining.isEmpty {
        batches[index].worker = try newWorker(doing: .search(Array(batch.remaining)), patience: patience)
      }
      try Worker.wait(for: batches.compactMap(\.worker), seconds: watchInterval)
      for index in batches.indices { try collect(&batches[index]) }
      while !batches.isEmpty {
        for (input, answer) in zip(batches[0].played, batches[0].answers) {
          guard let verdict = answer.verdict, try consume(input, verdict) else { return }
        }
        (batches[0].played, batches[0].answers) = ([], [])
        guard batches[0].remaining.isEmpty else { break }
        batches.removeFirst()
      }
    }
  }

  package func judge(_ input: Input) throws -> Verdict {
    let request = Request.judge(input, .brief)
    if lessonsOfResident != experiment.lessons { resident = nil }
    lessonsOfResident = experiment.lessons
    if resident?.start(request, patience: patience) == false { resident = nil }
    let worker = try resident.take() ?? newWorker(doing: request, patience: patience)
    if let workerExit = try finish(worker) { return try verdict(on: workerExit, of: input) }
    resident = worker
    return try worker.verdict()
  }

  package func judgeAfresh(_ input: Input, detail: Detail) throws -> Verdict {
    try judgeAfresh(input, detail: detail, tries: tries)
  }

  private func judgeAfresh(_ input: Input, detail: Detail, tries: Int) throws -> Verdict {
    let worker = try newWorker(
      doing: .judge(input, detail), patience: Watchdog.fullPatience, keepsOutput: true)
    guard let workerExit = try finish(worker) else { return try worker.verdict() }
    if workerExit.exit == .blocked, tries > 1 {
      return try judgeAfresh(input, detail: detail, tries: tries - 1)
    }
    try requireSubjectToBlame(for: workerExit)
    let death = workerExit.death
    let own = try experiment.draw(input).trial
    guard workerExit.probe.isBuilt || !own.conditions.situation.isDefault else {
      throw ExecutionError.unbuildable(death)
    }
    if death.cause.isHang { confirmedStalls[Culprit(death)] = death }

    var verdict = verdict(on: death, workerExit)
    // Playing up to a limit again would only come to the same.
    if verdict.summary.fate == .cutShort { return verdict }
    if workerExit.probe.isControl { verdict.fatalTrial = try fatalControl(of: input) }
    verdict.transcript = try transcript(of: verdict.fatalTrial ?? own, upTo: workerExit.probe)
    verdict.transcript?.ending = Ending(death)
    return verdict
  }

  private func newWorker(doing request: Request, patience: Double, keepsOutput: Bool = false) throws -> Worker
  {
    try Worker(experiment, doing: request, in: freeSandbox(), patience: patience, keepsOutput: keepsOutput)
  }

  /// One that no worker holds, and that nothing was left in.
  private func freeSandbox() throws -> Sandbox {
    for index in sandboxes.indices where isKnownUniquelyReferenced(&sandboxes[index]) {
      if !sandboxes[index].isUntouched { sandboxes[index] = try Sandbox() }
      return sandboxes[index]
    }
    let sandbox = try Sandbox()
    sandboxes.append(sandbox)
    return sandbox
  }

  private func fatalControl(of input: Input) throws -> Trial? {
    let worker = try newWorker(doing: .announceControls(input), patience: Watchdog.fullPatience)
    return try finish(worker) == nil ? nil : try worker.lastControl()
  }

  /// A transcript dies with its worker. What led up to the death can be played again.
  private func transcript(of trial: Trial, upTo probe: Probe) throws -> Transcript {
    var lead = trial.with(trial.trace.with(events: trial.trace.events.prefix(probe.eventsFinished)))
    lead.conditions.appCalls = Array(trial.conditions.appCalls.prefix(probe.appCallsFinished))
    lead.conditions.settles = false
    let witness = try newWorker(
      doing: .judge(.trial(lead), .full), patience: Watchdog.fullPatience, keepsOutput: true)
    guard try finish(witness) == nil else { return Transcript() }
    return try witness.verdict().transcript ?? Transcript()
  }

  private var watchInterval: Double { confirmedStalls.isEmpty ? Self.watchInterval : patience / 4 }

  private func collect(_ batch: inout Batch) throws {
    guard let worker = batch.worker else { return }
    let status = worker.poll()
    if case .busy = status { return }
    var answers = try worker.answers()
    if case .died(let workerExit) = status, let fatal = batch.remaining.dropFirst(answers.count).first {
      answers.append(Reply(try verdict(on: workerExit, of: fatal)))
    }
    batch.played += batch.remaining.prefix(answers.count)
    batch.answers += answers
    batch.remaining = batch.remaining.dropFirst(answers.count)
    batch.worker = nil
  }

  /// A short wait only suggests a hang. The first in each function is played again with full patience.
  private func verdict(on workerExit: WorkerExit, of input: Input) throws -> Verdict {
    let death = workerExit.death
    guard death.cause.isHang else {
      // A constructor that traps only after earlier runs is a finding, and a flaky one.
      try requireSubjectToBlame(for: workerExit)
      return verdict(on: death, workerExit)
    }
    if workerExit.probe.isPlaying, var confirmed = confirmedStalls[Culprit(death)] {
      confirmed.event = death.event
      var verdict = verdict(on: confirmed, workerExit)
      verdict.summary.fate = .hung
      return verdict
    }
    var verdict = try judgeAfresh(input)
    guard death.cause == .spinning else { return verdict }
    if let end = verdict.transcript?.ending.death, end.cause == .outOfMemory {
      confirmedStalls[Culprit(death)] = end
      verdict.summary.fate = .hung
    } else if verdict.summary.fate != .hung {
      patience = min(2 * patience, Watchdog.fullPatience)
    }
    return verdict
  }

  private func verdict(on death: Death, _ workerExit: WorkerExit) -> Verdict {
    var verdict = experiment.judge(death)
    verdict.diedInControl = workerExit.probe.isControl
    verdict.footprint = workerExit.footprint
    verdict.summary.passedGaps = workerExit.probe.passedGaps
    return verdict
  }

  private func requireSubjectToBlame(for workerExit: WorkerExit) throws(ExecutionError) {
    if Interrupts.wereReceived { throw .interrupted }
    if case .limit = workerExit.death.cause { return }
    guard workerExit.probe.isPlaying else {
      throw .broken("a worker died outside the subject: \(workerExit.death)")
    }
  }

  /// Returns nil if the worker lived.
  private func finish(_ worker: Worker) throws(ExecutionError) -> WorkerExit? {
    while true {
      try Worker.wait(for: [worker], seconds: watchInterval)
      switch worker.poll() {
      case .busy: continue
      case .finished: return nil
      case .died(let workerExit): return workerExit
      }
    }
  }
}
