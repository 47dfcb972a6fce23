import UIKit

/// A page that follows the finger, and goes the other way under its scrubber.
final class ScrubbedPageView: UIView {
  private let page = UIView()
  private let scrubber = UIView()
  private var share: CGFloat = 0.5
  private let overhang: CGFloat = 1200

  override init(frame: CGRect) {
    super.init(frame: frame)
    clipsToBounds = true
    page.backgroundColor = .white
    scrubber.backgroundColor = .gray
    addSubview(page)
    addSubview(scrubber)
    page.addGestureRecognizer(UIPanGestureRecognizer(target: self, action: #selector(dragged)))
    scrubber.addGestureRecognizer(UIPanGestureRecognizer(target: self, action: #selector(dragged)))
  }

  required init?(coder: NSCoder) { nil }

  override func layoutSubviews() {
    super.layoutSubviews()
    page.frame = CGRect(x: 0, y: -share * overhang, width: bounds.width, height: bounds.height + overhang)
    scrubber.frame = CGRect(x: bounds.width - 24, y: share * (bounds.height - 24), width: 24, height: 24)
  }

  @objc private func dragged(_ pan: UIPanGestureRecognizer) {
    let step = pan.translation(in: self).y
    pan.setTranslation(.zero, in: self)
    let change = pan.view === page ? -step / overhang : step / max(1, bounds.height - 24)
    share = min(1, max(0, share + change))
    setNeedsLayout()
  }
}
