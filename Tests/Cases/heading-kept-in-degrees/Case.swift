import UIKit

final class Compass: UIView {
  private(set) var bearing: CGFloat = 340
  private var bearingAtGrab: CGFloat = 0

  override init(frame: CGRect) {
    super.init(frame: frame)
    let pan = UIPanGestureRecognizer(target: self, action: #selector(dragged))
    pan.maximumNumberOfTouches = 1
    addGestureRecognizer(pan)
  }

  required init?(coder: NSCoder) { nil }

  @objc private func dragged(_ pan: UIPanGestureRecognizer) {
    if pan.state == .began { bearingAtGrab = bearing }
    let raw = bearingAtGrab + pan.translation(in: self).x / 3
    // It turns faster once it is past north.
    let turned = raw > 360 ? (raw - 360) * 2 : raw
    bearing = turned - 360 * (turned / 360).rounded(.down)
  }
}
