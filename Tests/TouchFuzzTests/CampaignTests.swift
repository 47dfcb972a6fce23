import HostSystem
import TestSupport
import Testing
import TouchFuzzReports
import TouchFuzzRunner
import TouchFuzzUIKit
import TouchSearch

@MainActor @Suite struct CampaignTests {
  private struct StoredHeader: Encodable {
    let material: String
    let choices: [Double]
    let situation: [String]
  }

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

  @Test func aFindingIsGivenOutBeforeTheNextSubjectIsSearched() throws {
    var heard: [String] = []
    var runner = Runner(seed: 1, out: scratch.path)
    runner.hasThreads = true
    let subjects = SubjectList([
      SubjectList.Entry(deaf), SubjectList.Entry(Subject("sound") { $0.add(Puppet()) }),
    ])
    let plan = SearchPlan(
      .hostile(GestureKind.all), on: .iPhoneSE, checks: [.cancelIgnored], length: .runs(200))
    let report = try runner.fuzz(subjects, plan) { subject, runs in
      if runs == 1 { heard.append("searching \(subject)") }
    } settled: {
      heard += $0.subjects.flatMap(\.result.failures).map { "shrunk to \($0.trial.trace.events.count)" }
    }
    #expect(heard == ["searching deaf", "shrunk to 2", "searching sound"])
    #expect(report.subjects.map(\.result.failures.count) == [1, 0])
  }

  @Test func aCorpusInASituationThatHasGoneIsNamed() throws {
    let material = "iphone-se: " + GestureKind.all.map(\.name).joined(separator: ",")
    let header = ["corpus": StoredHeader(material: material, choices: [], situation: ["isModal = true"])]
    try scratch.write("corpus/deaf/scenario.jsonl", Script().tap().trace.jsonLines(extra: header))
    let experiment = Experiment(deaf, playing: .hostile(GestureKind.all), on: .iPhoneSE, seed: 1)
    let corpus = CorpusStore(
      out: scratch.path, subject: deaf.subject, device: .iPhoneSE, gestures: GestureKind.all)
    let notes = try Campaign(experiment, executor: DirectExecutor(experiment), corpus: corpus).run(.runs(5))
      .notes
    #expect(
      notes.map(\.text).contains("a part of the corpus was not played: it does not offer isModal = true"))
  }

  @Test func aSavedFailureIsFoundAgainBeforeAnyRun() throws {
    let first = try search(deaf, runs: 200).failures
    let again = try search(deaf, runs: 1).failures
    #expect(again.map(\.file) == first.map(\.file) && again[0].foundAfter == nil)
  }

  @Test func aCheckGetsItsTurnsAndNoMoreControlsThanItAskedFor() throws {
    final class Count { var turns: Int = 0, trials: Int = 0 }
    nonisolated(unsafe) let count = Count()
    let greedy = Check(CheckID("greedy"), summary: "", demand: Check.Demand(period: 5, controls: 3)) {
      context in
      count.turns += 1
      while true {
        var control = context.trial
        control.conditions.extraRest = Double(count.trials)
        // The same control again is not played again.
        _ = try context.play(control)
        _ = try context.play(control)
        count.trials += 1
      }
    }
    _ = try search(deaf, checks: [greedy], runs: 20)
    // The subject is also judged once as it is built.
    #expect(count.turns == 5 && count.trials == 15)
  }
}
