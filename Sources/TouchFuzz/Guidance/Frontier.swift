import SourceMarks

/// For each feature, the size of the smallest run that has reached it.
///
/// A worker inherits its parent's, and reports only the runs that improve on it.
final class Frontier {
  private var sizes: [UInt16] = Array(repeating: .max, count: Tracker.featureCount)

  var statements: Set<Int> { Set((0..<Tracker.statementLimit).filter { sizes[$0] != .max }) }

  /// Returns the features that no run as small had reached.
  @discardableResult
  func advance(by features: some Sequence<Feature>, size: UInt16) -> [Feature] {
    var gained: [Feature] = []
    for feature in features {
      let size = feature < Tracker.statementLimit ? 0 : size
      guard size < sizes[Int(feature)] else { continue }
      sizes[Int(feature)] = size
      gained.append(feature)
    }
    return gained
  }
}
