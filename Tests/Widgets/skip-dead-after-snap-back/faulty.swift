import UIKit

final class FlashcardView: UIView, UIGestureRecognizerDelegate {
  var onAdvance: ((Int) -> Void)?
  private(set) var number = 1

  private let card = UILabel()
  private var isHeld = false
  private var isLeaving = false
  private lazy var pan = UIPanGestureRecognizer(target: self, action: #selector(dragged))

  override init(frame: CGRect) {
    super.init(frame: frame)
    card.text = "Card 1"
    card.textAlignment = .center
    card.backgroundColor = .systemTeal
    card.isUserInteractionEnabled = true
    addSubview(card)
    pan.delegate = self
    card.addGestureRecognizer(pan)
  }

  required init?(coder: NSCoder) {
    fatalError("init(coder:) has not been implemented")
  }

  override var intrinsicContentSize: CGSize { CGSize(width: 300, height: 200) }

  /// Goes to the next card, as a swipe does. It leaves alone a card that is under a finger or on its way out.
  func skip() {
    guard !isHeld, !isLeaving else { return }
    throwCard(toward: -1)
  }

  override func layoutSubviews() {
    super.layoutSubviews()
    card.bounds = CGRect(origin: .zero, size: bounds.size)
    card.center = CGPoint(x: bounds.midX, y: bounds.midY)
  }

  override func gestureRecognizerShouldBegin(_ recognizer: UIGestureRecognizer) -> Bool {
    guard recognizer === pan else { return super.gestureRecognizerShouldBegin(recognizer) }
    return !isLeaving && abs(pan.velocity(in: self).x) > abs(pan.velocity(in: self).y)
  }

  @objc private func dragged() {
    let shift = pan.translation(in: self).x
    switch pan.state {
    case .began, .changed:
      isHeld = true
      card.transform = CGAffineTransform(translationX: shift, y: 0)
    case .ended where abs(shift) > 110:
      isHeld = false
      throwCard(toward: shift > 0 ? 1 : -1)
    default:
      UIView.animate(withDuration: 0.2) { self.card.transform = .identity }
    }
  }

  private func throwCard(toward side: CGFloat) {
    isLeaving = true
    UIView.animate(
      withDuration: 0.25,
      animations: {
        self.card.transform = CGAffineTransform(translationX: side * (self.bounds.width + 500), y: 0)
      },
      completion: { _ in
        self.number += 1
        self.card.text = "Card \(self.number)"
        self.card.transform = .identity
        self.isLeaving = false
        self.onAdvance?(self.number)
      })
  }
}
