import UIKit

/// Buttons that no touch reaches, each on purpose: under a card, in a tray that is switched off, behind a pane that passes
/// touches on, and clipped out of sight. The small one has widened its hit area.
final class ShutteredToolsView: UIView {
  var onPick: ((Int) -> Void)?

  private final class Pane: UIView {
    override func point(inside point: CGPoint, with event: UIEvent?) -> Bool { false }
  }

  private final class Dot: UIView {
    override func point(inside point: CGPoint, with event: UIEvent?) -> Bool {
      bounds.insetBy(dx: -16, dy: -16).contains(point)
    }
  }

  override init(frame: CGRect) {
    super.init(frame: frame)
    let tray = UIView(frame: CGRect(x: 0, y: 100, width: 80, height: 80))
    tray.isUserInteractionEnabled = false
    let pane = Pane(frame: CGRect(x: 100, y: 100, width: 80, height: 80))
    let slot = UIView(frame: CGRect(x: 0, y: 200, width: 80, height: 80))
    slot.clipsToBounds = true
    for holder in [tray, pane, slot] { addSubview(holder) }
    let square = CGRect(x: 0, y: 0, width: 60, height: 60)
    add(UIView(frame: square), to: self)
    add(UIView(frame: square), to: self)
    add(UIView(frame: square), to: tray)
    add(UIView(frame: square), to: pane)
    add(UIView(frame: square.offsetBy(dx: 78, dy: 0)), to: slot)
    add(Dot(frame: CGRect(x: 140, y: 30, width: 12, height: 12)), to: self)
  }

  required init?(coder: NSCoder) { nil }

  override var intrinsicContentSize: CGSize { CGSize(width: 200, height: 300) }

  private func add(_ tool: UIView, to holder: UIView) {
    tool.backgroundColor = .systemBlue
    tool.tag = holder.subviews.count
    holder.addSubview(tool)
    tool.addGestureRecognizer(UITapGestureRecognizer(target: self, action: #selector(picked)))
  }

  @objc private func picked(_ tap: UITapGestureRecognizer) { onPick?(tap.view?.tag ?? 0) }
}
