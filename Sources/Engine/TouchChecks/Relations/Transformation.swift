import TouchTraces
import TouchTranscripts

/// A change to a gesture that should make no difference to a recognizer.
public struct Transformation: Sendable, CustomStringConvertible {
  /// The change in words, such as "mirrored".
  public let description: String
  private let apply: @Sendable (Trace, _ viewCenter: Point) -> Trace

  /// A gesture that is slowed by more would take too long to play.
  private static let largestSlowing: Double = 100

  private init(_ description: String, apply: @escaping @Sendable (Trace, Point) -> Trace) {
    self.description = description
    self.apply = apply
  }

  private init(_ description: String, moving: @escaping @Sendable (_ fromCenter: Point) -> Point) {
    self.init(description) { trace, center in
      trace.mappingPositions(snaps: false) { center + moving($0 - center) }
    }
  }

  /// Left for right, about the view's centre.
  public static var mirroring: Transformation {
    Transformation("mirrored", moving: { Point(x: -$0.x, y: $0.y) })
  }

  /// Clockwise about the view's centre, in radians.
  public static func turning(by angle: Double) -> Transformation {
    Transformation("turned by \((angle * 180 / .pi).text(decimals: 0))°", moving: { $0.turned(by: angle) })
  }

  /// By so many points.
  public static func shifting(x: Double, y: Double) -> Transformation {
    Transformation("shifted by \(Point(x: x, y: y))", moving: { $0 + Point(x: x, y: y) })
  }

  /// About the view's centre.
  public static func scaling(by factor: Double) -> Transformation {
    Transformation("scaled by \(factor.text(decimals: 2))", moving: { $0 * factor })
  }

  /// The gesture takes `factor` times as long, at the same rate of events.
  public static func slowing(by factor: Double) -> Transformation {
    Transformation("slowed by \(factor.text(decimals: 2))") { trace, _ in
      guard factor > 0, factor <= largestSlowing else { return trace.with(events: []) }
      return trace.slowed(by: factor).resampled(at: trace.device.rate > 60 ? 120 : 60, phase: 0)
    }
  }

  /// Nil if the result does not fit the view.
  func applied(to trace: Trace, in view: Frame) -> Trace? {
    let result = apply(trace, view.center)
    let fits = result.events.allSatisfy { $0.touches.allSatisfy { view.contains($0.position) } }
    return fits && !result.events.isEmpty ? result.mappingPositions { $0 } : nil
  }
}
