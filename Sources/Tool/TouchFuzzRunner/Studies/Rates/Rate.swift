import TouchGenerators
import TouchSearch
import TouchTraces

/// How often one kind of gesture was recognized.
package struct Rate: Sendable {
  package var gesture: String
  package var samples: [(features: Features, isRecognized: Bool)] = []
  /// The chance that the interval holds the true rate.
  package var confidence: Double

  package var runs: Int { samples.count }
  package var recognized: Int { samples.count(where: \.isRecognized) }
  package var share: Double { Double(recognized) / Double(max(1, runs)) }
  package var interval: ClosedRange<Double> {
    binomialInterval(successes: recognized, trials: runs, confidence: confidence)
  }

  /// Where the misses lie, or where the recognitions do if those are the fewer. Nil if too few went either way to tell.
  package var remark: String? { remark(onRecognized: share < 0.5) }

  package func remark(onRecognized: Bool) -> String? {

    let noun = onRecognized ? "recognitions" : "misses"
    guard min(recognized, runs - recognized) >= Cluster.fewest else { return nil }
    let cluster = Cluster(samples.map { ($0.features, $0.isRecognized == onRecognized) })
    return cluster.map { "\($0.quantifier) \(noun) are \($0.range)" }
      ?? "no range of size, speed or duration holds the \(noun)"
  }
}
