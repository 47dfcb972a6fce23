import UIKit

/// A label that can only be peeled further, in as many drags as it takes. It never says that it is done.
final class PeelOffLabelView: UIView {
  private let label = UIView()
  private var peeled: CGFloat = 0

  override init(frame: CGRect) {
    super.init(frame: frame)
    label.backgroundColor = .systemYellow
    addSubview(label)
    addGestureRecognizer(UIPanGestureRecognizer(target: self, action: #selector(dragged)))
  }

  required init?(coder: NSCoder) { nil }

  override var intrinsicContentSize: CGSize { CGSize(width: 300, height: 400) }

  override func layoutSubviews() {
    super.layoutSubviews()
    label.frame = CGRect(x: 0, y: peeled, width: bounds.width, height: 200)
  }

  @objc private func dragged(_ pan: UIPanGestureRecognizer) {
    peeled = min(150, peeled + max(0, pan.translation(in: self).y))
    pan.setTranslation(.zero, in: self)
    setNeedsLayout()
  }
}
