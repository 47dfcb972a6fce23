import TestSupport
import Testing
import TouchFuzzUIKit
import TouchSearch
import Workers

@MainActor @Suite struct IsolationTests {
  private func pool(_ began: @escaping Puppet.Callback) -> WorkerPool {
    let subject = Subject("isolated") { $0.add(Puppet(began: began)) }
    return WorkerPool(
      Experiment(subject, playing: .recorded, on: .iPhone13Pro, seed: 0), jobs: 2, parentHasThreads: true)
  }

  private let oneFinger: Input = .trial(Trial(trace: Script().tap().trace))
  private let twoFingers: Input = .trial(Trial(trace: Script().down().down(2).up().up(2).trace))

  @Test func aTrapEndsTheTranscriptAndWhatLedUpToItIsKept() throws {
    let pool = pool { it, _ in
      print("fingers: \(it.numberOfTouches)")
      precondition(it.numberOfTouches < 2, "crowded")
    }
    let transcript = try #require(try pool.judgeAfresh(twoFingers).transcript)
    let death = try #require(transcript.ending.death)
    #expect(death.cause == .trap(message: "Precondition failed: crowded") && death.event == 1)
    #expect(death.lastOutput == "fingers: 1\nfingers: 2")
    #expect(transcript.entries.map(\.event) == [0, 0])
  }

  @Test func anExitIsToldFromATrap() throws {
    let verdict = try pool { _, _ in _exit(3) }.judge(oneFinger)
    #expect(verdict.findings.map(\.fault) == [.death(.exit(status: 3))])
  }

  @Test func aBatchGoesOnAfterADeathAndItsVerdictsComeInOrder() throws {
    var fates: [RunSummary.Fate] = []
    try pool { it, _ in precondition(it.numberOfTouches < 2) }.search([
      oneFinger, twoFingers, oneFinger, twoFingers,
    ]) {
      fates.append($1.summary.fate)
      return true
    }
    #expect(fates == [.finished, .crashed, .finished, .crashed])
  }
}
