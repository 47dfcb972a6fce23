import TouchTraces
import TouchTranscripts

/// A recognizer's output at the first action where it differs between a used instance and a fresh one.
struct Leftover {
  private typealias Limits = Tolerances.Relation

  private let output: Output
  /// As the earlier gesture left it.
  private let left: Point?
  private let used: Point
  private let fresh: Point?

  /// Nil if the output does not differ.
  init?(of index: Int, in sequel: Sequel) {
    let output = sequel.used.outputs[index]
    guard output.owner != nil, output.isNumeric else { return nil }
    let freshSamples = sequel.fresh.samples(of: output.key)
    for sample in sequel.used.samples(of: index) where sample.event >= sequel.offset {
      let twin = freshSamples.first { $0.event == sample.event - sequel.offset && $0.state == sample.state }
      if Limits.withinAClockReading.holds(sample.value, twin?.value, for: output) { continue }
      self.output = output
      left = sequel.used.value(of: index, at: sequel.idle)
      used = sample.value
      fresh = twin?.value
      return
    }
    return nil
  }

  /// Whether the value only goes on from where it was left: as it is, or by this gesture's change, which may be
  /// clamped or wrapped.
  var carriesOn: Bool {
    guard let fresh else { return true }
    // What this gesture has not set may be a memory of the last, unless it is known to mean this one's movement.
    if fresh == output.initial, output.role == nil { return true }
    let start = output.initial ?? output.role?.neutral ?? .zero
    guard let left, left != start else { return false }
    let sum = left + (fresh - start)
    let product = Point(x: left.x * fresh.x / start.x, y: 0)
    if [left, sum, product].contains(where: { Limits.carried.holds(used, $0, for: output) }) { return true }
    if output.role == .velocity { return false }
    return isWholeTurns(from: sum) || lies(between: left, and: sum)
      || start.x != 0 && lies(between: left, and: product)
  }

  private func isWholeTurns(from angle: Point) -> Bool {
    [2 * Double.pi, 360].contains { abs((used.x - angle.x).remainder(dividingBy: $0)) < Limits.carriedAngle }
  }

  private func lies(between start: Point, and end: Point) -> Bool {
    (used.x - start.x) * (end.x - used.x) >= 0 && (used.y - start.y) * (end.y - used.y) >= 0
  }
}
