import HeadlessUIKit

/// The UIKit view of a box. Unlike others it lets its subviews be hit outside its bounds, and while they glide.
final class LoweredView: UIView {
  /// Whether a point in its bounds hits the view itself.
  typealias Area = (CGPoint, CGRect) -> Bool

  var area: Area?
  /// Whether its area is all that is hit, but for the views inside that take touches themselves.
  var isContentShape: Bool = false
  var silencesGesturesInside: Bool = false
  var spaceName: AnyHashable?
  /// What a touch that lands on it spoils its run for.
  var gap: StaticString?

  /// How far from its place it was shown as an animation began.
  private var glide: (lag: CGPoint, start: TimeInterval, animation: Animation)?
  private var isPlaced: Bool = false

  init(_ lowering: Lowering) {
    super.init(frame: .zero)
    self.lowering = lowering
  }

  required init?(coder: NSCoder) { nil }

  func move(to frame: CGRect, with animation: Animation?) {
    let anchor = backingLayer.anchorPoint
    var position = frame.origin.plus(CGPoint(x: frame.size.width * anchor.x, y: frame.size.height * anchor.y))
    // UIKit would throw, where SwiftUI only shows nothing. A transform can hold the value for the checks.
    if !(position.x + position.y).isFinite {
      transform = CGAffineTransform(translationX: position.x, y: position.y)
      position = .zero
    } else if !backingLayer.pose.frame.origin.magnitude.isFinite {
      transform = .identity
    }
    let old = backingLayer.position
    if position != old {
      glide = animation.flatMap {
        isPlaced ? (old.plus(lag).minus(position), VirtualClock.shared.now, $0) : nil
      }
      if let glide { backingLayer.noteAnimation(lasting: glide.animation.totalTime) }
      backingLayer.position = position
    }
    let size = (frame.size.width + frame.size.height).isFinite ? frame.size : .zero
    if size != backingLayer.bounds.size { backingLayer.bounds.size = size }
    isPlaced = true
  }

  /// A point of the window, in its coordinates as it is now shown.
  func convertShown(_ point: CGPoint) -> CGPoint {
    guard let superview else { return point }
    let outer = (superview as? LoweredView)?.convertShown(point) ?? superview.convert(point, from: nil)
    return convertFromSuperview(outer.minus(lag))
  }

  override func hitTest(_ modelPoint: CGPoint, with event: UIEvent?) -> UIView? {
    guard isUserInteractionEnabled, !isHidden, alpha > 0 else { return nil }
    let point =
      glide == nil ? modelPoint : convertFromSuperview(convert(modelPoint, to: superview).minus(lag))
    let isInArea = area?(point, bounds) == true
    var hit = hitSubview(at: point, with: event)
    if isContentShape, !isInArea, hit.map(takesTouchesItself) != true { hit = nil }
    if let gap, hit != nil || bounds.contains(point) { _touchFuzzStop(gap) }
    return hit ?? (isInArea ? self : nil)
  }

  private var lag: CGPoint {
    glide.map { $0.lag.times($0.animation.shareLeft(after: VirtualClock.shared.now - $0.start)) } ?? .zero
  }

  private func takesTouchesItself(_ hit: UIView) -> Bool {
    sequence(first: hit, next: \.superview).prefix { $0 !== self }.contains {
      !($0 is LoweredView) || $0.gestureRecognizers?.isEmpty == false
    }
  }
}

extension UIView {
  func hitSubview(at point: CGPoint, with event: UIEvent?) -> UIView? {
    for subview in subviews.reversed() {
      if let hit = subview.hitTest(subview.convertFromSuperview(point), with: event) { return hit }
    }
    return nil
  }
}
