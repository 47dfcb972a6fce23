import Instrumentation

/// For each feature, the size of the smallest run that has reached it.
///
/// A worker inherits its parent's, and reports only the runs that improve on it.
package final class Frontier {
  private var sizes: [UInt16] = Array(repeating: .max, count: Tracker.featureCount)
  /// They are kept out of the sizes, so that a worker still reports a run that reaches one and is judged.
  private var statementsOfSpoiltRuns: Set<Int> = []
  private var sourceMaps: Set<UInt> = []

  /// Two adapted modules number their statements alike, so what a subject of both reached is not known.
  package var reach: Reach {
    let address = sourceMaps.count == 1 ? sourceMaps.first : nil
    let judged = Set((0..<Tracker.statementLimit).filter { sizes[$0] != .max })
    return Reach(
      statements: judged.union(statementsOfSpoiltRuns), judged: judged,
      sourceMap: address.flatMap(UnsafePointer<UInt8>.init).map { String(cString: $0) })
  }

  func noteStatements(of footprint: Footprint, isSpoilt: Bool) {
    if isSpoilt {
      statementsOfSpoiltRuns.formUnion(footprint.statements.map(Int.init))
    } else {
      advance(by: footprint.statements, size: 0)
    }
    if footprint.sourceMap != 0 { sourceMaps.insert(footprint.sourceMap) }
  }

  /// Returns the features that no run as small had reached.
  @discardableResult
  package func advance(by features: some Sequence<Feature>, size: UInt16) -> [Feature] {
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

/// The marked statements that ran in a search.
package struct Reach: Sendable {
  /// By their indices in the source map.
  package let statements: Set<Int>
  /// Those that ran in some run that was not spoilt.
  package let judged: Set<Int>
  /// As JSON. Nil if no adapted function ran.
  package let sourceMap: String?
}
