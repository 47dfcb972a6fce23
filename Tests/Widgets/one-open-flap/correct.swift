import UIKit

/// Of all the flaps on the screen, only one is open. While one is, a tap on another only shuts it.
final class FlapView: UIView {
  var onOpen: (() -> Void)?

  private static weak var opened: FlapView?
  private let cover = UIView()

  override init(frame: CGRect) {
    super.init(frame: frame)
    cover.backgroundColor = .systemTeal
    addSubview(cover)
    addGestureRecognizer(UITapGestureRecognizer(target: self, action: #selector(tapped)))
  }

  required init?(coder: NSCoder) { nil }

  override var intrinsicContentSize: CGSize { CGSize(width: 300, height: 80) }

  override func layoutSubviews() {
    super.layoutSubviews()
    cover.frame = bounds.offsetBy(dx: Self.opened === self ? -80 : 0, dy: 0)
  }

  @objc private func tapped() {
    let other = Self.opened
    Self.opened = other == nil ? self : nil
    other?.setNeedsLayout()
    setNeedsLayout()
    if other == nil { onOpen?() }
  }
}
