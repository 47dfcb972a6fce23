import UIKit

/// A puck that stretches with its speed, and shrinks again under a resting finger.
final class JellyPuckView: UIView {
  private let puck = UIView()
  private var place = CGPoint(x: 160, y: 200)
  private var stretch: CGFloat = 0

  override init(frame: CGRect) {
    super.init(frame: frame)
    puck.backgroundColor = .systemPink
    addSubview(puck)
    puck.addGestureRecognizer(UIPanGestureRecognizer(target: self, action: #selector(dragged)))
  }

  required init?(coder: NSCoder) { nil }

  override var intrinsicContentSize: CGSize { CGSize(width: 320, height: 400) }

  override func layoutSubviews() {
    super.layoutSubviews()
    puck.bounds.size = CGSize(width: 80 + stretch, height: 80)
    puck.center = place
  }

  @objc private func dragged(_ pan: UIPanGestureRecognizer) {
    let step = pan.translation(in: self)
    pan.setTranslation(.zero, in: self)
    place.x = min(max(40, place.x + step.x), bounds.width - 40)
    place.y = min(max(40, place.y + step.y), bounds.height - 40)
    let isHeld = pan.state == .began || pan.state == .changed
    stretch = isHeld ? 0.8 * stretch + 0.2 * min(60, 4 * abs(step.x)) : 0
    setNeedsLayout()
  }
}
