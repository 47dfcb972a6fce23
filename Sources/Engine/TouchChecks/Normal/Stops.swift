import TouchTraces
import TouchTranscripts

private typealias Limits = Tolerances.Stranded

/// The few values at which plain gestures leave an output.
struct Stops: Sendable {
  /// In order of size.
  let values: [Point]
  /// Whether one finger moves the output.
  let hasOneFinger: Bool
  /// The functions that change it.
  let writers: Set<String>
  /// Calls after which it may rest anywhere, as when the app is asked to take the view away.
  let exemptingCalls: Set<String>
  private let tolerance: Double

  /// By the outputs' names. `occasionalCalls` may exempt a gesture.
  static func all(in outcomes: [PlainRun.Outcome], hasOneFinger: Bool, apartFrom occasionalCalls: Set<String>)
    -> [String: Stops]
  {
    let quiet = outcomes.filter { $0.calls.allSatisfy { !occasionalCalls.contains($0.name) } }
    var all: [String: Stops] = [:]
    for name in Set(outcomes.flatMap(\.rests.keys)) {
      all[name] =
        Stops(outcomes.compactMap { $0.rests[name] }, hasOneFinger: hasOneFinger, exemptingCalls: [])
        ?? Stops(
          quiet.compactMap { $0.rests[name] }, hasOneFinger: hasOneFinger, exemptingCalls: occasionalCalls)
    }
    return all
  }

  /// Nil if the output rests anywhere, or has been seen too seldom to tell.
  private init?(_ rests: [PlainRun.Rest], hasOneFinger: Bool, exemptingCalls: Set<String>) {
    let seen = rests.compactMap(\.value)
    guard rests.count >= Limits.fewestRests, let first = rests.first else { return nil }
    var stops: [(value: Point, count: Int)] = first.initial.map { [($0, 2)] } ?? []
    for value in seen {
      if let index = stops.firstIndex(where: { ($0.value - value).length <= first.tolerance }) {
        stops[index].count += 1
      } else {
        stops.append((value, 1))
      }
      if stops.count > Limits.mostStops { return nil }
    }
    // The share of values that came once estimates the chance that the next gesture finds a new one.
    guard Double(stops.count { $0.count == 1 }) <= Double(seen.count) * Limits.shareSeenOnce, !stops.isEmpty
    else {
      return nil
    }
    values = stops.map(\.value).sorted { ($0.x, $0.y) < ($1.x, $1.y) }
    // A length that plain gestures hardly change, as a list's offset under sideways swipes, fills a short range.
    let neighbours = zip(values, values.dropFirst()).count { ($1 - $0).length < Limits.closestStops }
    if first.tolerance == Tolerances.Normal.sameDistance, neighbours > 1 { return nil }
    self.hasOneFinger = hasOneFinger
    self.exemptingCalls = exemptingCalls
    writers = rests.reduce(into: []) { $0.formUnion($1.writers) }
    tolerance = first.tolerance
  }

  func contains(_ value: Point?) -> Bool { values.contains { isSame($0, value) } }

  /// Points from the nearest stop, up to what is plain to see. It is zero for anything but a length.
  func visibleDistance(to value: Point?, of output: Output) -> Double {
    guard let value, output.quantity == .length else { return 0 }
    return values.reduce(Limits.plainToSee) { min($0, ($1 - value).length) }
  }

  func isSame(_ one: Point?, _ other: Point?) -> Bool {
    guard let one, let other else { return false }
    return (one - other).length <= tolerance
  }

  /// Whether a value goes on from stops that are evenly spaced, as a further page or a higher count does.
  /// Plain gestures may have missed a few of those between.
  func continues(to value: Point) -> Bool {
    guard values.count >= 3 else { return false }
    let pitch = zip(values, values.dropFirst()).map { $1 - $0 }.min { $0.length < $1.length } ?? .zero
    guard (values[values.count - 1] - values[0]).length <= pitch.length * Double(Limits.mostStops) else {
      return false
    }
    func isInStep(_ value: Point) -> Bool {
      let pitches = ((value - values[0]).length / pitch.length).rounded()
      return isSame(value, values[0] + pitch * pitches) || isSame(value, values[0] - pitch * pitches)
    }
    return (values + [value]).allSatisfy(isInStep)
  }
}
