import Foundation

/// A position or a displacement, in points. The y axis points down the screen.
@frozen
public struct Point: Codable, Hashable, Sendable, BitwiseCopyable {
  /// Rightwards.
  public var x: Double
  /// Downwards.
  public var y: Double

  /// The origin, or no displacement.
  @inlinable public static var zero: Point { Point(x: 0, y: 0) }

  /// A point from its coordinates.
  @inlinable public init(x: Double, y: Double) {
    self.x = x
    self.y = y
  }

  /// The displacement of `length` towards `angle`, in radians clockwise from rightwards.
  @inlinable public init(length: Double, angle: Double) {
    self.init(x: length * cos(angle), y: length * sin(angle))
  }

  /// The distance from the origin.
  @inlinable public var length: Double { (x * x + y * y).squareRoot() }

  /// Radians clockwise from rightwards, from -π to π.
  @inlinable public var angle: Double { atan2(y, x) }

  /// The sum of two displacements.
  @inlinable public static func + (a: Point, b: Point) -> Point { Point(x: a.x + b.x, y: a.y + b.y) }
  @inlinable public static func - (a: Point, b: Point) -> Point { Point(x: a.x - b.x, y: a.y - b.y) }
  @inlinable public static func * (a: Point, k: Double) -> Point { Point(x: a.x * k, y: a.y * k) }

  /// How far it goes along a direction of length 1.
  @inlinable package func along(_ heading: Point) -> Double { x * heading.x + y * heading.y }

  /// Right, left, down and up, each of length 1.
  package static let headings: [Point] = [
    Point(x: 1, y: 0), Point(x: -1, y: 0), Point(x: 0, y: 1), Point(x: 0, y: -1),
  ]

  /// The one of those that it mostly goes along.
  package var heading: Point {
    abs(x) >= abs(y) ? Point(x: x < 0 ? -1 : 1, y: 0) : Point(x: 0, y: y < 0 ? -1 : 1)
  }

  /// The same as a word.
  package var direction: String { abs(x) >= abs(y) ? (x < 0 ? "left" : "right") : (y < 0 ? "up" : "down") }

  /// To the nearest multiple of `unit` on each axis.
  package func rounded(to unit: Double) -> Point {
    Point(x: (x / unit).rounded() * unit, y: (y / unit).rounded() * unit)
  }

  package func turned(by angle: Double) -> Point {
    let c = cos(angle)
    let s = sin(angle)
    return Point(x: x * c - y * s, y: x * s + y * c)
  }
}

extension Point: CustomStringConvertible {
  /// Such as "(10, 2.5)".
  public var description: String { "(\(x.text(decimals: 2)), \(y.text(decimals: 2)))" }
}
