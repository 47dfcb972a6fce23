import UIKit

/// A dial that a drag across turns. Its mark follows the finger at the top, and goes the other way at the bottom.
final class LinearDialView: UIView {
  var onTurn: ((CGFloat) -> Void)?

  private let mark = UIView(frame: CGRect(x: 0, y: 0, width: 70, height: 70))
  private var angle: CGFloat = 0
  private let radius: CGFloat = 110

  override init(frame: CGRect) {
    super.init(frame: frame)
    mark.backgroundColor = .systemRed
    addSubview(mark)
    addGestureRecognizer(UIPanGestureRecognizer(target: self, action: #selector(dragged)))
  }

  required init?(coder: NSCoder) { nil }

  override var intrinsicContentSize: CGSize { CGSize(width: 300, height: 300) }

  override func layoutSubviews() {
    super.layoutSubviews()
    mark.center = CGPoint(x: bounds.midX + radius * sin(angle), y: bounds.midY - radius * cos(angle))
  }

  @objc private func dragged(_ pan: UIPanGestureRecognizer) {
    angle += pan.translation(in: self).x / radius
    pan.setTranslation(.zero, in: self)
    setNeedsLayout()
    onTurn?(angle)
  }
}
