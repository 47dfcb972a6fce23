import UIKit

/// A knob that follows a pan. The benchmark puts options in the place of the two comments, and each adds to its gain.
final class OptionsView: UIView {
  // options
  private let knob: UIView = UIView(frame: CGRect(x: 0, y: 0, width: 44, height: 44))

  override init(frame: CGRect) {
    super.init(frame: frame)
    addSubview(knob)
    addGestureRecognizer(UIPanGestureRecognizer(target: self, action: #selector(dragged)))
  }

  required init?(coder: NSCoder) { nil }

  @objc private func dragged(_ pan: UIPanGestureRecognizer) {
    var gain: CGFloat = 1
    // gains
    knob.frame.origin.x = pan.state == .changed ? pan.translation(in: self).x * gain : 0
  }
}
