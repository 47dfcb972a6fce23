import TouchTraces
import TouchTranscripts

private typealias Limits = Tolerances.Following

/// A finger's moves beside those of a view that lay under it.
struct Drag {
  let grip: Grip
  /// As many as the grip has steps.
  let fingerSteps: [Point]

  init(_ grip: Grip, in trace: Trace) {
    self.grip = grip
    let path = trace.events[grip.landing...grip.landing + grip.steps.count].map { $0.touches[0].position }
    fingerSteps = zip(path, path.dropFirst()).map { $1 - $0 }
  }

  /// The move with which the view sets out. It may catch up with the finger then, or go to it.
  var start: Int { grip.steps.firstIndex { $0 != .zero } ?? 0 }
  /// The moves after that, up to the view's last.
  var span: Range<Int> { start + 1..<(grip.steps.lastIndex { $0 != .zero } ?? start) + 1 }

  /// How far the finger goes before the view does, and in all.
  var lead: Point { fingerSteps[..<start].reduce(.zero, +) }
  var travel: Point { fingerSteps.reduce(.zero, +) }

  /// How far each goes in the span.
  var ways: (finger: Point, view: Point) {
    (fingerSteps[span].reduce(.zero, +), grip.steps[span].reduce(.zero, +))
  }

  /// Points that the view goes with each of the finger's along an axis. Nil if the finger hardly goes along it.
  func gain(along axis: Point) -> Double? {
    let finger = fingerSteps[span].reduce(0) { $0 + abs($1.along(axis)) }
    let view = span.reduce(0) { $0 + grip.steps[$1].along(axis) * (fingerSteps[$1].along(axis) < 0 ? -1 : 1) }
    return finger >= Limits.shortestWay ? view / finger : nil
  }
}

/// What one plain gesture showed of a view under its finger.
struct Following: Codable, Sendable {
  let name: String
  /// Across, and down.
  let gains: [Double?]
  /// Points that the finger went before the view did.
  let lead: Double

  init(_ drag: Drag) {
    name = drag.grip.name
    gains = Follower.everyAxis.map(drag.gain)
    lead = drag.lead.length
  }
}

/// A view that plain gestures take along.
struct Follower: Sendable {
  static let everyAxis: [Point] = [Point(x: 1, y: 0), Point(x: 0, y: 1)]

  /// Those that it follows along. There is at least one.
  let axes: [Point]
  /// Whether it goes point for point with the finger in any direction.
  let isFree: Bool
  /// Points that the finger mostly goes first.
  let slop: Double

  init?(_ followings: [Following]) {
    func share(ofAxis axis: Int, where holds: (Double) -> Bool) -> Double {
      let gains = followings.compactMap { $0.gains[axis] }
      return gains.count < Tolerances.Gain.fewestPlainRuns
        ? 0 : Double(gains.count(where: holds)) / Double(gains.count)
    }
    let followed = Self.everyAxis.indices.filter {
      share(ofAxis: $0, where: Limits.gains.contains) >= Limits.shareThatFollow
        && share(ofAxis: $0) { $0 < -Limits.gains.lowerBound } <= Limits.shareThatGoAgainst
    }
    guard !followed.isEmpty else { return nil }
    axes = followed.map { Self.everyAxis[$0] }
    isFree = Self.everyAxis.indices.allSatisfy {
      share(ofAxis: $0, where: Limits.pointForPoint.contains) >= Limits.shareThatFollow
    }
    slop = followings.map(\.lead).sorted()[followings.count / 2]
  }

  func follows(_ heading: Point) -> Bool { axes.contains { $0.along(heading) != 0 } }
}
