import TouchTraces

/// How far an output may move without counting as a change.
public struct Tolerance: Sendable {
  /// The distance between two points.
  private let distance: Double
  private let number: Double
  /// For a number that is a scale or a rotation.
  private let ratio: Double
  /// The share of its own size by which any value may move, since a velocity's last digits mean nothing.
  private let share: Double

  package init(distance: Double, number: Double, ratio: Double, share: Double) {
    self.distance = distance
    self.number = number
    self.ratio = ratio
    self.share = share
  }

  /// The same for every kind of value.
  package init(absolute: Double, share: Double) {
    self.init(distance: absolute, number: absolute, ratio: absolute, share: share)
  }

  /// So many points. A scale or a rotation is held to a hundredth of that.
  public static func points(_ points: Double) -> Tolerance {
    let length = max(points, Outline.precision)
    return Tolerance(
      distance: length, number: length, ratio: max(points / 100, Outline.precision), share: 0.001)
  }

  /// Less than anyone could see, and more than a reordered sum or a baseline's rounding can cause.
  public static var unnoticeable: Tolerance { .points(0.1) }

  /// A change that is so small makes a poor example.
  static var hardlyVisible: Tolerance { .points(2) }

  /// Whether two values of `output` count as the same.
  package func holds(_ first: Point?, _ second: Point?, for output: Output) -> Bool {
    guard let first, let second else { return first == nil && second == nil }
    if first == second { return true }
    guard output.isNumeric else { return false }
    let gap = (first - second).length
    if gap.isNaN { return first.length.isNaN == second.length.isNaN }
    return gap <= max(slack(for: output), share * min(first.length, second.length))
  }

  private func slack(for output: Output) -> Double {
    if output.form == .point { return distance }
    if output.source == .sideEffect { return ratio }
    if let quantity = output.quantity { return quantity == .length ? distance : ratio }
    return output.role == .scale || output.role == .rotation ? ratio : number
  }
}
