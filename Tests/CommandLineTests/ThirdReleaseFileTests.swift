import TestSupport
import Testing
import TouchTraces

/// Files as the third release wrote them. They are never regenerated.
@Suite struct ThirdReleaseFileTests {
  let scratch: Scratch

  init() throws {
    scratch = try Scratch()
    try scratch.shell(
      "mkdir .git && cp -R \"$folder\"/* .", environment: ["folder": checkout + "/Tests/Stored/release-3"])
  }

  @Test func aFailureKeepsItsOptionAndItsAppCall() throws {
    let replay = ["replay", "failed/failures/Shelf/crash-8d110335.jsonl", "Sources/Shelf.swift", "--json"]
    let finding = try #require(try scratch.launch(touchfuzz, replay).findings.first)
    #expect(finding.check == "crash")
    #expect(finding.situation == ["isStrict = true"])
    #expect(finding.appCalls == ["clear()"])
  }

  @Test(arguments: ["against-finger-0267fb08", "swallowed-ce6924f1", "stranded-3df1aeea"])
  func aFailureOfASwiftUIViewStillShowsItsFault(name: String) throws {
    try scratch.shell("rm touchfuzz-accepted.jsonl")
    let outcome = try scratch.run(
      "replay", "failed/failures/Card/\(name).jsonl", "Sources/Card.swift", "--json")
    #expect(try outcome.findings.contains { name.hasPrefix($0.check) }, "\(outcome)")
  }

  @Test func anAcceptanceGoesOnMatchingAndTheLastRunCanBeAccepted() throws {
    let card = try scratch.run("fuzz", "Sources/Card.swift", "--runs", "300")
    #expect(card.status == 0 && card.output.contains("accepted: stranded"), "\(card)")
    #expect(try scratch.run("accept", "--all", "--out", "failed", "--reason", "Known").status == 0)
    let shelf = try scratch.run("fuzz", "Sources/Shelf.swift", "--runs", "100", "--out", "failed")
    #expect(shelf.status == 0 && shelf.output.contains("accepted: crash"), "\(shelf)")
  }

  @Test func aCorpusIsPlayed() throws {
    let outcome = try scratch.run("fuzz", "Sources/Fader.swift", "--out", "searched", "--runs", "20")
    #expect(outcome.output.contains("the corpus was played too: 11 saved scenarios"), "\(outcome)")
  }

  @Test(arguments: [
    ("baseline", "Sources/Fader.swift", "s/origin.y = 0 /origin.y = 30 /"),
    ("card-baseline", "Sources/Card.swift", "s/{ offset = 0 }/{ offset = 30 }/"),
  ])
  func aBaselineHoldsUntilItsSubjectChanges(baseline: String, source: String, edit: String) throws {
    let same = try scratch.run("diff", baseline, source)
    #expect(same.status == 0 && same.output.contains("no change"), "\(same)")
    try scratch.shell("sed -i '\(edit)' \(source)")
    #expect(try scratch.run("diff", baseline, source).status == 1)
  }

  @Test func aReceiptMissesAShardAndIsCompletedByALaterOne() throws {
    let fuzz = ["fuzz", "Sources/Fader.swift", "--out", "sharded", "--seed", "1", "--json", "--runs"]
    #expect(try scratch.launch(touchfuzz, fuzz + ["50"]).report.shardedSearches.map(\.missing) == [[2]])
    _ = try scratch.launch(touchfuzz, fuzz + ["300", "--shard", "2/2"])
    #expect(try scratch.launch(touchfuzz, fuzz + ["50"]).report.shardedSearches.map(\.missing) == [[]])
  }

  @Test func generatedTracesOpen() throws {
    let traces = try Trace.load(scratch.path + "/pinches.jsonl")
    #expect(traces.count == 3)
    #expect(traces.map(\.events.count).reduce(0, +) == 40)
  }
}
