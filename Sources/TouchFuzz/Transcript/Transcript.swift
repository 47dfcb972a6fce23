import SourceMarks
import TouchTraces

/// What a subject did with a trace: state assignments, actions, outputs and timers, in order.
@usableFromInline
package struct Transcript {
  package struct Recognizer {
    package var name: String
    package var declaration: SourceMark?
    /// Whether it only watches touches, and has no way to change its state.
    package var isObserver: Bool
    /// An API in its source that virtual time does not cover.
    package var realTimeAPI: String?

    package init(
      name: String, declaration: SourceMark? = nil, isObserver: Bool = false, realTimeAPI: String? = nil
    ) {
      (self.name, self.declaration) = (name, declaration)
      (self.isObserver, self.realTimeAPI) = (isObserver, realTimeAPI)
    }
  }

  @usableFromInline package struct Entry {
    @usableFromInline package enum Kind {
      /// A touch callback is about to be called.
      case delivered(Touch.Phase)
      /// It has returned, with so many of the recognizer's fingers still down.
      case returned(Touch.Phase, fingers: Int32)
      /// The recognizer assigned its state. The entry's `state` is what came of it.
      case assigned(from: RecognizerState, to: RecognizerState)
      /// The model changed the state.
      case imposed
      /// An action was sent in the entry's `state`, and these readings were taken.
      case action(readings: Range<Int32>)
      case reset
      case ignoredAllTouches
      case waited(for: Int32)
      case scheduled(timer: Int32)
      case fired(timer: Int32)
      case firingEnded
      /// Every finger has been up for `Transcript.idleTime`.
      case idle(readings: Range<Int32>)
    }

    @usableFromInline package var kind: Kind
    /// An index into `recognizers`, or -1 for an entry that concerns none.
    @usableFromInline package var recognizer: Int
    /// The recognizer's state after this entry.
    @usableFromInline package var state: RecognizerState
    /// The index of the last event so far, or -1 before the first.
    @usableFromInline package var event: Int
    /// On the trace's clock.
    @usableFromInline package var time: Double
    @usableFromInline package var mark: _SourceMark?

    @inlinable
    package init(
      kind: Kind, recognizer: Int, state: RecognizerState, event: Int, time: Double, mark: _SourceMark?
    ) {
      self.kind = kind
      self.recognizer = recognizer
      self.state = state
      self.event = event
      self.time = time
      self.mark = mark
    }
  }

  /// Virtual seconds with no finger down after which a recognizer must have finished.
  package static let idleTime: Double = 10

  package var recognizers: [Recognizer] = []
  package var entries: [Entry] = []
  package var outputs: [Output] = []
  package var readings: [Reading] = []
  /// The stored outputs, as they were before any touch.
  package var initialReadings: [Reading] = []

  /// The same, at each idle entry.
  package var idleReadings: [Reading] = []
  /// Whether the scene says that its view moves with the finger in the app.
  package var viewScrolls: Bool = false

  package init() {}

  package func readings(in range: Range<Int32>) -> ArraySlice<Reading> {
    readings[Int(range.lowerBound)..<Int(range.upperBound)]
  }

  /// The actions that count as recognition, as indices into `entries`: each attempt's first in `.began` or
  /// `.ended`, unless the attempt was cancelled within the same event.
  package var recognitions: [Int] {
    var found: [Int] = []
    var current = [Int?](repeating: nil, count: recognizers.count)
    for (index, entry) in entries.enumerated() {
      switch entry.kind {
      case .reset: current[entry.recognizer] = nil
      case .action where current[entry.recognizer] == nil && (entry.state == .began || entry.state == .ended):
        current[entry.recognizer] = index
        found.append(index)
      case .action where entry.state == .cancelled:
        if let first = current[entry.recognizer], entries[first].event == entry.event,
          entries[first].time == entry.time
        {
          found.removeAll { $0 == first }
        }
      default: break
      }
    }
    return found
  }
}
