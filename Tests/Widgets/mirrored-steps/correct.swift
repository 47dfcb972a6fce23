import UIKit

final class StepBarView: UIView {
  var onPick: ((String) -> Void)?

  private let steps = ["Basket", "Address", "Pay"]

  override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent?) {
    guard let x = touches.first?.location(in: self).x else { return }
    let fromLeft = min(steps.count - 1, max(0, Int(x / bounds.width * CGFloat(steps.count))))
    let isMirrored = effectiveUserInterfaceLayoutDirection == .rightToLeft
    onPick?(steps[isMirrored ? steps.count - 1 - fromLeft : fromLeft])
  }
}
