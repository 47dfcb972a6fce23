import HostSystem
import TestSupport
import Testing
import TouchFuzzRunner
import TouchFuzzUIKit
import TouchSearch

@MainActor @Suite struct CampaignTests {
  private let scratch: Scratch
  private let deaf: Subject<Puppet> = Subject("deaf") { $0.add(Puppet(cancelled: { _, _ in })) }

  init() throws { scratch = try Scratch() }

  private func search(_ subject: any Driver, checks: [Check] = [.cancelIgnored], runs: Int) throws
    -> SearchResult
  {
    let experiment = Experiment(
      subject, playing: .hostile(GestureKind.all), on: .iPhoneSE, seed: 1, checks: checks)
    let store = FailureStore(out: scratch.path, for: subject)
    return try Campaign(experiment, executor: DirectExecutor(experiment), store: store).run(.runs(runs))
  }

  @Test func aFaultOfManyRunsIsOneShrunkFailureWithOneFile() throws {
    let result = try search(deaf, runs: 200)
    #expect(result.tally.runs == 200 && result.failures.map(\.trial.trace.events.count) == [2])
    #expect(scratch.list("failures/deaf") == result.failures.map { $0.file?.lastComponent })
  }

  @Test func aSavedFailureIsFoundAgainBeforeAnyRun() throws {
    let first = try search(deaf, runs: 200).failures
    let again = try search(deaf, runs: 1).failures
    #expect(again.map(\.file) == first.map(\.file) && again[0].foundAfter == nil)
  }

  @Test func aCheckGetsItsTurnsAndNoMoreRelatedTrialsThanItAskedFor() throws {
    final class Count { var turns: Int = 0, trials: Int = 0 }
    nonisolated(unsafe) let count = Count()
    let greedy = Check(CheckID("greedy"), summary: "", demand: Check.Demand(period: 5, trials: 3)) {
      context in
      count.turns += 1
      while true {
        _ = try context.transcript(of: context.trial)
        count.trials += 1
      }
    }
    _ = try search(deaf, checks: [greedy], runs: 20)
    // The subject is also judged once as it is built.
    #expect(count.turns == 5 && count.trials == 15)
  }
}
