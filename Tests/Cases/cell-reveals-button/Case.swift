import UIKit

protocol RevealCellDelegate: AnyObject {
  func cellDidOpen(_ cell: RevealCell)
  func cellDidClose(_ cell: RevealCell)
}

/// Sound. Any number of rows may be open, and one that is reused is shut first.
final class RevealCell: UITableViewCell {
  weak var delegate: RevealCellDelegate?
  private var isOpen = false
  private var start: CGFloat = 0

  override init(style: UITableViewCell.CellStyle, reuseIdentifier: String?) {
    super.init(style: style, reuseIdentifier: reuseIdentifier)
    let pan = UIPanGestureRecognizer(target: self, action: #selector(swiped))
    pan.delegate = self
    addGestureRecognizer(pan)
  }
  required init?(coder: NSCoder) { fatalError() }

  override func prepareForReuse() {
    super.prepareForReuse()
    delegate = nil
    isOpen = false
    contentView.transform = .identity
  }

  override func gestureRecognizerShouldBegin(_ recognizer: UIGestureRecognizer) -> Bool {
    guard let pan = recognizer as? UIPanGestureRecognizer, pan.view === self else { return true }
    return abs(pan.velocity(in: self).x) > abs(pan.velocity(in: self).y)
  }

  @objc private func swiped(_ pan: UIPanGestureRecognizer) {
    switch pan.state {
    case .began: start = contentView.transform.tx
    case .changed:
      contentView.transform = CGAffineTransform(
        translationX: min(0, max(-90, start + pan.translation(in: self).x)), y: 0)
    case .ended: settle(open: contentView.transform.tx < -45)
    default: settle(open: isOpen)
    }
  }

  private func settle(open: Bool) {
    if open != isOpen { open ? delegate!.cellDidOpen(self) : delegate!.cellDidClose(self) }
    isOpen = open
    UIView.animate(withDuration: 0.2) {
      self.contentView.transform = CGAffineTransform(translationX: open ? -90 : 0, y: 0)
    }
  }
}
