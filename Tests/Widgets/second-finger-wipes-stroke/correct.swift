import UIKit

final class DoodleView: UIView {
  private(set) var strokes: [[CGPoint]] = []
  private(set) var draft: [CGPoint] = []

  private var pen: UITouch?

  override init(frame: CGRect) {
    super.init(frame: frame)
    isMultipleTouchEnabled = true
  }

  required init?(coder: NSCoder) {
    fatalError("init(coder:) is not supported")
  }

  override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent?) {
    guard event?.allTouches?.count == 1, let touch = touches.first else {
      if draft.count < 2 { dropDraft() }
      return
    }
    pen = touch
    draft = [touch.location(in: self)]
  }

  override func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent?) {
    guard let pen, touches.contains(pen), let last = draft.last else { return }
    let point = pen.location(in: self)
    guard hypot(point.x - last.x, point.y - last.y) > 4 else { return }
    draft.append(point)
  }

  override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent?) {
    guard let pen, touches.contains(pen) else { return }
    strokes.append(draft)
    dropDraft()
  }

  override func touchesCancelled(_ touches: Set<UITouch>, with event: UIEvent?) {
    guard let pen, touches.contains(pen) else { return }
    dropDraft()
  }

  private func dropDraft() {
    pen = nil
    draft = []
  }
}
