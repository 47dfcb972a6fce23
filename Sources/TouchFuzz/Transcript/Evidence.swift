/// The kinds of thing that happened in a run. A check that met none of its kind has tested nothing.
package struct Evidence: OptionSet, Codable, Sendable, BitwiseCopyable {
  package let rawValue: UInt32

  package init(rawValue: UInt32) { self.rawValue = rawValue }

  package static let recognition: Evidence = Evidence(rawValue: 1 << 0)
  package static let touch: Evidence = Evidence(rawValue: 1 << 1)
  package static let assignment: Evidence = Evidence(rawValue: 1 << 2)
  package static let cancellation: Evidence = Evidence(rawValue: 1 << 3)
  package static let timer: Evidence = Evidence(rawValue: 1 << 4)
  package static let output: Evidence = Evidence(rawValue: 1 << 5)
  /// A property reached one of its expectations.
  package static let expectation: Evidence = Evidence(rawValue: 1 << 6)
  package static let fingerChange: Evidence = Evidence(rawValue: 1 << 7)
  package static let rotation: Evidence = Evidence(rawValue: 1 << 8)
  package static let restedLift: Evidence = Evidence(rawValue: 1 << 9)
  package static let secondGesture: Evidence = Evidence(rawValue: 1 << 10)
  /// In a diff: the old version recognized it, and the two differ on it.
  package static let earlierRecognition: Evidence = Evidence(rawValue: 1 << 11)
  package static let change: Evidence = Evidence(rawValue: 1 << 12)
  package static let failedExpectation: Evidence = Evidence(rawValue: 1 << 13)

  init(_ transcript: Transcript) {
    self = transcript.readings.isEmpty ? [] : .output
    if !transcript.recognitions.isEmpty { insert(.recognition) }
    for entry in transcript.entries {
      switch entry.kind {
      case .delivered(let phase): formUnion(phase == .cancelled ? .cancellation : .touch)
      case .assigned: formUnion(.assignment)
      case .fired, .scheduled: formUnion(.timer)
      default: break
      }
    }
  }
}
