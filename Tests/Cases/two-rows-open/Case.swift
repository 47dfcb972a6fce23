import UIKit

/// A swipe shuts the other rows as it begins. Two that begin together both stay open.
final class TrayCell: UITableViewCell {
  private var isOpen = false

  override init(style: UITableViewCell.CellStyle, reuseIdentifier: String?) {
    super.init(style: style, reuseIdentifier: reuseIdentifier)
    let swipe = UIPanGestureRecognizer(target: self, action: #selector(swiped))
    swipe.delegate = self
    addGestureRecognizer(swipe)
  }
  required init?(coder: NSCoder) { fatalError() }

  override func prepareForReuse() {
    super.prepareForReuse()
    show(open: false)
  }

  override func gestureRecognizerShouldBegin(_ recognizer: UIGestureRecognizer) -> Bool {
    guard let pan = recognizer as? UIPanGestureRecognizer, pan.view === self else { return true }
    return abs(pan.velocity(in: self).x) > abs(pan.velocity(in: self).y)
  }

  @objc private func swiped(_ pan: UIPanGestureRecognizer) {
    if pan.state == .began {
      for case let other as TrayCell in (superview as? UITableView)?.visibleCells ?? [] where other.isOpen {
        other.show(open: false)
      }
    }
    if pan.state == .ended { show(open: pan.translation(in: self).x < -20) }
  }

  private func show(open: Bool) {
    isOpen = open
    UIView.animate(withDuration: 0.2) {
      self.contentView.transform = CGAffineTransform(translationX: open ? -90 : 0, y: 0)
    }
  }
}
