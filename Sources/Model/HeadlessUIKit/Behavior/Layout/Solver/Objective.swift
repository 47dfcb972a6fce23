/// What the solver minimizes: one sum of errors for each priority, compared highest first.
struct Objective {
  private struct Level {
    let priority: Float
    /// By variable. Those past the end are zero.
    var costs: [Double] = []

    subscript(variable: Int) -> Double { variable < costs.count ? costs[variable] : 0 }

    mutating func add(_ expression: LinearExpression, times factor: Double) {
      guard let last = expression.terms.last?.variable else { return }
      if last >= costs.count { costs += repeatElement(0, count: last + 1 - costs.count) }
      for term in expression.terms {
        let cost = costs[term.variable] + term.coefficient * factor
        costs[term.variable] = abs(cost) > LinearExpression.tolerance ? cost : 0
      }
    }
  }

  private var levels: [Level] = []

  mutating func add(_ expression: LinearExpression, times factor: Double, at priority: Float) {
    let index = levels.firstIndex { $0.priority <= priority } ?? levels.count
    if index == levels.count || levels[index].priority != priority {
      levels.insert(Level(priority: priority), at: index)
    }
    levels[index].add(expression, times: factor)
  }

  mutating func substitute(_ expression: LinearExpression, for variable: Int) {
    for index in levels.indices {
      let cost = levels[index][variable]
      guard cost != 0 else { continue }
      levels[index].costs[variable] = 0
      levels[index].add(expression, times: cost)
    }
  }

  /// Whether it would fall if `variable` grew.
  func gains(from variable: Int) -> Bool {
    for index in levels.indices where levels[index][variable] != 0 { return levels[index][variable] < 0 }
    return false
  }

  /// Whether it rises less when `first` is what raises a row by one than when `second` is.
  func prefers(_ first: LinearExpression.Term, to second: LinearExpression.Term) -> Bool {
    for level in levels {
      let difference = level[first.variable] / first.coefficient - level[second.variable] / second.coefficient
      if abs(difference) > LinearExpression.tolerance { return difference < 0 }
    }
    return false
  }
}
