import TestSupport
import Testing
import TouchFuzzUIKit
import TouchSearch

@MainActor @Suite struct NudgingTests {
  /// The runs of a diff that differ, and how often the old version was played.
  private func compare(_ old: @escaping (CGFloat) -> CGFloat, _ new: @escaping (CGFloat) -> CGFloat) throws
    -> (
      differing: Int, plays: Int
    )
  {
    var plays = 0
    func version(_ output: @escaping (CGFloat) -> CGFloat, onBuilding: @escaping () -> Void = {}) -> Subject<
      Puppet
    > {
      Subject("version") { scene in
        onBuilding()
        return scene.add(
          Puppet(ended: { it, touches in
            it.value.x = output(touches.first?.location(in: nil).x ?? 0)
            it.state = .ended
          }))
      }
    }
    let experiment = Experiment(
      version(new), playing: .plain(Generator.line(length: 50...100, angle: -0.2...0.2).map { $0 }),
      on: .iPhoneSE, seed: 1, checks: [],
      purpose: .differences(from: version(old) { plays += 1 }, within: .unnoticeable))
    return (try (0..<200).count { try experiment.judge(.run($0)).summary.earlier.differs }, plays)
  }

  @Test func aRealChangeIsSoonTakenOnTrust() throws {
    let (differing, plays) = try compare({ $0 }, { $0 + 5 })
    #expect(differing == 200 && plays < 240)
  }

  @Test func aMatterOfRoundingIsNudgedAwayEveryTime() throws {
    let (differing, plays) = try compare({ $0.rounded(.down) }, { ($0 - 1e-12).rounded(.down) })
    #expect(differing == 0 && plays > 240)
  }
}
