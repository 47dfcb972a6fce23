import Foundation
import Instrumentation
import TouchChecks
import TouchTranscripts

/// What was played and what was recognized. It takes the same memory however many runs it counts.
package struct Tally: Sendable {
  package struct Count: Sendable {
    package var runs: Int = 0
    package var recognized: Int = 0

    fileprivate mutating func add(_ isRecognized: Bool) {
      runs += 1
      if isRecognized { recognized += 1 }
    }
  }

  package struct Gesture: Sendable {
    package var total: Count = Count()
    /// By band. Band n holds the values from `lowerBound(ofBand: n)` up to the next band's.
    package var bySize: [Int: Count] = [:]
    package var bySpeed: [Int: Count] = [:]
  }

  package private(set) var runs: Int = 0
  package private(set) var recognized: Int = 0
  /// The runs that the subject lived through.
  package private(set) var survivors: Int = 0
  package private(set) var events: Int = 0
  /// All that any run met.
  package var evidence: Evidence = []
  package private(set) var transitions: Transitions = Transitions()
  package private(set) var runsBySpoilingGap: [Gap: Int] = [:]
  /// The runs that were cut short, by the limit that they went past.
  package private(set) var runsByExcess: [String: Int] = [:]
  /// By their indices in the source map.
  package private(set) var runsByHarmlessGap: [Int: Int] = [:]
  private var byLabel: [GestureLabel: Gesture] = [:]

  private static let bandsInADoubling: Double = 2

  package init() {}

  package static func lowerBound(ofBand band: Int) -> Double {
    band == 0 ? 0 : exp2(Double(band) / bandsInADoubling)
  }

  private static func band(of value: Double) -> Int? {
    // A finger that does not move counts in the lowest band, so that the bands add up to the total.
    value.isFinite ? Int(log2(max(value, 1)) * bandsInADoubling) : nil
  }

  package var gestures: [(name: String, tally: Gesture)] {
    byLabel.sorted { $0.key < $1.key }.map { ($0.key.name, $0.value) }
  }

  /// The runs that ended at a gap or at a limit.
  package var spoilt: Int { runsBySpoilingGap.values.reduce(0, +) + runsByExcess.values.reduce(0, +) }

  package var commonestExcess: String? { runsByExcess.max { ($0.value, $0.key) < ($1.value, $1.key) }?.key }

  package var commonestSpoilingGap: Gap? {
    runsBySpoilingGap.max { ($0.value, $0.key.line) < ($1.value, $1.key.line) }?.key
  }

  package mutating func add(_ verdict: Verdict) {
    add(verdict.summary)
    guard let death = verdict.transcript?.ending.death else { return }
    if let gap = death.gap { runsBySpoilingGap[gap, default: 0] += 1 }
    if case .limit(let excess) = death.cause { runsByExcess[excess, default: 0] += 1 }
  }

  package mutating func add(_ run: RunSummary) {
    for gap in run.passedGaps.indices { runsByHarmlessGap[gap, default: 0] += 1 }
    runs += 1
    events += run.events
    if run.isRecognized { recognized += 1 }
    if run.fate == .finished { survivors += 1 }
    evidence.formUnion(run.evidence)
    transitions.formUnion(run.transitions)
    guard run.fate == .finished, run.events > 0 else { return }
    byLabel[run.gesture, default: Gesture()].total.add(run.isRecognized)
    if let band = Self.band(of: run.features.size) {
      byLabel[run.gesture]?.bySize[band, default: Count()].add(run.isRecognized)
    }
    if let band = Self.band(of: run.features.speed) {
      byLabel[run.gesture]?.bySpeed[band, default: Count()].add(run.isRecognized)
    }
  }
}
