import UIKit

final class BannerFramingView: UIView, UIGestureRecognizerDelegate {
  var photo: UIImage? {
    didSet {
      picture.image = photo
      offset = 0
      setNeedsLayout()
    }
  }
  var onReframe: ((CGFloat) -> Void)?

  private let picture = UIImageView()
  private var offset: CGFloat = 0
  private lazy var pan = UIPanGestureRecognizer(target: self, action: #selector(dragged))

  private var pictureHeight: CGFloat {
    guard let size = photo?.size, size.width > 0 else { return bounds.height }
    return bounds.width * size.height / size.width
  }

  private var slack: CGFloat { (pictureHeight - bounds.height) / 2 }

  override init(frame: CGRect) {
    super.init(frame: frame)
    clipsToBounds = true
    backgroundColor = .black
    addSubview(picture)
    pan.delegate = self
    addGestureRecognizer(pan)
  }

  required init?(coder: NSCoder) {
    fatalError("init(coder:) has not been implemented")
  }

  override var intrinsicContentSize: CGSize { CGSize(width: 340, height: 130) }

  override func layoutSubviews() {
    super.layoutSubviews()
    offset = min(slack, max(-slack, offset))
    picture.bounds = CGRect(x: 0, y: 0, width: bounds.width, height: pictureHeight)
    picture.center = CGPoint(x: bounds.midX, y: bounds.midY + offset)
  }

  override func gestureRecognizerShouldBegin(_ recognizer: UIGestureRecognizer) -> Bool {
    guard recognizer === pan else { return super.gestureRecognizerShouldBegin(recognizer) }
    return slack != 0 && abs(pan.velocity(in: self).y) > abs(pan.velocity(in: self).x)
  }

  @objc private func dragged() {
    let wanted = offset + pan.translation(in: self).y
    pan.setTranslation(.zero, in: self)
    let kept = clamp(wanted, to: -slack...slack)
    guard kept != offset else { return }
    offset = kept
    setNeedsLayout()
    onReframe?(offset)
  }

  private func clamp(_ number: CGFloat, to range: ClosedRange<CGFloat>) -> CGFloat {
    min(range.upperBound, max(range.lowerBound, number))
  }
}
