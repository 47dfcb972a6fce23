import UIKit

final class Dial: UIView {
  private let needle = UIView()
  private var angle: CGFloat = 2.9
  private var angleAtGrab: CGFloat = 0

  override init(frame: CGRect) {
    super.init(frame: frame)
    needle.bounds.size = CGSize(width: 200, height: 200)
    needle.center = CGPoint(x: bounds.midX, y: bounds.midY)
    needle.transform = CGAffineTransform(rotationAngle: angle)
    addSubview(needle)
    let pan = UIPanGestureRecognizer(target: self, action: #selector(dragged))
    pan.maximumNumberOfTouches = 1
    addGestureRecognizer(pan)
  }

  required init?(coder: NSCoder) { nil }

  @objc private func dragged(_ pan: UIPanGestureRecognizer) {
    if pan.state == .began { angleAtGrab = angle }
    let way = pan.translation(in: self).x
    // It turns faster once it is past its mark.
    let raw = angleAtGrab + way / 200
    angle = angleAtGrab < .pi && raw > .pi ? .pi + (raw - .pi) * 3 : raw
    needle.transform = CGAffineTransform(rotationAngle: angle)
  }
}
