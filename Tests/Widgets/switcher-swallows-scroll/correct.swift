import UIKit

final class UnitSwitcherView: UIView, UIGestureRecognizerDelegate {
  var onSelect: ((Int) -> Void)?
  private(set) var selection = 0

  private let pill = UIView()
  private let count = 3
  private var shift: CGFloat = 0
  private var slotWidth: CGFloat { max(1, bounds.width) / CGFloat(count) }
  private lazy var pan = UIPanGestureRecognizer(target: self, action: #selector(dragged))

  override init(frame: CGRect) {
    super.init(frame: frame)
    backgroundColor = .systemGray5
    pill.backgroundColor = .systemBackground
    addSubview(pill)
    pan.delegate = self
    addGestureRecognizer(pan)
    addGestureRecognizer(UITapGestureRecognizer(target: self, action: #selector(tapped(_:))))
  }

  required init?(coder: NSCoder) {
    fatalError("init(coder:) has not been implemented")
  }

  override var intrinsicContentSize: CGSize { CGSize(width: 330, height: 64) }

  override func layoutSubviews() {
    super.layoutSubviews()
    placePill()
  }

  override func gestureRecognizerShouldBegin(_ recognizer: UIGestureRecognizer) -> Bool {
    guard recognizer === pan else { return super.gestureRecognizerShouldBegin(recognizer) }
    return abs(pan.velocity(in: self).x) > abs(pan.velocity(in: self).y)
  }

  @objc private func tapped(_ tap: UITapGestureRecognizer) {
    choose(Int(tap.location(in: self).x / slotWidth))
  }

  @objc private func dragged() {
    switch pan.state {
    case .began, .changed:
      shift = pan.translation(in: self).x
      placePill()
    case .ended:
      choose(Int(pill.frame.midX / slotWidth))
    default:
      choose(selection)
    }
  }

  private func choose(_ index: Int) {
    let previous = selection
    selection = min(count - 1, max(0, index))
    shift = 0
    UIView.animate(withDuration: 0.2) { self.placePill() }
    if selection != previous { onSelect?(selection) }
  }

  private func placePill() {
    let x = min(CGFloat(count - 1) * slotWidth, max(0, CGFloat(selection) * slotWidth + shift))
    pill.frame = CGRect(x: x, y: 0, width: slotWidth, height: bounds.height)
  }
}
