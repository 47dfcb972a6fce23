import Instrumentation

/// Solves the constraints of one tree of views.
///
/// After most changes it writes down all the tree's relations again, and `LinearSystem` finds what is new. A drag
/// mostly changes only a constraint's constant, and then the relations are kept.
///
/// An item that constraints place has variables for its start and length along each axis, in its superview's
/// coordinates. A view that keeps its own frame has none: its frame and autoresizing mask go into the relations as
/// numbers.
@MainActor
final class LayoutEngine {
  /// An item's extent along one axis.
  struct Span {
    var start: LinearExpression
    var length: LinearExpression

    var end: LinearExpression { point(at: 1) }

    func point(at share: Double) -> LinearExpression { start.plus(length, times: share) }

    func inset(by insets: (start: Double, end: Double)) -> Span {
      Span(start: start.plus(insets.start), length: length.plus(-insets.start - insets.end))
    }
  }

  private struct Unknown {
    /// Nil for the root, which holds the engine.
    let item: AnyObject?
    /// By axis.
    let spans: [Span]
    var isUsed: Bool = true
  }

  /// Where a constraint is among the relations, and what that relation's constant is without the constraint's.
  private struct Placement {
    let constraint: NSLayoutConstraint
    let relation: Int
    let base: Double
  }

  /// Above any that an app can give.
  private static let absolutePriority: Float = 1001
  /// Below any that an app can give.
  private static let idlePriority: Float = -1
  /// Pixels. It keeps the solver's rounding errors from sending two edges that lie on half pixels different ways.
  private static let roundingSlack: Double = 1e-6
  /// Points. Larger constants are cut down to this, or they would drown the others in rounding.
  private static let largestConstant: Double = 1e7

  unowned(unsafe) let root: UIView
  /// Whether it is finding a size for the root, whose frame therefore does not count.
  let isFitting: Bool

  /// The views under the root that have scopes of their own.
  var isolated: [UIView] = []
  private var system: LinearSystem = LinearSystem()
  private var relations: [LinearRelation] = []
  private var placements: [Placement] = []
  /// The scope's `lastReshape` when it last wrote the relations down.
  private var gatheredCount: Int = -1
  /// `LayoutScope.changeCount` when it last began to solve.
  private var solvedCount: Int = -1
  private var unknowns: [Unknown] = []
  private var unknownIndices: [Address: Int] = [:]

  init(root: UIView, isFitting: Bool = false) {
    self.root = root
    self.isFitting = isFitting
  }

  /// Whether more than constants has changed since it last solved.
  var isOutOfShape: Bool { gatheredCount != root.layoutScope.lastReshape }
  var isOutOfDate: Bool { solvedCount < root.layoutScope.lastChange }

  /// Calls `body` for each item that relations place, but the root.
  func forEachFrame(_ body: (_ item: AnyObject, CGRect) -> Void) {
    for index in unknowns.indices {
      if let item = unknowns[index].item { body(item, frame(ofUnknown: index)) }
    }
  }

  /// Relations that have been added since the last call count too.
  func solve() {
    let changeCount = LayoutScope.changeCount
    defer { solvedCount = changeCount }
    guard isOutOfShape else { return solveForNewConstants() }
    gatheredCount = root.layoutScope.lastReshape
    isolated.removeAll()
    placements.removeAll(keepingCapacity: true)
    gather(from: root)
    for unknown in unknowns where unknown.isUsed {
      for span in unknown.spans { add(span.length, .greaterThanOrEqual, at: Self.absolutePriority) }
    }
    system.solve(relations)
    relations.removeAll(keepingCapacity: true)
    forgetUnused()
  }

  private func solveForNewConstants() {
    for index in placements.indices where placements[index].constraint.changeCountOfConstant > solvedCount {
      let constant = placements[index].base - placements[index].constraint.constant
      system.change(placements[index].relation, toConstant: Self.limited(constant))
    }
    system.solveAgain()
  }

  /// `sides` is the first side less the second, without the constant.
  func add(_ constraint: NSLayoutConstraint, sides: LinearExpression) {
    let index = relations.count
    add(sides.plus(-constraint.constant), constraint.relation, at: constraint.priority.rawValue)
    guard relations.count > index else { return }
    placements.append(Placement(constraint: constraint, relation: index, base: sides.constant))
    guard constraint.relation != .equal, constraint.firstAttribute.place == nil else { return }
    // A size that an inequality leaves open is as small as it may be. The solver alone would put it on the limit.
    for term in sides.terms { add(LinearExpression(variable: term.variable), at: Self.idlePriority) }
  }

  private static func limited(_ constant: Double) -> Double {
    max(-largestConstant, min(largestConstant, constant))
  }

  /// A relation that holds a number that is not finite, from a view's frame, is left out.
  func add(
    _ expression: LinearExpression, _ comparison: NSLayoutConstraint.Relation = .equal,
    at priority: Float = UILayoutPriority.required.rawValue
  ) {
    guard !expression.terms.isEmpty, expression.constant.isFinite, !priority.isNaN else { return }
    var relation = LinearRelation(expression: expression, comparison: comparison, priority: priority)
    relation.expression.constant = Self.limited(expression.constant)
    relations.append(relation)
  }

  func unknownSpan(of item: AnyObject, along axis: NSLayoutConstraint.Axis) -> Span {
    let index = unknownIndices[Address(item)] ?? unknowns.count
    if index == unknowns.count {
      let spans = (0..<2).map { _ in Span(start: newVariable(), length: newVariable()) }
      unknowns.append(Unknown(item: item === root ? nil : item, spans: spans))
      unknownIndices[Address(item)] = index
    }
    unknowns[index].isUsed = true
    return unknowns[index].spans[axis.rawValue]
  }

  /// Each edge is on the nearest pixel. Nil for an item that no relation places.
  func frame(of item: AnyObject) -> CGRect? { unknownIndices[Address(item)].map(frame(ofUnknown:)) }

  private func frame(ofUnknown index: Int) -> CGRect {
    let scale = Double(Screen.current.scale)
    let across = onPixels(unknowns[index].spans[0], scale: scale)
    let down = onPixels(unknowns[index].spans[1], scale: scale)
    return CGRect(x: across.start, y: down.start, width: across.length, height: down.length)
  }

  private func onPixels(_ span: Span, scale: Double) -> (start: Double, length: Double) {
    let pixel = { (points: Double) in (points * scale + 0.5 + Self.roundingSlack).rounded(.down) }
    let start = system.solver.value(of: span.start)
    let end = start + system.solver.value(of: span.length)
    return (pixel(start) / scale, (pixel(end) - pixel(start)) / scale)
  }

  private func newVariable() -> LinearExpression { LinearExpression(variable: system.solver.makeVariable()) }

  private func forgetUnused() {
    if unknowns.contains(where: { !$0.isUsed }) {
      for span in unknowns.filter({ !$0.isUsed }).flatMap(\.spans) {
        for term in span.start.terms + span.length.terms { system.solver.release(term.variable) }
      }
      unknowns.removeAll { !$0.isUsed }
      unknownIndices = Dictionary(
        uniqueKeysWithValues: unknowns.enumerated().map { (Address($1.item ?? root), $0) })
    }
    for index in unknowns.indices { unknowns[index].isUsed = false }
  }
}
