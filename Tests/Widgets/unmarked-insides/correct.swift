import UIKit

final class DotPickerView: UIView {
  var dotCount = 5
  var dots: [UIView] = []
  var isDragging = false
  var grabbed: UIView!
  var selectedIndex = 0
  var onPick: ((Int) -> Void)?

  override init(frame: CGRect) {
    super.init(frame: frame)
    arrange()
  }

  required init?(coder: NSCoder) { fatalError("init(coder:) has not been implemented") }

  func arrange() {
    for _ in 0..<dotCount {
      let dot = UIView()
      addSubview(dot)
      dots.append(dot)
    }
    addGestureRecognizer(UIPanGestureRecognizer(target: self, action: #selector(dragged)))
  }

  override func layoutSubviews() {
    super.layoutSubviews()
    let width = bounds.width / CGFloat(dots.count)
    for (index, dot) in dots.enumerated() {
      dot.frame = CGRect(x: CGFloat(index) * width, y: 0, width: width, height: bounds.height)
    }
  }

  @objc func dragged(_ pan: UIPanGestureRecognizer) {
    if pan.state == .began {
      selectedIndex = min(
        dotCount - 1, max(0, Int(pan.location(in: self).x / bounds.width * CGFloat(dotCount))))
      grab()
    } else if pan.state != .changed, isDragging {
      letGo()
    }
  }

  func grab() {
    grabbed = dots[selectedIndex]
    grabbed.alpha = 0.5
    isDragging = true
  }

  func letGo() {
    grabbed.alpha = 1
    grabbed = nil
    isDragging = false
    onPick?(selectedIndex)
  }
}
