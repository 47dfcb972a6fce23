import UIKit

public final class NotesDrawerView: UIView {
  public enum Position { case closed, half, open }

  public var snaps = true
  public private(set) var position = Position.closed

  private let sheet = UIView()
  private var topAtGrab: CGFloat?
  private var hasBeenDragged = false
  private lazy var pan = UIPanGestureRecognizer(target: self, action: #selector(dragged))

  public override init(frame: CGRect) {
    super.init(frame: frame)
    addSubview(sheet)
    sheet.addGestureRecognizer(pan)
  }

  required init?(coder: NSCoder) { fatalError("init(coder:) has not been implemented") }

  public func move(to newPosition: Position) {
    position = newPosition
    topAtGrab = nil
    UIView.animate(withDuration: 0.3) { self.sheet.frame.origin.y = self.top(of: newPosition) }
  }

  public func flashHint() {
    guard !hasBeenDragged else { return }
    sheet.alpha = 0.5
    UIView.animate(withDuration: 0.2, delay: 0.1, options: .allowUserInteraction) { self.sheet.alpha = 1 }
    sheet.backgroundColor = .systemYellow
  }

  public override func layoutSubviews() {
    super.layoutSubviews()
    sheet.frame.size = bounds.size
    if topAtGrab == nil { sheet.frame.origin.y = top(of: position) }
  }

  private func top(of position: Position) -> CGFloat {
    (bounds.height * (position == .closed ? 0.8 : position == .half ? 0.5 : 0.1)).rounded()
  }

  @objc private func dragged() {
    hasBeenDragged = true
    if pan.state == .began { topAtGrab = sheet.frame.minY }
    guard let start = topAtGrab else { return }
    if pan.state == .began || pan.state == .changed {
      sheet.frame.origin.y = min(top(of: .closed), max(top(of: .open), start + pan.translation(in: self).y))
    } else if snaps {
      let all: [Position] = [.closed, .half, .open]
      move(
        to: all.min { abs(top(of: $0) - sheet.frame.minY) < abs(top(of: $1) - sheet.frame.minY) } ?? position)
    }
  }
}
