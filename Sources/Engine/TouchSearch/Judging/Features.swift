import TouchGenerators
import TouchTraces

/// What can be measured of a gesture, to say where misses and changes lie.
package struct Features: Codable, Sendable, BitwiseCopyable {
  package enum Heading: UInt8, CaseIterable, Codable, Sendable, BitwiseCopyable {
    case leftward, rightward, upward, downward
  }

  /// In points, by the gesture's own measure. NaN if that is not known.
  package var size: Double = .nan
  /// Points that the first finger travels.
  package var distance: Double = 0
  /// Of the first finger, in points a second.
  package var speed: Double = 0
  /// Milliseconds from the first touch to the last.
  package var duration: Double = 0
  /// Where the first finger went, if it went fairly straight.
  package var heading: Heading?

  /// The share of its path that a finger must gain in distance for its heading to mean something.
  private static let straightness: Double = 0.8
  /// Points.
  private static let shortestHeading: Double = 10

  package init() {}

  package init(of trace: Trace, size: Double) {
    self.size = size
    guard let first = trace.events.first, let landing = first.touches.first else { return }
    duration = ((trace.events.last?.time ?? first.time) - first.time) * 1000
    var position = landing.position
    var end = first.time
    for event in trace.events {
      guard let touch = event.touches.first(where: { $0.finger == landing.finger }) else { continue }
      distance += (touch.position - position).length
      position = touch.position
      end = event.time
      if touch.phase.isFinal { break }
    }
    let travel = position - landing.position
    speed = end > first.time ? distance / (end - first.time) : 0
    if travel.length > max(Self.shortestHeading, distance * Self.straightness) {
      heading =
        abs(travel.x) >= abs(travel.y)
        ? (travel.x > 0 ? .rightward : .leftward) : (travel.y > 0 ? .downward : .upward)
    }
  }
}

/// A trace's label, small enough to go with every run's summary.
package struct GestureLabel: Codable, Hashable, Comparable, Sendable, BitwiseCopyable {
  private static let names: [String] = GestureKind.all.map(\.name) + ["stroke", "several"]

  private var index: Int

  package init(_ label: String?) { index = Self.names.firstIndex { $0 == label } ?? Self.names.count - 1 }

  package var name: String { Self.names[index] }

  /// Labels sort as `list gestures` has them.
  package static func < (a: GestureLabel, b: GestureLabel) -> Bool { a.index < b.index }
}
