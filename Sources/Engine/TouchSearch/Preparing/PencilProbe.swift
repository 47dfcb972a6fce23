import TouchGenerators
import TouchTranscripts

// Whether a subject is played with a Pencil. Like scouting it has seeds of its own, so that every search and every
// replay of a subject decides alike.
extension Experiment {
  /// How many plain gestures are tried with a finger: at a recognizer, and at a scene, where most may miss.
  private static let probes: (plain: Int, aimed: Int) = (4, 48)
  /// The share of a search's runs that have a Pencil, if the subject takes fingers too.
  private static let mixedShare: Double = 0.5

  /// A subject that takes no finger gets a Pencil in every run.
  func pencilShare(with executor: any Executor, built: Transcript) throws -> Double {
    var asks = built.asksForPencil
    var takesFingers = false
    let inputs: [Input] =
      targetMaps.isEmpty
      ? (0..<Self.probes.plain).map(Input.plainRun) : (0..<Self.probes.aimed).map { .scout($0, layout: 0) }
    var toll = DeathToll(limits: .ofFirstLook)
    try executor.search(inputs) { _, verdict in
      asks = asks || verdict.summary.asksForPencil
      takesFingers =
        takesFingers || verdict.summary.evidence.contains(.touch) || verdict.summary.fate != .finished
      return toll.add(verdict.summary) == .finished
    }
    guard asks else { return 0 }
    return takesFingers ? Self.mixedShare : 1
  }

  /// A test's own gestures are left to fingers if the subject takes any, since what it expects was written for
  /// those.
  var stageOfRuns: Stage {
    guard !traceSource.isAimed, stage.pencilShare < 1 else { return stage }
    return Stage(device: stage.device, view: stage.view, hand: stage.hand)
  }
}
