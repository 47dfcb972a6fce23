/// Where a layer lies in its superlayer.
struct LayerGeometry {
  var position: CGPoint = .zero
  var bounds: CGRect = .zero
  var anchorPoint: CGPoint = CGPoint(x: 0.5, y: 0.5)
  /// Nil for the identity.
  var transform: CATransform3D?

  /// From the top left corner to the anchor, in points.
  var anchorOffset: CGPoint {
    CGPoint(x: bounds.size.width * anchorPoint.x, y: bounds.size.height * anchorPoint.y)
  }

  /// The frame that it would have with no transform, which is the one that layout works with.
  var plainFrame: CGRect { CGRect(origin: position.minus(anchorOffset), size: bounds.size) }

  var frame: CGRect { transform == nil ? plainFrame : bounds.mappingCorners(convertToParent) }

  /// The position and size that give `frame`. A transform's scale and translation are allowed for.
  func placement(for frame: CGRect) -> (position: CGPoint, size: CGSize) {
    let frame = frame.size.width < 0 || frame.size.height < 0 ? frame.standardized : frame
    let anchor = frame.origin.plus(
      CGPoint(x: frame.size.width * anchorPoint.x, y: frame.size.height * anchorPoint.y))
    guard let affine = transform?.affine else { return (anchor, frame.size) }
    let size = frame.size.applying(affine.inverted())
    return (
      anchor.minus(CGPoint(x: affine.tx, y: affine.ty)),
      CGSize(width: abs(size.width), height: abs(size.height))
    )
  }

  func convertFromParent(_ point: CGPoint) -> CGPoint {
    let anchor = bounds.origin.plus(anchorOffset)
    // With no transform, one subtraction of an exact zero keeps a pixel's position exact.
    guard let transform else { return point.minus(position.minus(anchor)) }
    return point.minus(position).applying(transform.affine.inverted()).plus(anchor)
  }

  func convertToParent(_ point: CGPoint) -> CGPoint {
    let anchor = bounds.origin.plus(anchorOffset)
    guard let transform else { return point.plus(position.minus(anchor)) }
    return point.minus(anchor).applying(transform.affine).plus(position)
  }
}

/// A layer's geometry as a user sees it.
package struct Pose {
  /// The frame before any scaling or turning, so that a pinch does not move it.
  package let frame: CGRect
  package let scale: CGFloat
  /// In radians.
  package let rotation: CGFloat
}

extension CALayer {
  package final var pose: Pose {
    let frame = geometry.plainFrame
    guard let m = geometry.transform else { return Pose(frame: frame, scale: 1, rotation: 0) }
    let scale =
      ((m.m11 * m.m11 + m.m12 * m.m12).squareRoot() + (m.m21 * m.m21 + m.m22 * m.m22).squareRoot()) / 2
    return Pose(
      frame: CGRect(origin: frame.origin.plus(CGPoint(x: m.m41, y: m.m42)), size: frame.size),
      // A turn alone must not change it in the last digit.
      scale: (scale * 1e9).rounded() / 1e9,
      rotation: m.m12 == 0 && m.m11 >= 0 ? 0 : atan2(m.m12, m.m11))
  }

  /// Outdates what was worked out from where it lies: offsets in the window, and safe areas.
  nonisolated final func noteMove() {
    CALayer.moveCount &+= 1
    isSafeAreaStale = true
    isSettled = false
    for index in children.indices {
      children[index].isSafeAreaStale = true
      children[index].isSettled = false
    }
    parent?.unsettle()
  }
}

// The window covers the screen, so a tree's outermost coordinates are the window's.
extension CALayer {
  @inline(__always)
  final func convertFromWindow(_ point: CGPoint) -> CGPoint {
    guard windowOffset.moveCount == CALayer.moveCount, let offset = windowOffset.point else {
      return convertThroughAncestors(point)
    }
    return point.minus(offset)
  }

  @inline(never)
  private func convertThroughAncestors(_ point: CGPoint) -> CGPoint {
    let isPlain = sequence(first: self, next: { $0.parent }).allSatisfy { $0.geometry.transform == nil }
    let offset = convertToWindow(.zero)
    windowOffset = (isPlain ? offset : nil, CALayer.moveCount)
    return isPlain
      ? point.minus(offset) : geometry.convertFromParent(parent?.convertFromWindow(point) ?? point)
  }

  /// With no transform in the way, the vector stays exactly as it is.
  final func convertVectorFromWindow(_ vector: CGPoint) -> CGPoint {
    let inParent = parent?.convertVectorFromWindow(vector) ?? vector
    guard let inverse = geometry.transform?.affine.inverted() else { return inParent }
    return inParent.applying(inverse).minus(CGPoint(x: inverse.tx, y: inverse.ty))
  }

  final func convertToWindow(_ point: CGPoint) -> CGPoint {
    let inParent = geometry.convertToParent(point)
    return parent?.convertToWindow(inParent) ?? inParent
  }

  public func convert(_ point: CGPoint, to layer: CALayer?) -> CGPoint {
    if layer === self { return point }
    let inWindow = convertToWindow(point)
    return layer?.convertFromWindow(inWindow) ?? inWindow
  }

  public func convert(_ point: CGPoint, from layer: CALayer?) -> CGPoint {
    layer?.convert(point, to: self) ?? convertFromWindow(point)
  }

  public func convert(_ rect: CGRect, to layer: CALayer?) -> CGRect {
    rect.mappingCorners { convert($0, to: layer) }
  }

  public func convert(_ rect: CGRect, from layer: CALayer?) -> CGRect {
    rect.mappingCorners { convert($0, from: layer) }
  }
}
