import Instrumentation

/// The features that one run reached.
package struct Footprint: Codable, Sendable {
  private(set) var features: [Feature]
  /// The number of the run's choices, or `noSize` if it is not one to build on.
  package private(set) var size: UInt16
  /// The address of the source map that numbers the statements. A worker is a fork, so it holds in the parent.
  private(set) var sourceMap: UInt

  package static let noSize: UInt16 = .max - 1

  package init(_ tracker: Tracker, size: UInt16 = noSize) {
    features = Array(tracker.reached)
    self.size = size
    sourceMap = UInt(bitPattern: tracker.sourceMap)
  }

  var statements: [Feature] { features.filter { $0 < Tracker.statementLimit } }

  /// Those that steer a search. A statement is always reached by some edge, so it adds nothing.
  package var guiding: [Feature] { features.filter { $0 >= Tracker.statementLimit } }
}
