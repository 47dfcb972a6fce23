import Docking
import UIKit

// Sound, if the missing library does what it says.
final class Bubble: UIView {
  override init(frame: CGRect) {
    super.init(frame: frame)
    addGestureRecognizer(UIPanGestureRecognizer(target: self, action: #selector(dragged(_:))))
  }
  required init?(coder: NSCoder) { fatalError() }

  @objc private func dragged(_ pan: UIPanGestureRecognizer) {
    switch pan.state {
    case .changed: transform = CGAffineTransform(translationX: pan.translation(in: superview).x, y: 0)
    case .ended: transform = .identity
    case .cancelled: self.snapToCorner()
    default: break
    }
  }
}
