import SourceMarks

/// The features that one run reached.
package struct Footprint: Sendable {
  package var features: [Feature]
  /// The number of the run's choices, or `noSize` if it is not one to build on.
  package var size: UInt16

  package static let noSize: UInt16 = .max - 1

  package init(features: [Feature], size: UInt16 = noSize) { (self.features, self.size) = (features, size) }

  var statements: [Feature] { features.filter { $0 < Tracker.statementLimit } }

  /// Those that steer a search. A statement is always reached by some edge, so it adds nothing.
  var guiding: [Feature] { features.filter { $0 >= Tracker.statementLimit } }
}
