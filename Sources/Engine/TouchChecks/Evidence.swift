import TouchTranscripts

/// The kinds of thing that happened in a run. A check that met none of its kind has tested nothing.
package struct Evidence: OptionSet, Codable, Sendable, BitwiseCopyable {
  package let rawValue: UInt32

  package init(rawValue: UInt32) { self.rawValue = rawValue }

  package static var recognition: Evidence { Evidence(rawValue: 1 << 0) }
  package static var touch: Evidence { Evidence(rawValue: 1 << 1) }
  package static var assignment: Evidence { Evidence(rawValue: 1 << 2) }
  package static var cancellation: Evidence { Evidence(rawValue: 1 << 3) }
  package static var timer: Evidence { Evidence(rawValue: 1 << 4) }
  package static var output: Evidence { Evidence(rawValue: 1 << 5) }
  /// A property reached one of its expectations.
  package static var expectation: Evidence { Evidence(rawValue: 1 << 6) }
  package static var failedExpectation: Evidence { Evidence(rawValue: 1 << 7) }
  package static var fingerChange: Evidence { Evidence(rawValue: 1 << 8) }
  /// A rotation, or something else that follows a finger, changed.
  package static var follower: Evidence { Evidence(rawValue: 1 << 9) }
  package static var restedLift: Evidence { Evidence(rawValue: 1 << 10) }
  package static var secondGesture: Evidence { Evidence(rawValue: 1 << 11) }

  /// Several recognizers took part.
  package static var company: Evidence { Evidence(rawValue: 1 << 12) }
  /// Every participant is an observer, which has nothing to recognize.
  package static var onlyWatching: Evidence { Evidence(rawValue: 1 << 13) }

  /// Plain gestures leave some output at one of a few values.
  package static var stops: Evidence { Evidence(rawValue: 1 << 20) }
  /// Plain gestures always answer some call with another.
  package static var pairing: Evidence { Evidence(rawValue: 1 << 21) }
  /// A move changed a number or a point that is no recognizer's.
  package static var movement: Evidence { Evidence(rawValue: 1 << 22) }
  /// A view that follows the finger in plain gestures moved under one.
  package static var grip: Evidence { Evidence(rawValue: 1 << 23) }
  /// The views that listen for touches were hit-tested.
  package static var hitTest: Evidence { Evidence(rawValue: 1 << 24) }
  /// A gesture left something changed.
  package static var lastingChange: Evidence { Evidence(rawValue: 1 << 25) }
  /// It had a second instance, or rows that were reused.
  package static var neighbour: Evidence { Evidence(rawValue: 1 << 26) }
  /// A scroll view heard the same touches as the subject.
  package static var scrollView: Evidence { Evidence(rawValue: 1 << 27) }

  /// What can be seen in the transcript itself. The checks add the rest.
  package init(_ transcript: Transcript) {
    self = transcript.isRecognized ? .recognition : []
    if transcript.recognizerCount > 1 { insert(.company) }
    if !transcript.participants.isEmpty, transcript.participants.allSatisfy(\.isObserver) {
      insert(.onlyWatching)
    }
    if !transcript.readings.isEmpty { insert(.output) }
    for entry in transcript.entries {
      switch entry.kind {
      case .delivered(.cancelled): formUnion(.cancellation)
      case .delivered: formUnion(.touch)
      case .assigned: formUnion(.assignment)
      case .fired, .scheduled: formUnion(.timer)
      case .action where !transcript.outputs.isEmpty: formUnion(.output)
      default: break
      }
    }
  }
}
