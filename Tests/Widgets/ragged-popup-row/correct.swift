import UIKit

final class AlternatesKeyView: UIView {
  var alternates: [String] = [] {
    didSet { closePopup() }
  }
  var onInsert: ((String) -> Void)?

  private let popup = UIView()
  private let slot = CGSize(width: 40, height: 44)
  private var labels: [UILabel] = []
  private var chosen: Int?
  private var columns: Int { max(1, min(5, alternates.count)) }
  private var rows: Int { (alternates.count + columns - 1) / columns }

  override init(frame: CGRect) {
    super.init(frame: frame)
    backgroundColor = .systemGray4
    popup.backgroundColor = .systemBackground
    popup.isUserInteractionEnabled = false
    popup.isHidden = true
    addSubview(popup)
    let hold = UILongPressGestureRecognizer(target: self, action: #selector(held(_:)))
    hold.minimumPressDuration = 0.3
    addGestureRecognizer(hold)
  }

  required init?(coder: NSCoder) {
    fatalError("init(coder:) has not been implemented")
  }

  override var intrinsicContentSize: CGSize { CGSize(width: 56, height: 56) }

  @objc private func held(_ hold: UILongPressGestureRecognizer) {
    switch hold.state {
    case .began:
      openPopup()
      choose(at: hold.location(in: popup))
    case .changed:
      choose(at: hold.location(in: popup))
    case .ended:
      let text = chosen.map { alternates[$0] }
      closePopup()
      if let text { onInsert?(text) }
    default:
      closePopup()
    }
  }

  private func openPopup() {
    guard !alternates.isEmpty else { return }
    let size = CGSize(width: CGFloat(columns) * slot.width, height: CGFloat(rows) * slot.height)
    popup.frame = CGRect(
      x: bounds.midX - size.width / 2, y: -size.height, width: size.width, height: size.height)
    for (index, text) in alternates.enumerated() {
      let corner = CGPoint(
        x: CGFloat(index % columns) * slot.width, y: CGFloat(index / columns) * slot.height)
      let label = UILabel(frame: CGRect(origin: corner, size: slot))
      label.text = text
      label.textAlignment = .center
      popup.addSubview(label)
      labels.append(label)
    }
    popup.isHidden = false
  }

  private func choose(at point: CGPoint) {
    guard !labels.isEmpty else { return }
    let column = min(columns - 1, max(0, Int(point.x / slot.width)))
    let row = min(rows - 1, max(0, Int(point.y / slot.height)))
    let index = min(labels.count - 1, row * columns + column)
    if let chosen { labels[chosen].backgroundColor = .clear }
    labels[index].backgroundColor = .systemBlue
    chosen = index
  }

  private func closePopup() {
    for label in labels { label.removeFromSuperview() }
    labels = []
    chosen = nil
    popup.isHidden = true
  }
}
