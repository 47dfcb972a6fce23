/// Keeps a solver in step with a list of relations, doing only what the differences call for. A relation that
/// differs from an earlier one only in its constant costs no more than a few pivots, and mostly none.
@MainActor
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

    /// The standard library's sets place an element by this. Its own hash is slow beside the solving.
    func _rawHashValue(seed: Int) -> Int {
      (terms.reduce(0) { $0 &* 131 &+ $1.variable } &* 0x9E37_79B9) >> 16
    }
  }

  /// What came of the first relations that a solver was given.
  private struct Start {
    let variableCount: Int
    let relations: [LinearRelation]
    let system: LinearSystem
  }

  private static let mostStarts: Int = 16
  /// Every run builds its scene afresh, and mostly as an earlier run did. Solving that is far slower than looking it up.
  private static var starts: [Start] = []

  var solver: Solver = Solver()
  private var entries: [Solver.Entry] = []

  mutating func solve(_ relations: [LinearRelation]) {
    guard let count = solver.countIfBlank else { return update(to: relations) }
    if relations.isEmpty { return }
    if let start = Self.starts.first(where: { $0.variableCount == count && $0.relations == relations }) {
      self = start.system
      return
    }
    update(to: relations)
    if Self.starts.count == Self.mostStarts { Self.starts.removeFirst() }
    Self.starts.append(Start(variableCount: count, relations: relations, system: self))
  }

  private mutating func update(to relations: [LinearRelation]) {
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
    guard constant != entries[index].relation.expression.constant else { return }
    solver.change(&entries[index], toConstant: constant)
  }

  mutating func solveAgain() {
    if solver.restoreFeasibility() { solver.optimize() }
  }

  /// For each relation, the index of an entry of the same shape, if one is left.
  private func match(_ relations: [LinearRelation]) -> [Int?] {
    if entries.elementsEqual(relations, by: { Shape($0.relation) == Shape($1) }) {
      return Array(entries.indices)
    }
    // Entries of one shape are chained, in order.
    var firsts = [Shape: Int](minimumCapacity: entries.count)
    var nexts = [Int?](repeating: nil, count: entries.count)
    for index in entries.indices.reversed() {
      nexts[index] = firsts.updateValue(index, forKey: Shape(entries[index].relation))
    }
    return relations.map { relation in
      let index = firsts.removeValue(forKey: Shape(relation))
      if let next = index.flatMap({ nexts[$0] }) { firsts[Shape(relation)] = next }
      return index
    }
  }
}
