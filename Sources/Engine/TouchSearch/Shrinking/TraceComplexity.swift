import TouchTraces
import TouchTranscripts

/// What "simpler" means for a trace: fewer events, then fewer fingers and touches, then rounder numbers.
struct TraceComplexity: Comparable {
  /// Seconds between events, simplest first. The last outlasts `Transcript.idleTime`.
  static let roundGaps: [Double] = [0.01, 0.02, 0.05, 0.1, 0.2, 0.3, 0.5, 1, 2, 5, 11]
  /// Points that a coordinate is a multiple of, roundest first.
  static let roundUnits: [Double] = [100, 50, 10, 5, 1]
  /// Where a trace would rather start.
  static let home: Point = Point(x: 100, y: 100)

  /// How many fingers lift away from their last moves.
  let offsetLifts: Int
  private let measures: [Double]

  init(_ trial: Trial) {
    let events = trial.trace.events
    var fingers = 0
    var touches = 0
    var cancellations = 0
    var offsetLifts = 0
    var presses = 0
    var gaps = 0
    var roughness = 0
    var distance = 0.0
    var positions: [Int: Point] = [:]
    for (index, event) in events.enumerated() {
      if index > 0 { gaps += Self.roughness(ofGap: event.time - events[index - 1].time) }
      touches += event.coalesced.count
      for touch in event.touches {
        touches += 1
        fingers += touch.phase == .began ? 1 : 0
        cancellations += touch.phase == .cancelled ? 1 : 0
        if touch.phase.isFinal, positions[touch.finger] != touch.position { offsetLifts += 1 }
        presses += (touch.force == nil ? 0 : 1) + (touch.tilt == nil ? 0 : 1)
        roughness +=
          touch.phase.isFinal
          ? 0 : Self.roughness(of: touch.position.x) + Self.roughness(of: touch.position.y)
        distance += (touch.position - (positions[touch.finger] ?? Self.home)).length
        positions[touch.finger] = touch.position
      }
    }
    let conditions = trial.conditions
    let orders =
      conditions.touchOrder &+ conditions.recognizerOrder &+ conditions.settings.count &+ conditions.layout
      &+ conditions.firstRefusal
    self.offsetLifts = offsetLifts
    measures =
      [
        events.count, fingers, touches, cancellations, offsetLifts, presses, orders, gaps,
        trial.roughnessOfAppCalls, roughness,
      ].map(
        Double.init) + [distance]
  }

  /// Two events at one moment are the oddest of all, so they stay only if the fault needs them.
  private static func roughness(ofGap gap: Double) -> Int {
    if let index = roundGaps.firstIndex(where: { abs($0 - gap) < 1e-7 }) { return index }
    let milliseconds = gap * 1000
    return roundGaps.count + (gap == 0 ? 2 : abs(milliseconds - milliseconds.rounded()) < 1e-4 ? 0 : 1)
  }

  /// Any multiple of ten is round enough. Beyond that, a shorter move is the simpler.
  private static func roughness(of coordinate: Double) -> Int {
    let index = roundUnits.firstIndex { coordinate.truncatingRemainder(dividingBy: $0) == 0 }
    return max(0, (index ?? roundUnits.count) - 2)
  }

  static func < (a: TraceComplexity, b: TraceComplexity) -> Bool {
    a.measures.lexicographicallyPrecedes(b.measures)
  }
}
