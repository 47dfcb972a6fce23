import UIKit

final class TipSelectorView: UIView, UIGestureRecognizerDelegate {
  var onChange: ((CGFloat) -> Void)?

  private let knob = UIView()
  private let knobSize: CGFloat = 48
  private var share: CGFloat = 0.5
  private var shareAtGrab: CGFloat = 0
  private var travel: CGFloat { max(1, bounds.width - knobSize) }
  private lazy var knobLeading = knob.leadingAnchor.constraint(equalTo: leadingAnchor)
  private lazy var pan = UIPanGestureRecognizer(target: self, action: #selector(dragged))

  override init(frame: CGRect) {
    super.init(frame: frame)
    backgroundColor = .systemGray5
    knob.backgroundColor = .systemGreen
    knob.translatesAutoresizingMaskIntoConstraints = false
    addSubview(knob)
    NSLayoutConstraint.activate([
      knobLeading,
      knob.centerYAnchor.constraint(equalTo: centerYAnchor),
      knob.widthAnchor.constraint(equalToConstant: knobSize),
      knob.heightAnchor.constraint(equalToConstant: knobSize),
    ])
    pan.delegate = self
    knob.addGestureRecognizer(pan)
  }

  required init?(coder: NSCoder) {
    fatalError("init(coder:) has not been implemented")
  }

  override var intrinsicContentSize: CGSize { CGSize(width: 320, height: knobSize) }

  override func layoutSubviews() {
    knobLeading.constant = share * travel
    super.layoutSubviews()
  }

  override func gestureRecognizerShouldBegin(_ recognizer: UIGestureRecognizer) -> Bool {
    guard recognizer === pan else { return super.gestureRecognizerShouldBegin(recognizer) }
    return abs(pan.velocity(in: self).x) > abs(pan.velocity(in: self).y)
  }

  @objc private func dragged() {
    if pan.state == .began { shareAtGrab = share }
    guard pan.state == .changed else { return }
    var shift = pan.translation(in: self).x
    if effectiveUserInterfaceLayoutDirection == .rightToLeft { shift = -shift }
    let newShare = min(1, max(0, shareAtGrab + shift / travel))
    guard newShare != share else { return }
    share = newShare
    knobLeading.constant = share * travel
    onChange?(share)
  }
}
