import UIKit

/// A puck that follows the finger unless the app inverts it, and that a fling bounces off the walls.
final class InvertingPadView: UIView {
  var isInverted = false

  private let puck = UIView(frame: CGRect(x: 120, y: 120, width: 80, height: 80))

  override init(frame: CGRect) {
    super.init(frame: frame)
    puck.backgroundColor = .systemBlue
    addSubview(puck)
    puck.addGestureRecognizer(UIPanGestureRecognizer(target: self, action: #selector(dragged)))
  }

  required init?(coder: NSCoder) { nil }

  override var intrinsicContentSize: CGSize { CGSize(width: 320, height: 320) }

  @objc private func dragged(_ pan: UIPanGestureRecognizer) {
    let sign: CGFloat = isInverted ? -1 : 1
    let step = pan.translation(in: self)
    pan.setTranslation(.zero, in: self)
    puck.center.x = min(max(40, puck.center.x + sign * step.x), bounds.width - 40)
    puck.center.y = min(max(40, puck.center.y + sign * step.y), bounds.height - 40)
    guard pan.state == .ended, abs(pan.velocity(in: self).x) > 600 else { return }
    let room = max(1, bounds.width - 80)
    let wanted = puck.center.x - 40 + sign * pan.velocity(in: self).x * 0.25
    let folded = abs(wanted.remainder(dividingBy: 2 * room))
    UIView.animate(withDuration: 0.3) { self.puck.center.x = 40 + folded }
  }
}
