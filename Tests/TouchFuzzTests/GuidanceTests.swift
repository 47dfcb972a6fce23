import Testing
import TouchGenerators
import TouchSearch
import TouchTraces

@testable import TouchFuzzRunner

private let stage: Stage = Stage(device: .iPhoneSE)

private func draw(run: Int, following tree: ChoiceTree? = nil) throws -> (choices: Choices, trace: Trace) {
  let choices = Choices(seed: 1, run: run, stage: stage, following: tree)
  return (choices, try Scenario(hostile: GestureKind.all, choices).trace)
}

@Suite struct GuidanceTests {
  @Test func aTreeThatIsNotEditedDrawsWhatItCameFrom() throws {
    for run in 0..<300 {
      let original = try draw(run: run)
      try #require(try draw(run: run + 1000, following: ChoiceTree(original.choices)).trace == original.trace)
    }
  }

  @Test func everyMutantIsATraceThatADeviceCouldSendAndItsChoicesReplay() throws {
    let mutator = Mutator(stream: RandomStream(seed: 3))
    var changed = 0
    for line in 0..<40 {
      var parent = try draw(run: line)
      for generation in 0..<50 {
        let donor = ChoiceTree(try draw(run: generation).choices)
        let child = try draw(
          run: 1000 * line + generation,
          following: mutator.mutant(of: ChoiceTree(parent.choices), donor: donor))
        let again = Choices(replaying: child.choices.recorded.map(\.value), stage: stage)
        try #require(child.trace.implausibility == nil)
        try #require(try Scenario(hostile: GestureKind.all, again).trace == child.trace)
        changed += child.trace == parent.trace ? 0 : 1
        parent = child
      }
    }
    #expect(changed > 1400)
  }

  @Test func anElementThatIsAddedLeavesTheOthersAndWhatFollowsAsTheyWere() throws {
    let generator = Generator.pair(
      .list(of: .list(of: .integer(in: 0...99)), count: 1...50), .integer(in: 0...9999))
    let choices = Choices(seed: 1, run: 0, stage: stage)
    let before = try generator.draw(choices)
    var tree = ChoiceTree(choices)
    tree.lists[0].elements.insert(ChoiceTree(), at: 0)
    let after = try generator.draw(Choices(seed: 2, run: 0, stage: stage, following: tree))
    #expect(Array(after.0.dropFirst()) == before.0 && after.1 == before.1)
  }

  @Test func theCorpusKeepsWhatHoldsAFeatureWithTheLatestDiscoveryFirst() {
    var corpus = Corpus()
    let choices = Choices(replaying: [], stage: stage)
    corpus.add(choices, features: [1, 2], gained: [1, 2])
    corpus.add(choices, features: [1, 2, 3], gained: [3])
    corpus.add(choices, features: [1], gained: [1])
    #expect(corpus.entries.map(\.id) == [1, 2, 0])
    corpus.add(choices, features: [2], gained: [2])
    #expect(corpus.entries.map(\.id) == [1, 3, 2] && corpus.cover.map(\.id) == [1])
  }

  @Test(arguments: [(0, 3), (2, 5), (1000, 7), (Int.max, 10_000)])
  func shardsSplitTheRunsWithNoGapOrOverlap(runs: Int, count: Int) throws {
    let parts = try (1...count).map { try #require(Shard(index: $0, count: count)).part(of: runs) }
    #expect(parts.map(\.lowerBound) + [runs] == [0] + parts.map(\.upperBound))
    #expect(parts.allSatisfy { $0.count - runs / count <= 1 })
  }
}
