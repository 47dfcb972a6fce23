import UIKit

final class ExposureTapeView: UIView, UIGestureRecognizerDelegate {
  /// The distance between the values that can be chosen. Zero allows any value.
  var step: CGFloat = 0
  var onChange: ((CGFloat) -> Void)?
  private(set) var value: CGFloat = 0 {
    didSet { setNeedsLayout() }
  }

  private let tape = UIView()
  private let limit: CGFloat = 100
  private let pointsPerUnit: CGFloat = 6
  private var exactValue: CGFloat = 0
  private lazy var pan = UIPanGestureRecognizer(target: self, action: #selector(dragged))

  override init(frame: CGRect) {
    super.init(frame: frame)
    clipsToBounds = true
    tape.backgroundColor = .systemYellow
    addSubview(tape)
    pan.delegate = self
    addGestureRecognizer(pan)
  }

  required init?(coder: NSCoder) {
    fatalError("init(coder:) has not been implemented")
  }

  override var intrinsicContentSize: CGSize { CGSize(width: 340, height: 60) }

  override func layoutSubviews() {
    super.layoutSubviews()
    tape.bounds = CGRect(x: 0, y: 0, width: 2 * limit * pointsPerUnit, height: bounds.height)
    tape.center = CGPoint(x: bounds.midX - value * pointsPerUnit, y: bounds.midY)
  }

  override func gestureRecognizerShouldBegin(_ recognizer: UIGestureRecognizer) -> Bool {
    guard recognizer === pan else { return super.gestureRecognizerShouldBegin(recognizer) }
    return abs(pan.velocity(in: self).x) > abs(pan.velocity(in: self).y)
  }

  @objc private func dragged() {
    if pan.state == .began { exactValue = value }
    guard pan.state == .began || pan.state == .changed else { return }
    let change = -pan.translation(in: self).x / pointsPerUnit
    pan.setTranslation(.zero, in: self)
    exactValue = min(limit, max(-limit, exactValue + change))
    let chosen = step > 0 ? min(limit, max(-limit, (exactValue / step).rounded() * step)) : exactValue
    guard chosen != value else { return }
    value = chosen
    onChange?(chosen)
  }
}
