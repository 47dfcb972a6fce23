import TestSupport
import Testing
import TouchTraces

/// Files as the second release wrote them. They are never regenerated.
@Suite struct SecondReleaseFileTests {
  let scratch: Scratch

  init() throws {
    scratch = try Scratch()
    try scratch.shell(
      "mkdir .git && cp -R \"$folder\"/* .", environment: ["folder": checkout + "/Tests/Stored/release-2"])
  }

  @Test func aFailureStillShowsItsFault() throws {
    let outcome = try scratch.run("replay", "failed/failures/Counter/crash-8eb85ce9.jsonl", "Counter.swift")
    #expect(outcome.status == 1 && outcome.output.contains("Counter.swift:9: error: crash"), "\(outcome)")
  }

  @Test func theLastRunCanBeAccepted() throws {
    #expect(try scratch.run("accept", "--all", "--out", "failed", "--reason", "Known").status == 0)
    #expect(try scratch.run("fuzz", "Counter.swift", "--runs", "100", "--out", "failed").status == 0)
  }

  @Test func aCorpusIsPlayed() throws {
    let outcome = try scratch.run("fuzz", "Sources/Fader.swift", "--out", "searched", "--runs", "20")
    #expect(outcome.output.contains("the corpus was played too: 11 saved scenarios"), "\(outcome)")
  }

  @Test func aViewsBaselineHoldsUntilTheViewChanges() throws {
    let same = try scratch.run("diff", "baseline", "Sources/Fader.swift")
    #expect(same.status == 0 && same.output.contains("no change"), "\(same)")
    try scratch.shell("sed -i 's/origin.y = 0 /origin.y = 30 /' Sources/Fader.swift")
    #expect(try scratch.run("diff", "baseline", "Sources/Fader.swift").status == 1)
  }

  @Test func aBaselineThatIsRecordedAgainKeepsItsTracesInLessRoom() throws {
    func stored() throws -> (traces: [Trace], bytes: Int) {
      let file = try #require(scratch.list("baseline").first { $0.hasPrefix("traces-") })
      let path = scratch.path + "/baseline/" + file
      let traces = file.hasSuffix(".txt") ? try CompactTraces.read(file: path) : try Trace.load(path)
      return (traces, try scratch.read("baseline/" + file).utf8.count)
    }
    let before = try stored()
    #expect(try scratch.run("record", "Sources/Fader.swift", "--baseline", "baseline").status == 0)
    let after = try stored()
    #expect(after.traces.starts(with: before.traces) && scratch.list("baseline").count == 2)
    #expect(after.bytes / after.traces.count < before.bytes / before.traces.count / 4)
    #expect(try scratch.run("diff", "baseline", "Sources/Fader.swift").status == 0)
  }

  @Test func acceptancesGoOnMatching() throws {
    let outcome = try scratch.run("fuzz", "Sources/Zoom.swift", "--runs", "1500", "--strict")
    #expect(outcome.status == 0 && outcome.output.contains("accepted: crash in touchesBegan"), "\(outcome)")
  }
}
