import UIKit

protocol CardDelegate: AnyObject { func cardWasSwiped() }

public final class Card: UIView {
  weak var delegate: CardDelegate?

  public override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent?) {
    delegate?.cardWasSwiped()
  }
}

// Faulty. A second swipe finds no title left.
public final class Stack: UIView, CardDelegate {
  private let card = Card()
  private var titles = ["one"]

  public override func layoutSubviews() {
    card.frame = bounds
    card.delegate = self
    addSubview(card)
  }

  func cardWasSwiped() {
    card.alpha = 0.5
    titles.removeFirst()
  }
}
