/// A Pencil sends its force by radio, later than the screen sees its tip. So each touch comes with an estimate,
/// and its update comes with the next event.
///
/// A view hears of it after that event, and so may hear after the lift. A recognizer hears before, since what
/// UIKit tells one that has been reset is not known.
@MainActor
struct Estimates {
  private struct Update {
    let touch: UITouch
    /// A copy with the true force.
    let corrected: UITouch
    let view: UIView?
  }

  /// What a landing is taken to press with. Guessed.
  private static let firstEstimate: CGFloat = 1.0 / 3

  private var count: Int = 0
  /// The touch that has an estimate in the event under way.
  private var estimated: UITouch?
  private var owed: Update?

  var areOwed: Bool { estimated != nil || owed != nil }

  /// Call it before the touch has its new force, since the old one is the estimate.
  mutating func begin(for touch: UITouch) {
    count += 1
    touch.pencil?.estimate = touch.phase == .began ? Self.firstEstimate : touch.press
    touch.pencil?.updateIndex = count
    estimated = touch
  }

  func update(_ recognizers: [UIGestureRecognizer]) {
    guard let owed else { return }
    for recognizer in recognizers where !recognizer.isOver && recognizer.tracks(owed.touch) {
      recognizer.touchesEstimatedPropertiesUpdated(Set(ranked: [owed.corrected]))
    }
  }

  /// Then it keeps what the event under way leaves owing.
  mutating func updateView() {
    if let owed = owed.take() { owed.view?.touchesEstimatedPropertiesUpdated(Set(ranked: [owed.corrected])) }
    guard let touch = estimated.take() else { return }
    let corrected = touch.copy(at: touch.position, after: touch.previousPosition, time: touch.timestamp)
    corrected.pencil?.estimate = nil
    owed = Update(touch: touch, corrected: corrected, view: touch.viewDelivery.isHeard ? touch.view : nil)
    _ = touch.withoutEstimate()
  }
}
