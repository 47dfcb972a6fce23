import UIKit

final class ShortcutShelfView: UIView, UIGestureRecognizerDelegate {
  var onReorder: (([String]) -> Void)?

  private var titles: [String] = []
  private var tiles: [UILabel] = []
  private var lifted: Int?
  private var tileWidth: CGFloat { max(1, bounds.width) / CGFloat(max(1, tiles.count)) }
  private lazy var pan = UIPanGestureRecognizer(target: self, action: #selector(dragged))

  override init(frame: CGRect) {
    super.init(frame: frame)
    pan.delegate = self
    addGestureRecognizer(pan)
    reload(titles: ["Home", "Work", "Gym", "School"])
  }

  required init?(coder: NSCoder) {
    fatalError("init(coder:) has not been implemented")
  }

  override var intrinsicContentSize: CGSize { CGSize(width: 340, height: 64) }

  func reload(titles newTitles: [String]) {
    for tile in tiles { tile.removeFromSuperview() }
    titles = newTitles
    tiles = newTitles.map { title in
      let tile = UILabel()
      tile.text = title
      tile.textAlignment = .center
      addSubview(tile)
      return tile
    }
    setNeedsLayout()
  }

  override func layoutSubviews() {
    super.layoutSubviews()
    placeTiles()
  }

  override func gestureRecognizerShouldBegin(_ recognizer: UIGestureRecognizer) -> Bool {
    guard recognizer === pan else { return super.gestureRecognizerShouldBegin(recognizer) }
    return !tiles.isEmpty && abs(pan.velocity(in: self).x) > abs(pan.velocity(in: self).y)
  }

  @objc private func dragged() {
    if pan.state == .began { lifted = position(at: pan.location(in: self).x) }
    guard let index = lifted else { return }
    let tile = tiles[index]
    if pan.state == .began || pan.state == .changed {
      tile.transform = CGAffineTransform(translationX: pan.translation(in: self).x, y: 0)
      return
    }
    lifted = nil
    let target = pan.state == .ended ? position(at: tile.frame.midX) ?? index : index
    tiles.insert(tiles.remove(at: index), at: target)
    titles.insert(titles.remove(at: index), at: target)
    UIView.animate(withDuration: 0.2) {
      tile.transform = .identity
      self.placeTiles()
    }
    if target != index { onReorder?(titles) }
  }

  private func position(at x: CGFloat) -> Int? {
    tiles.isEmpty ? nil : min(tiles.count - 1, max(0, Int(x / tileWidth)))
  }

  private func placeTiles() {
    for (index, tile) in tiles.enumerated() {
      tile.bounds = CGRect(x: 0, y: 0, width: tileWidth, height: bounds.height)
      tile.center = CGPoint(x: (CGFloat(index) + 0.5) * tileWidth, y: bounds.midY)
    }
  }
}
