import Foundation

/// What was generated and what was recognized. It takes the same memory however many runs it counts.
package struct Tally: Sendable {
  package struct Count: Sendable {
    package var runs: Int = 0
    package var recognized: Int = 0

    fileprivate mutating func add(_ isRecognized: Bool) {
      runs += 1
      recognized += isRecognized ? 1 : 0
    }
  }

  package struct Gesture: Sendable {
    package var total: Count = Count()
    /// By band. Band n holds the values from `lowerBound(ofBand: n)` up to the next band's.
    package var bySize: [Int: Count] = [:]
    package var bySpeed: [Int: Count] = [:]
  }

  private var byLabel: [GestureLabel: Gesture] = [:]
  /// The transitions that were taken, as `Transcript.transitions` has them.
  package private(set) var transitions: UInt64 = 0

  /// Bands in a doubling.
  private static let resolution: Double = 2

  package static func lowerBound(ofBand band: Int) -> Double { exp2(Double(band) / resolution) }

  package var gestures: [(name: String, tally: Gesture)] {
    byLabel.map { ($0.key.name, $0.value) }.sorted {
      GestureLabel.order(of: $0.0) < GestureLabel.order(of: $1.0)
    }
  }

  mutating func add(_ run: RunSummary) {
    transitions |= run.transitions
    guard run.ending == .finished, run.events > 0 else { return }
    let isRecognized = run.evidence.contains(.recognition)
    func band(_ value: Double) -> Int? {
      value >= 1 && value.isFinite ? Int(log2(value) * Self.resolution) : nil
    }
    byLabel[run.gesture, default: Gesture()].total.add(isRecognized)
    if let band = band(run.features.size) {
      byLabel[run.gesture]?.bySize[band, default: Count()].add(isRecognized)
    }
    if let band = band(run.features.speed) {
      byLabel[run.gesture]?.bySpeed[band, default: Count()].add(isRecognized)
    }
  }
}

extension Transcript {
  /// A bit for each pair of states that an assignment, the model or a reset went between.
  var transitions: UInt64 {
    var (bits, states) = (UInt64(0), [RecognizerState](repeating: .possible, count: recognizers.count))
    for entry in entries where entry.recognizer >= 0 {
      switch entry.kind {
      case .assigned(let from, let to): bits |= Tally.bit(from: from, to: to)
      case .imposed, .reset: bits |= Tally.bit(from: states[entry.recognizer], to: entry.state)
      default: continue
      }
      states[entry.recognizer] = entry.state
    }
    return bits
  }
}

extension Tally {
  package static func bit(from: RecognizerState, to: RecognizerState) -> UInt64 {
    1 << UInt64(from.rawValue * 8 + to.rawValue)
  }
}
