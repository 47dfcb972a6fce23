import UIKit

final class OpeningHoursControl: UIControl {
  private(set) var opens: CGFloat = 0.25
  private(set) var closes: CGFloat = 0.75

  private let thumbs = [UIView(), UIView()]
  private let thumbSize: CGFloat = 44
  private var held: Int?
  private var xAtGrab: CGFloat = 0
  private var valueAtGrab: CGFloat = 0
  private var travel: CGFloat { max(1, bounds.width - thumbSize) }

  override init(frame: CGRect) {
    super.init(frame: frame)
    backgroundColor = .systemGray5
    for thumb in thumbs {
      thumb.backgroundColor = .systemBlue
      thumb.isUserInteractionEnabled = false
      addSubview(thumb)
    }
  }

  required init?(coder: NSCoder) {
    fatalError("init(coder:) has not been implemented")
  }

  override var intrinsicContentSize: CGSize { CGSize(width: 320, height: thumbSize) }

  override func layoutSubviews() {
    super.layoutSubviews()
    for (thumb, value) in zip(thumbs, [opens, closes]) {
      thumb.frame = CGRect(x: value * travel, y: 0, width: thumbSize, height: thumbSize)
    }
  }

  override func beginTracking(_ touch: UITouch, with event: UIEvent?) -> Bool {
    let point = touch.location(in: self)
    let order = opens + closes < 1 ? [1, 0] : [0, 1]
    held = order.first { thumbs[$0].frame.contains(point) }
    xAtGrab = point.x
    valueAtGrab = held == 0 ? opens : closes
    return held != nil
  }

  override func continueTracking(_ touch: UITouch, with event: UIEvent?) -> Bool {
    let wanted = valueAtGrab + (touch.location(in: self).x - xAtGrab) / travel
    let before = (opens, closes)
    if held == 0 {
      opens = min(closes, max(0, wanted))
    } else {
      closes = max(opens, min(1, wanted))
    }
    if before != (opens, closes) {
      setNeedsLayout()
      sendActions(for: .valueChanged)
    }
    return true
  }

  override func endTracking(_ touch: UITouch?, with event: UIEvent?) {
    super.endTracking(touch, with: event)
    held = nil
  }

  override func cancelTracking(with event: UIEvent?) {
    super.cancelTracking(with: event)
    held = nil
  }
}
