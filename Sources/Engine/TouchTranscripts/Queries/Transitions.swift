/// A set of steps from one state to another.
package struct Transitions: Codable, Hashable, Sendable, BitwiseCopyable {
  package private(set) var bits: UInt64 = 0

  package init() {}

  package func contains(from: RecognizerState, to: RecognizerState) -> Bool {
    bits & Self.bit(from: from, to: to) != 0
  }

  package mutating func formUnion(_ other: Transitions) { bits |= other.bits }

  fileprivate mutating func insert(from: RecognizerState, to: RecognizerState) {
    bits |= Self.bit(from: from, to: to)
  }

  private static func bit(from: RecognizerState, to: RecognizerState) -> UInt64 {
    1 << UInt64(from.rawValue * 8 + to.rawValue)
  }
}

extension Transcript {
  /// The steps that an assignment, the framework or a reset took.
  package var transitions: Transitions {
    var taken = Transitions()
    var states = [RecognizerState](repeating: .possible, count: participants.count)
    for entry in entries {
      switch entry.kind {
      case .assigned(let from, let to): taken.insert(from: from, to: to)
      case .imposed, .reset: taken.insert(from: states[entry.participant], to: entry.state)
      default: continue
      }
      states[entry.participant] = entry.state
    }
    return taken
  }
}
