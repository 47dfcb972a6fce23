/// The line between a built-in's two fingers, from one event to the next.
@MainActor
struct FingerAxis {
  private var last: CGPoint?

  /// A finger has come or gone, which is no movement.
  mutating func rebase(on fingers: [UITouch]) { last = Self.axis(of: fingers) }

  /// The axis before and after, while there are just two fingers.
  mutating func step(with fingers: [UITouch]) -> (from: CGPoint, to: CGPoint)? {
    let from = last
    last = Self.axis(of: fingers)
    guard let from, let to = last else { return nil }
    return (from, to)
  }

  private static func axis(of fingers: [UITouch]) -> CGPoint? {
    fingers.count == 2 ? fingers[1].position.minus(fingers[0].position) : nil
  }
}
