// Walking a path.

public enum CGPathElementType: Int32, Sendable {
  case moveToPoint, addLineToPoint, addQuadCurveToPoint, addCurveToPoint, closeSubpath
}

public struct CGPathElement {
  public var type: CGPathElementType
  public var points: UnsafeMutablePointer<CGPoint>
}

public typealias CGPathApplierFunction = (UnsafeMutableRawPointer?, UnsafePointer<CGPathElement>) -> Void

extension CGPath {
  /// Points. A curve whose two control points come from one, to within this, was added as a quadratic one.
  private static var roundingOfControlPoint: CGFloat { 1e-9 }

  public func applyWithBlock(_ block: (UnsafePointer<CGPathElement>) -> Void) {
    var drawn = PathOutline()
    for element in outline.elements {
      var (type, points) = Self.describe(element, from: drawn.currentPoint ?? .zero)
      drawn.add(element)
      // Apps read three points whatever the type, which Core Graphics has room for.
      points += [.zero, .zero, .zero]
      points.withUnsafeMutableBufferPointer { buffer in
        guard let first = buffer.baseAddress else { return }
        withUnsafePointer(to: CGPathElement(type: type, points: first), block)
      }
    }
  }

  public func apply(info: UnsafeMutableRawPointer?, function: CGPathApplierFunction) {
    applyWithBlock { function(info, $0) }
  }

  private static func describe(_ element: PathOutline.Element, from start: CGPoint) -> (
    CGPathElementType, [CGPoint]
  ) {
    switch element {
    case .move(let point): return (.moveToPoint, [point])
    case .line(let point): return (.addLineToPoint, [point])
    case .close: return (.closeSubpath, [])
    case .curve(let end, let first, let second):
      let control = first.times(3).minus(start).times(0.5)
      let isQuadratic =
        control.minus(second.times(3).minus(end).times(0.5)).magnitude < roundingOfControlPoint
      return isQuadratic ? (.addQuadCurveToPoint, [control, end]) : (.addCurveToPoint, [first, second, end])
    }
  }
}
