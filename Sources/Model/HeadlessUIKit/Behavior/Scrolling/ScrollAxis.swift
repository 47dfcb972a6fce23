/// How a scroll view can move along one axis, as it stands at this moment.
struct ScrollAxis {
  /// The offsets at which it can rest.
  let range: ClosedRange<CGFloat>
  /// Points that it shows at once.
  let length: CGFloat
  let bounces: Bool
  let canScroll: Bool

  init(
    content: CGFloat, length: CGFloat, insets: (start: CGFloat, end: CGFloat), bounces: Bool,
    alwaysBounces: Bool
  ) {
    let first = insets.start.isFinite ? 0 - insets.start : 0
    // `max` with the variable second turns NaN into the bound.
    range = first...max(first, content + insets.end - length)
    self.length = length
    self.bounces = bounces
    canScroll = range.upperBound - first > ScrollPhysics.restingDistance || bounces && alwaysBounces
  }

  func clamped(_ offset: CGFloat) -> CGFloat { min(max(range.lowerBound, offset), range.upperBound) }

  /// Where the content is when a finger has pulled it to `pull`. Past an end it follows less and less.
  func offset(forPull pull: CGFloat) -> CGFloat {
    let end = clamped(pull)
    guard bounces, length > 0 else { return end }
    let stretch = (pull - end) * ScrollPhysics.rubberBandGive
    return end + stretch * length / (abs(stretch) + length)
  }

  /// Whether no pull, however long, would take the content so far past an end.
  func isPastRubberBand(_ offset: CGFloat) -> Bool { length > 0 && abs(offset - clamped(offset)) >= length }

  /// The inverse of `offset(forPull:)`.
  func pull(forOffset offset: CGFloat) -> CGFloat {
    let end = clamped(offset)
    let excess = offset - end
    guard bounces, abs(excess) < length else { return offset }
    return end + excess * length / (length - abs(excess)) / ScrollPhysics.rubberBandGive
  }

  /// The page at which a lift comes to rest: the next in the direction of a fling, and otherwise the nearest.
  func page(from offset: CGFloat, velocity: CGFloat) -> CGFloat {
    guard length > 0 else { return clamped(offset) }
    let rule: FloatingPointRoundingRule =
      velocity == 0 ? .toNearestOrAwayFromZero : velocity > 0 ? .up : .down
    return clamped((offset / length).rounded(rule) * length)
  }
}
