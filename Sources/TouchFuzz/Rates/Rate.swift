import TouchGenerators
import TouchTraces

/// What can be measured of a gesture, to say where misses and changes lie.
package struct Features: Sendable {
  /// In points, by the gesture's own measure.
  package var size: Double
  /// Of the first finger, in points a second.
  package var speed: Double
  /// Where the first finger went, if it went fairly straight.
  package var heading: String?

  /// The share of its path that a finger must gain in distance for its heading to mean something.
  private static let straightness: Double = 0.8
  /// Points.
  private static let shortestHeading: Double = 10

  package init(of trace: Trace, size: Double) {
    let finger = trace.events.first?.touches.first?.finger
    let samples = trace.events.compactMap { event in
      event.touches.first { $0.finger == finger }.map { (event.time, $0.position) }
    }
    let length = zip(samples, samples.dropFirst()).reduce(0) { $0 + ($1.1.1 - $1.0.1).length }
    let (duration, travel) =
      samples.first.flatMap { first in samples.last.map { ($0.0 - first.0, $0.1 - first.1) } } ?? (0, .zero)
    self.size = size
    speed = duration > 0 ? length / duration : 0
    if travel.length > max(Self.shortestHeading, length * Self.straightness) {
      heading =
        abs(travel.x) >= abs(travel.y)
        ? (travel.x > 0 ? "rightward" : "leftward") : (travel.y > 0 ? "downward" : "upward")
    }
  }
}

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

  /// Where the misses lie, or where the recognitions do if those are the fewer. Nil if all went one way.
  package var remark: String? { remark(onRecognized: share < 0.5) }

  package func remark(onRecognized: Bool) -> String? {
    guard recognized > 0, recognized < runs else { return nil }
    let noun = onRecognized ? "recognitions" : "misses"
    let cluster = Cluster(samples.map { ($0.features, $0.isRecognized == onRecognized) })
    return cluster.map { "\($0.quantifier) \(noun) are \($0.range)" }
      ?? "the \(noun) are spread over all sizes and speeds"
  }
}
