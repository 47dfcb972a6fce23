import UIKit

/// A vertical fader whose knob springs back when it is let go.
final class Fader: UIView {
  private let knob = UIView(frame: CGRect(x: 0, y: 0, width: 60, height: 60))
  private(set) var level: CGFloat = 0

  override init(frame: CGRect) {
    super.init(frame: frame)
    addSubview(knob)
    addGestureRecognizer(UIPanGestureRecognizer(target: self, action: #selector(dragged(_:))))
  }

  required init?(coder: NSCoder) { fatalError("init(coder:) has not been implemented") }

  @objc private func dragged(_ pan: UIPanGestureRecognizer) {
    switch pan.state {
    case .began, .changed:
      level = min(200, max(0, pan.translation(in: self).y))
      knob.frame.origin.y = level
    default:
      level = 0
      UIView.animate(withDuration: 0.2) { self.knob.frame.origin.y = 0 }
    }
  }
}
