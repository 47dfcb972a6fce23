import UIKit

public final class Fader: UIControl {
  private static let thickness: CGFloat = 40

  public var isUpright = false {
    didSet { invalidateIntrinsicContentSize() }
  }
  public private(set) var level: CGFloat = 0.5

  public override var intrinsicContentSize: CGSize {
    isUpright
      ? CGSize(width: Self.thickness, height: UIView.noIntrinsicMetric)
      : CGSize(width: UIView.noIntrinsicMetric, height: Self.thickness)
  }

  public override func continueTracking(_ touch: UITouch, with event: UIEvent?) -> Bool {
    let (now, before) = (touch.location(in: self), touch.previousLocation(in: self))
    let track = (isUpright ? bounds.height : bounds.width) - Self.thickness
    level += (isUpright ? now.y - before.y : now.x - before.x) / track
    if level > 1 { level = 1 }
    if level < 0 { level = 0 }
    sendActions(for: .valueChanged)
    return true
  }
}
