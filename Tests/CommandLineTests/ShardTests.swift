import Foundation
import TestSupport
import Testing

private let parallel: String = "/usr/bin/parallel"

@Suite(.slow) struct ShardTests {
  let correct: String = Specimen.named("spread").correct
  let faulty: String = Specimen.named("spread").faulty

  @Test func togetherTheyPlayWhatOneProcessWould() throws {
    func play(_ shard: String...) throws -> JSONReport.Subject {
      try Scratch().launch(touchfuzz, ["fuzz", correct, "--json", "--seed", "5", "--runs", "1201"] + shard)
        .report.subjects[0]
    }
    let (whole, parts) = (try play(), try (1...3).map { try play("--shard", "\($0)/3") })
    for count in [\JSONReport.Subject.runs, \.events, \.recognized] {
      #expect(parts.reduce(0) { $0 + $1[keyPath: count] } == whole[keyPath: count])
    }
    #expect(Set(parts.map(\.events)).count == 3)
  }

  @Test(arguments: ["0/2", "3/2", "2", "1/", "a/b", "1/2/3", "-1/2", "1/99999999999999999999"])
  func whatIsNoShardIsRefused(text: String) throws {
    let outcome = try Scratch().run("fuzz", correct, "--shard", text)
    #expect(outcome.status == 2 && outcome.errors.contains("--shard takes I/N"))
  }

  @Test(.enabled(if: FileManager.default.isExecutableFile(atPath: parallel), "GNU parallel is not installed"))
  func theManualsCommandsMergeToOneReportOfEachFault() throws {
    let scratch = try Scratch()
    let page = try String(contentsOfFile: checkout + "/docs/ci.md", encoding: .utf8)
    let commands = try #require(page.firstMatch(of: /```sh\n(parallel [^`]*)```/)?.1).replacing(
      "1000000", with: "2000")
    try scratch.write("Sources/Spread.swift", try String(contentsOfFile: faulty, encoding: .utf8))
    let outcome = try scratch.shell(
      "export PATH=${touchfuzz%/*}:$PATH PARALLEL_HOME=$PWD\n" + commands.trimmingCharacters(in: .newlines)
        + " --runs 100 --json >merged.json")
    let report = try JSONDecoder().decode(JSONReport.self, from: Data(scratch.read("merged.json").utf8))
    let merged = report.subjects[0]
    #expect(outcome.status == 0 && outcome.output.matches(of: /shard \d\/4/).count == 4, "\(outcome)")
    let faults = merged.findings.map { [$0.check, $0.function] }
    #expect(
      Set(faults).count == faults.count
        && merged.findings.contains { $0.check == "non-finite" && $0.foundAfter == nil })
    #expect(report.shardedSearches == [.init(seed: 7, shards: 4, missing: [])])
  }

  /// The stand-in for ssh gives each host its own home folder. Like sshd, it sets `SHELL`, with which parallel
  /// runs a job.
  @Test(
    .enabled(
      if: ["/usr/bin/rsync", parallel].allSatisfy(FileManager.default.isExecutableFile),
      "GNU parallel or rsync is not installed"))
  func theManualsRecipeForOtherMachinesBringsEveryShardBack() throws {
    let scratch = try Scratch()
    let page = try String(contentsOfFile: checkout + "/docs/ci.md", encoding: .utf8)
    let recipe = try #require(page.firstMatch(of: /```sh\n(parallel --sshlogin[^`]*)```/)?.1).replacing(
      "1000000", with: "400")
    try scratch.write("here/Sources/Spread.swift", try String(contentsOfFile: correct, encoding: .utf8))
    try scratch.write(
      "bin/ssh",
      """
      #!/bin/bash
      export HOME=\(scratch.path)/$1 SHELL=/bin/bash
      shift
      [[ $1 == -- ]] && shift
      mkdir -p "$HOME" && cd && exec bash -c "$*"
      """)
    let outcome = try scratch.shell(
      "chmod +x bin/ssh; unset SHELL; export PATH=$PWD/bin:${touchfuzz%/*}:$PATH PARALLEL_HOME=$PWD; cd here\n"
        + recipe
        + "mkdir merged && cp -R shard-*/. merged && touchfuzz fuzz Sources --out merged --runs 100")
    #expect(outcome.status == 0 && outcome.output.contains("all 4 shards of seed 7 finished"), "\(outcome)")
    #expect(scratch.list().contains("host-a") && scratch.list().contains("host-b"))
  }

  @Test(arguments: ["KILL", "TERM"])
  func oneThatDiedIsNoPassUntilItIsRunAgain(signal: String) throws {
    let scratch = try Scratch()
    let outcome = try scratch.shell(
      """
      $touchfuzz fuzz "$subject" --time 0.1 --shard 1/3
      $touchfuzz fuzz "$subject" --time 600 --shard 2/3 &
      until ls .touchfuzz/shards/*shard-2* >/dev/null 2>&1 || ! kill -0 $!; do sleep 0.05; done
      kill -\(signal) $!
      wait $!
      """, environment: ["subject": correct])
    #expect(outcome.status > 128)
    let merged = try scratch.run("fuzz", correct, "--runs", "10", "--junit", "junit.xml")
    #expect(merged.status == 2 && merged.output.contains("error: shards 2/3, 3/3 of seed 1 never finished"))
    #expect(try scratch.read("junit.xml").contains("failures=\"1\""))

    for shard in ["2/3", "3/3"] { try scratch.run("fuzz", correct, "--time", "0.1", "--shard", shard) }
    #expect(try scratch.run("fuzz", correct, "--runs", "10").status == 0)
  }

  @Test func anEarlierTryCannotVouchForOneThatNeverGotGoing() throws {
    let scratch = try Scratch()
    try scratch.write("A.swift", try String(contentsOfFile: correct, encoding: .utf8))
    for shard in ["1/2", "2/2"] { try scratch.run("fuzz", "A.swift", "--runs", "20", "--shard", shard) }
    let failed = try scratch.run(
      "fuzz", "A.swift", "--runs", "20", "--shard", "2/2", environment: ["PATH": "/nowhere"])
    let merged = try scratch.run("fuzz", "A.swift", "--runs", "1", "--json")
    #expect(failed.status == 2 && merged.status == 2)
    #expect(try merged.report.shardedSearches == [.init(seed: 1, shards: 2, missing: [2])])
  }

  @Test func aRunThatPlaysTheMissingPartItselfIsAPass() throws {
    let scratch = try Scratch()
    try scratch.run("fuzz", correct, "--runs", "100", "--seed", "3", "--shard", "1/2")
    #expect(try scratch.run("fuzz", correct, "--runs", "100", "--seed", "3", "--gestures", "tap").status == 2)
    #expect(try scratch.run("fuzz", correct, "--runs", "99", "--seed", "3").status == 2)
    #expect(try scratch.run("fuzz", correct, "--runs", "100", "--seed", "3").status == 0)
  }
}
