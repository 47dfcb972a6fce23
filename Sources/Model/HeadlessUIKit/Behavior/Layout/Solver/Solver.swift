/// An incremental simplex solver for linear relations with priorities, after Cassowary (Badros, Borning and
/// Stuckey, 2001).
///
/// Each relation becomes `expression = excess - shortfall`, with two new variables that are never negative, and
/// whichever of them breaks the relation is a cost at its priority. A required relation is only the dearest to
/// break, so every system has a solution. `rows` gives each basic variable in terms of the others, which are zero.
/// What must stay true: the row of a restricted variable holds only restricted variables, and between calls its
/// constant is not negative. Ties go to the lowest variable, which keeps pivoting from cycling.
struct Solver {
  /// A relation that has been added.
  struct Entry {
    fileprivate(set) var relation: LinearRelation
    fileprivate let excess: Int
    fileprivate let shortfall: Int
  }

  /// Rounding could make pivots go round in a circle. No real layout needs nearly so many.
  private static let mostPivots: Int = 5000

  private var rows: [LinearExpression?] = []
  private var isRestricted: [Bool] = []
  /// The variables that have a row, in no order.
  private var basis: [Int] = []
  private var spareVariables: [Int] = []
  private var objective: Objective = Objective()
  private var isBlank: Bool = true
  /// A drag changes one constant again and again. Any change to a row's terms clears this.
  private var lastColumn: (variable: Int, terms: [LinearExpression.Term])?

  /// How many variables it has, if it has done nothing but make them. Two such solvers are alike.
  var countIfBlank: Int? { isBlank ? rows.count : nil }

  func value(of variable: Int) -> Double { rows[variable]?.constant ?? 0 }

  func value(of expression: LinearExpression) -> Double {
    expression.terms.reduce(expression.constant) { $0 + $1.coefficient * value(of: $1.variable) }
  }

  mutating func makeVariable(restricted: Bool = false) -> Int {
    if let spare = spareVariables.popLast() {
      isRestricted[spare] = restricted
      return spare
    }
    rows.append(nil)
    isRestricted.append(restricted)
    return rows.count - 1
  }

  /// For a variable that no relation holds any more.
  mutating func release(_ variable: Int) {
    isBlank = false
    takeRow(of: variable)
    substitute(LinearExpression(), for: variable)
    spareVariables.append(variable)
  }

  /// Call `optimize()` after adding and removing.
  mutating func add(_ relation: LinearRelation) -> Entry {
    isBlank = false
    let entry = Entry(
      relation: relation, excess: makeVariable(restricted: true), shortfall: makeVariable(restricted: true))
    var row = LinearExpression(relation.expression.constant)
    for term in relation.expression.terms { row.add(expanded(term.variable), times: term.coefficient) }
    row.add(LinearExpression(variable: entry.shortfall).minus(LinearExpression(variable: entry.excess)))
    charge(for: entry, times: 1)
    let free = row.terms.last { !isRestricted[$0.variable] }?.variable
    let isExcess = row.constant == 0 ? relation.comparison == .greaterThanOrEqual : row.constant > 0
    makeBasic(free ?? (isExcess ? entry.excess : entry.shortfall), from: row)
    return entry
  }

  mutating func remove(_ entry: Entry) {
    charge(for: entry, times: -1)
    if rows[entry.excess] == nil, rows[entry.shortfall] == nil {
      let leaving =
        limitingRow(for: entry.excess) ?? limitingRow(for: entry.shortfall)
        ?? basis.first { rows[$0]?.coefficient(of: entry.excess) != 0 }
      if let leaving { pivot(entering: entry.excess, leaving: leaving) }
    }
    release(entry.excess)
    release(entry.shortfall)
  }

