import TouchChecks
import TouchGenerators
import TouchTraces
import TouchTranscripts

/// Which situation each run of a search has, and what the app may call in it. It goes by the run's index alone.
package struct Rota {
  /// A prime, so that a check whose turn comes every few runs meets every situation.
  private static let period: Int = 499
  /// Spreads the runs of one situation over the period.
  private static let stride: Int = 191

  /// With the default, which comes first.
  package private(set) var situations: [Situation] = [.default]
  /// Those that are missing are the default's. What is learnt later must not change what a run draws.
  var targetMaps: [Situation: TargetMap] = [:]
  var appCalls: [Situation: AppCallMenu] = [:]
  private var turns: [Int] = []

  init() {}

  /// Each share is of all the runs. The default gets the rest.
  init(_ shares: [(situation: Situation, share: Double)]) {
    situations += shares.map(\.situation)
    let others = shares.indices.flatMap { index in
      repeatElement(index + 1, count: max(1, Int(shares[index].share * Double(Self.period))))
    }
    turns = repeatElement(0, count: max(1, Self.period - others.count)) + others
  }

  func situation(ofRun run: Int) -> Situation {
    turns.isEmpty ? .default : situations[turns[run % Self.period * Self.stride % Self.period]]
  }
}
