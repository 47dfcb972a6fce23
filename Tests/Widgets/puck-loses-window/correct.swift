import UIKit

final class PuckView: UIView {
  private let puck = UIView(frame: CGRect(x: 40, y: 40, width: 200, height: 200))

  override init(frame: CGRect) {
    super.init(frame: frame)
    addSubview(puck)
    puck.addGestureRecognizer(UIPanGestureRecognizer(target: self, action: #selector(dragged)))
  }

  required init?(coder: NSCoder) { fatalError("init(coder:) has not been implemented") }

  @objc private func dragged(_ pan: UIPanGestureRecognizer) {
    let width = window?.bounds.width ?? 1
    let shift = pan.state == .changed ? pan.translation(in: self).x : 0
    puck.transform = CGAffineTransform(translationX: min(width, shift), y: 0)
  }
}