  /// Only for a solver that is optimal. Call `restoreFeasibility()` after changing constants.
  mutating func change(_ entry: inout Entry, toConstant constant: Double) {
    let step = constant - entry.relation.expression.constant
    guard step != 0 else { return }
    entry.relation.expression.constant = constant
    if rows[entry.excess] != nil {
      rows[entry.excess]?.constant += step
    } else if rows[entry.shortfall] != nil {
      rows[entry.shortfall]?.constant -= step
    } else {
      for term in column(of: entry.excess) { rows[term.variable]?.constant -= term.coefficient * step }
    }
  }

  /// The basic variables whose rows hold `variable`, each with its coefficient there.
  private mutating func column(of variable: Int) -> [LinearExpression.Term] {
    if let lastColumn, lastColumn.variable == variable { return lastColumn.terms }
    let terms = basis.map {
      LinearExpression.Term(variable: $0, coefficient: rows[$0]?.coefficient(of: variable) ?? 0)
    }
    .filter { $0.coefficient != 0 }
    lastColumn = (variable, terms)
    return terms
  }

  /// The primal simplex method.
  mutating func optimize() {
    for _ in 0..<Self.mostPivots {
      guard let entering = rows.indices.first(where: { objective.gains(from: $0) }),
        let leaving = limitingRow(for: entering)
      else { return }
      pivot(entering: entering, leaving: leaving)
    }
  }

  /// The dual simplex method, which keeps the solution optimal. Returns whether it had to pivot.
  @discardableResult
  mutating func restoreFeasibility() -> Bool {
    for pivots in 0..<Self.mostPivots {
      guard
        let leaving = basis.filter({ isRestricted[$0] && value(of: $0) < -LinearExpression.tolerance }).min(),
        let entering = rows[leaving]?.terms.filter({ $0.coefficient > 0 }).min(by: objective.prefers)
      else { return pivots > 0 }
      pivot(entering: entering.variable, leaving: leaving)
    }
    return true
  }

  private func expanded(_ variable: Int) -> LinearExpression {
    rows[variable] ?? LinearExpression(variable: variable)
  }

  private mutating func charge(for entry: Entry, times factor: Double) {
    let relation = entry.relation
    if relation.comparison != .greaterThanOrEqual {
      objective.add(expanded(entry.excess), times: factor, at: relation.priority)
    }
    if relation.comparison != .lessThanOrEqual {
      objective.add(expanded(entry.shortfall), times: factor, at: relation.priority)
    }
  }

  /// The restricted variable that first reaches zero as `entering` grows.
  private func limitingRow(for entering: Int) -> Int? {
    var best: (room: Double, variable: Int)?
    for variable in basis where isRestricted[variable] {
      guard let coefficient = rows[variable]?.coefficient(of: entering), coefficient < 0 else { continue }
      let candidate = (room: max(0, value(of: variable)) / -coefficient, variable: variable)
      if best.map({ candidate < $0 }) ?? true { best = candidate }
    }
    return best?.variable
  }

  private mutating func pivot(entering: Int, leaving: Int) {
    guard let row = takeRow(of: leaving) else { return }
    makeBasic(entering, from: row.minus(LinearExpression(variable: leaving)))
  }

  /// `equation` is equal to zero.
  private mutating func makeBasic(_ variable: Int, from equation: LinearExpression) {
    var row = equation
    row.scale(by: -1 / row.remove(variable))
    substitute(row, for: variable)
    rows[variable] = row
    basis.append(variable)
  }

  @discardableResult
  private mutating func takeRow(of variable: Int) -> LinearExpression? {
    lastColumn = nil
    if let index = basis.firstIndex(of: variable) { basis.remove(at: index) }
    return rows[variable].take()
  }

  private mutating func substitute(_ expression: LinearExpression, for variable: Int) {
    lastColumn = nil
    for basic in basis {
      guard let coefficient = rows[basic]?.remove(variable), coefficient != 0 else { continue }
      rows[basic]?.add(expression, times: coefficient)
    }
    objective.substitute(expression, for: variable)
  }
}
