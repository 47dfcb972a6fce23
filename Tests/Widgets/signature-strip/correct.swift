import UIKit

/// It holds the finger on purpose, whichever way that goes.
final class SignatureStripView: UIView {
  private(set) var ink: [CGPoint] = []

  override init(frame: CGRect) {
    super.init(frame: frame)
    addGestureRecognizer(UIPanGestureRecognizer(target: self, action: #selector(signed)))
  }

  required init?(coder: NSCoder) { nil }

  override var intrinsicContentSize: CGSize { CGSize(width: 320, height: 120) }

  @objc private func signed(_ pan: UIPanGestureRecognizer) {
    guard pan.state == .began || pan.state == .changed else { return }
    ink.append(pan.location(in: self))
  }
}
