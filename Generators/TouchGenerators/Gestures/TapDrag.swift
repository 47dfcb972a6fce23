import TouchTraces

/// A tap, and then a drag from the same spot, as in one-handed zooming.
public struct TapDrag: Gesture {
  public let tap: Tap
  public let drag: Line
  let pause: Double

  public var label: String { "tap-drag" }
  public var size: Double { drag.length }
  public var motion: Motion { tap.motion.followed(by: drag.motion, after: pause) }
}

extension GestureGenerator where Self == Generator<TapDrag> {
  public static var tapDrag: Self { tapDrag() }

  public static func tapDrag(length: ClosedRange<Double> = 20...400) -> Self {
    Generator { choices in
      let drag = try Generator<Line>.line(length: length).draw(choices)
      let tap = try Tap(
        choices, count: 1, fingers: 1...1, slip: 0...3, duration: Tap.durations, at: drag.start)
      return TapDrag(tap: tap, drag: drag, pause: choices.number(Tap.gaps))
    }
  }
}
