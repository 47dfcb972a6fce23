// Linux's Foundation traps in these three when an edge is NaN, and counts a shared edge as an overlap.
//
// They hide Foundation's in a file that gets Foundation only through this module, so the adapter drops the app's own
// import of it. A file that keeps one sees both, and there being disfavoured avoids an ambiguity.
extension CGRect {
  @_disfavoredOverload
  public func contains(_ point: CGPoint) -> Bool {
    point.x >= minX && point.x < maxX && point.y >= minY && point.y < maxY
  }

  /// Rectangles that only touch have an empty intersection, and not a null one.
  @_disfavoredOverload
  public func intersection(_ other: CGRect) -> CGRect {
    guard hasEdges, other.hasEdges else { return .null }
    let (left, right) = (max(minX, other.minX), min(maxX, other.maxX))
    let (top, bottom) = (max(minY, other.minY), min(maxY, other.maxY))
    guard left <= right, top <= bottom else { return .null }
    return CGRect(x: left, y: top, width: right - left, height: bottom - top)
  }

  /// The far edges are no part of a rectangle, but an empty one still has its origin.
  @_disfavoredOverload
  public func intersects(_ other: CGRect) -> Bool {
    hasEdges && other.hasEdges
      && (minX == other.minX || minX < other.maxX && other.minX < maxX)
      && (minY == other.minY || minY < other.maxY && other.minY < maxY)
  }

  /// Every comparison with NaN is false.
  private var hasEdges: Bool { !isNull && minX <= maxX && minY <= maxY }
}
