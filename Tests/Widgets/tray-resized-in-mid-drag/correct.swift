import UIKit

final class RouteTrayView: UIView, UIGestureRecognizerDelegate {
  var onRaisedChange: ((Bool) -> Void)?
  private(set) var isRaised = false

  private let tray = UIView()
  private var stops: (raised: CGFloat, lowered: CGFloat) = (0, 0)
  private var topAtGrab: CGFloat?
  private lazy var pan = UIPanGestureRecognizer(target: self, action: #selector(dragged))

  override init(frame: CGRect) {
    super.init(frame: frame)
    tray.backgroundColor = .secondarySystemBackground
    tray.layer.cornerRadius = 14
    addSubview(tray)
    pan.delegate = self
    tray.addGestureRecognizer(pan)
  }

  required init?(coder: NSCoder) {
    fatalError("init(coder:) has not been implemented")
  }

  override func layoutSubviews() {
    super.layoutSubviews()
    tray.frame.size = bounds.size
    stops = (raised: (bounds.height * 0.25).rounded(), lowered: (bounds.height * 0.75).rounded())
    guard topAtGrab == nil else { return }
    tray.frame.origin.y = isRaised ? stops.raised : stops.lowered
  }

  override func gestureRecognizerShouldBegin(_ recognizer: UIGestureRecognizer) -> Bool {
    guard recognizer === pan else { return super.gestureRecognizerShouldBegin(recognizer) }
    return abs(pan.velocity(in: self).y) > abs(pan.velocity(in: self).x)
  }

  @objc private func dragged() {
    switch pan.state {
    case .began:
      topAtGrab = tray.frame.minY
    case .changed:
      guard let topAtGrab else { return }
      tray.frame.origin.y = min(stops.lowered, max(stops.raised, topAtGrab + pan.translation(in: self).y))
    case .ended:
      settle(raised: tray.frame.minY < (stops.raised + stops.lowered) / 2)
    default:
      settle(raised: isRaised)
    }
  }

  private func settle(raised: Bool) {
    topAtGrab = nil
    let changed = raised != isRaised
    isRaised = raised
    UIView.animate(withDuration: 0.3) {
      self.tray.frame.origin.y = raised ? self.stops.raised : self.stops.lowered
    }
    if changed { onRaisedChange?(raised) }
  }
}
