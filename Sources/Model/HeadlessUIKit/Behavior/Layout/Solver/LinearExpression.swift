/// A constant plus multiples of variables, which are known by number.
struct LinearExpression: Equatable {
  struct Term: Hashable {
    let variable: Int
    var coefficient: Double
  }

  /// A coefficient smaller than this is what rounding has left of zero.
  static let tolerance: Double = 1e-8

  /// In order of variable, and none with a coefficient of zero.
  private(set) var terms: [Term] = []
  var constant: Double = 0

  init(_ constant: Double = 0) { self.constant = constant }
  init(variable: Int) { terms = [Term(variable: variable, coefficient: 1)] }

  func coefficient(of variable: Int) -> Double { index(of: variable).map { terms[$0].coefficient } ?? 0 }

  private func index(of variable: Int) -> Int? {
    var low = 0
    var high = terms.count
    while low < high {
      let middle = (low + high) / 2
      if terms[middle].variable == variable { return middle }
      if terms[middle].variable < variable { low = middle + 1 } else { high = middle }
    }
    return nil
  }

  /// Returns the coefficient that it had.
  @discardableResult
  mutating func remove(_ variable: Int) -> Double {
    index(of: variable).map { terms.remove(at: $0).coefficient } ?? 0
  }

  mutating func scale(by factor: Double) {
    constant *= factor
    for index in terms.indices { terms[index].coefficient *= factor }
  }

  mutating func add(_ other: LinearExpression, times factor: Double = 1) {
    constant += other.constant * factor
    guard !other.terms.isEmpty, factor != 0 else { return }
    guard !terms.isEmpty || factor != 1 else {
      terms = other.terms
      return
    }
    var merged: [Term] = []
    merged.reserveCapacity(terms.count + other.terms.count)
    var next = 0
    for var term in other.terms {
      term.coefficient *= factor
      while next < terms.count, terms[next].variable <= term.variable {
        if terms[next].variable == term.variable {
          term.coefficient += terms[next].coefficient
        } else {
          merged.append(terms[next])
        }
        next += 1
      }
      if abs(term.coefficient) > Self.tolerance { merged.append(term) }
    }
    merged += terms[next...]
    terms = merged
  }

  func plus(_ other: LinearExpression, times factor: Double = 1) -> LinearExpression {
    var sum = self
    sum.add(other, times: factor)
    return sum
  }

  func plus(_ amount: Double) -> LinearExpression {
    var sum = self
    sum.constant += amount
    return sum
  }

  func minus(_ other: LinearExpression) -> LinearExpression { plus(other, times: -1) }
}

/// The wish that an expression be zero, or on one side of it.
struct LinearRelation: Equatable {
  var expression: LinearExpression
  let comparison: NSLayoutConstraint.Relation
  /// No gain at a lower priority makes up for any loss at a higher one.
  let priority: Float
}
