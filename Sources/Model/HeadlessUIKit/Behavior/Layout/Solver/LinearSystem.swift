/// Keeps a solver in step with a list of relations, doing only what the differences call for. A relation that
/// differs from an earlier one only in its constant costs no more than a few pivots, and mostly none.
struct LinearSystem {
  /// All of a relation but its constant.
  private struct Shape: Hashable {
    let terms: [LinearExpression.Term]
    let comparison: NSLayoutConstraint.Relation
    let priority: Float

    init(_ relation: LinearRelation) {
      terms = relation.expression.terms
      comparison = relation.comparison
      priority = relation.priority
    }
  }

  var solver: Solver = Solver()
  private var entries: [Solver.Entry] = []

  mutating func solve(_ relations: [LinearRelation]) {
    let matches = match(relations)
    var isKept = [Bool](repeating: false, count: entries.count)
    for case (let relation, let index?) in zip(relations, matches) {
      solver.change(&entries[index], toConstant: relation.expression.constant)
      isKept[index] = true
    }
    solver.restoreFeasibility()
    for index in entries.indices where !isKept[index] { solver.remove(entries[index]) }
    entries = zip(relations, matches).map { relation, index in
      index.map { entries[$0] } ?? solver.add(relation)
    }
    solver.optimize()
  }

  /// `index` is among the relations that were last solved. Call `solveAgain()` after the last change.
  mutating func change(_ index: Int, toConstant constant: Double) {
    solver.change(&entries[index], toConstant: constant)
  }

  mutating func solveAgain() {
    solver.restoreFeasibility()
    solver.optimize()
  }

  /// For each relation, the index of an entry of the same shape, if one is left.
  private func match(_ relations: [LinearRelation]) -> [Int?] {
    if entries.elementsEqual(relations, by: { Shape($0.relation) == Shape($1) }) {
      return Array(entries.indices)
    }
    var unmatched = Dictionary(grouping: entries.indices.reversed()) { Shape(entries[$0].relation) }
    return relations.map { unmatched[Shape($0)]?.popLast() }
  }
}
