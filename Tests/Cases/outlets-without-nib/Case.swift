import UIKit

/// Its storyboard is not at hand. A cancel leaves the card part way, whatever the layout.
final class CardController: UIViewController {
  @IBOutlet private weak var card: UIView!
  @IBOutlet private weak var badges: UIStackView!
  @IBOutlet private weak var gap: NSLayoutConstraint!

  @IBAction func dragged(_ pan: UIPanGestureRecognizer) {
    gap.constant = 0
    switch pan.state {
    case .changed: card.transform = CGAffineTransform(translationX: pan.translation(in: view).x, y: 0)
    case .ended:
      UIView.animate(withDuration: 0.2) { self.card.transform = .identity }
      // Only the storyboard knows that there is one.
      if pan.translation(in: view).y > 400 { badges.arrangedSubviews[0].alpha = 1 }
    default: break
    }
  }
}
