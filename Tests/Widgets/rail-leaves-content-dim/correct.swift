import UIKit

final class ToolRailView: UIView, UIGestureRecognizerDelegate {
  var dimsContent = false {
    didSet { shadeContent() }
  }
  var onToggle: ((Bool) -> Void)?
  private(set) var isOpen = false

  private let scrim = UIView()
  private let rail = UIView()
  private let travel: CGFloat = 140
  private let lip: CGFloat = 48
  private var reveal: CGFloat = 0
  private var revealAtGrab: CGFloat = 0
  private lazy var pan = UIPanGestureRecognizer(target: self, action: #selector(dragged))

  override init(frame: CGRect) {
    super.init(frame: frame)
    scrim.backgroundColor = .black
    scrim.alpha = 0
    scrim.isUserInteractionEnabled = false
    addSubview(scrim)
    rail.backgroundColor = .secondarySystemBackground
    addSubview(rail)
    pan.delegate = self
    rail.addGestureRecognizer(pan)
  }

  required init?(coder: NSCoder) {
    fatalError("init(coder:) has not been implemented")
  }

  override func layoutSubviews() {
    super.layoutSubviews()
    scrim.frame = bounds
    placeRail()
  }

  override func gestureRecognizerShouldBegin(_ recognizer: UIGestureRecognizer) -> Bool {
    guard recognizer === pan else { return super.gestureRecognizerShouldBegin(recognizer) }
    return abs(pan.velocity(in: self).x) > abs(pan.velocity(in: self).y)
  }

  @objc private func dragged() {
    switch pan.state {
    case .began:
      revealAtGrab = reveal
    case .changed:
      reveal = min(travel, max(0, revealAtGrab + pan.translation(in: self).x))
      placeRail()
      shadeContent()
    case .ended:
      let wasOpen = isOpen
      isOpen = reveal > travel / 2
      reveal = isOpen ? travel : 0
      UIView.animate(withDuration: 0.25) {
        self.placeRail()
        self.shadeContent()
      }
      if isOpen != wasOpen { onToggle?(isOpen) }
    case .cancelled:
      reveal = isOpen ? travel : 0
      UIView.animate(withDuration: 0.15) {
        self.placeRail()
        self.shadeContent()
      }
    default:
      break
    }
  }

  private func placeRail() {
    rail.frame = CGRect(x: reveal - travel, y: 0, width: travel + lip, height: bounds.height)
  }

  private func shadeContent() {
    scrim.alpha = dimsContent ? 0.6 * reveal / travel : 0
  }
}
