import TouchTraces

/// One finger going round: a whole circle, or any part of a turn, as on a knob.
public struct Circle: Gesture {
  public let label: String
  public let center: Point
  public let radius: Double
  /// The bearing of the landing from the centre.
  public let startAngle: Double
  /// How far the finger goes round. Clockwise is positive.
  public let angle: Double
  public let duration: Double
  let manner: Manner

  public var isClockwise: Bool { angle > 0 }
  public var size: Double { radius }

  public var motion: Motion {
    manner.motion(legs: [duration]) { center + Point(length: radius, angle: startAngle + angle * $1) }
  }

  /// Seconds for one turn. Guessed.
  private static let periods: ClosedRange<Double> = 0.4...1.6
  private static let shortestDuration: Double = 0.15

  fileprivate init(
    _ choices: Choices, label: String, radius radii: ClosedRange<Double>, turns: Double, atCenter: Double
  ) throws {
    self.label = label
    radius = try choices.size("radius", radii, limit: choices.stage.shortSide / 2)
    angle = 2 * .pi * turns * choices.sign()
    startAngle = choices.angle()
    duration = max(Self.shortestDuration, turns * choices.number(Self.periods, .logUniform))
    let corner = Point(x: radius, y: radius)
    center = choices.stage.place([corner * -1, corner], Stage.Placement(atCenter: atCenter), choices)
    manner = Manner(choices, size: radius)
  }
}

extension GestureGenerator where Self == Generator<Circle> {
  public static var circle: Self { circle() }

  /// With no `turns`, mostly about one, and now and then up to three.
  public static func circle(
    radius: ClosedRange<Double> = 25...180, turns: ClosedRange<Double>? = nil
  ) -> Self {
    Generator { choices in
      let range = turns ?? (choices.chance(0.12) ? 1.1...3 : 0.95...1.1)
      let turns = try choices.positive("number of turns", range, .uniform, simplest: 1)
      return try Circle(choices, label: "circle", radius: radius, turns: turns, atCenter: 0.25)
    }
  }

  public static var rotation: Self { rotation() }

  /// One finger turning a knob, mostly about the view's centre.
  public static func rotation(
    radius: ClosedRange<Double> = 30...180, turns: ClosedRange<Double> = 0.08...2.5
  ) -> Self {
    Generator { choices in
      let turns = try choices.positive("number of turns", turns)
      return try Circle(choices, label: "rotation", radius: radius, turns: turns, atCenter: 0.8)
    }
  }
}
