import UIKit

public final class GaugeControl: UIControl {
  public var minimumValue: CGFloat = 0 { didSet { value = max(value, minimumValue) } }
  public var maximumValue: CGFloat = 10 { didSet { value = min(value, maximumValue) } }
  /// It has to be even.
  public var tickCount = 10
  public var needleLength: CGFloat = 40 {
    didSet { precondition(needleLength <= 40, "the needle has to fit") }
  }
  public var value: CGFloat = 0 { didSet { setNeedsLayout() } }
  public private(set) var marks: [CGFloat] = [2, 5, 8]

  private let needle = UIView()

  public override init(frame: CGRect) {
    super.init(frame: frame)
    needle.isUserInteractionEnabled = false
    addSubview(needle)
  }

  required init?(coder: NSCoder) { fatalError("init(coder:) has not been implemented") }

  public func jump(toMark index: Int) {
    precondition(!isTracking, "not while it is held")
    value = marks[index]
  }

  public override func layoutSubviews() {
    super.layoutSubviews()
    let share = (value - minimumValue) / (maximumValue - minimumValue)
    needle.frame = CGRect(x: share * bounds.width, y: 0, width: 2, height: needleLength)
  }

  public override func continueTracking(_ touch: UITouch, with event: UIEvent?) -> Bool {
    guard tickCount.isMultiple(of: 2) else { fatalError("an odd number is not supported") }
    let share = min(1, max(0, touch.location(in: self).x / bounds.width))
    let range = minimumValue...maximumValue
    value = range.lowerBound + share * (range.upperBound - range.lowerBound)
    sendActions(for: .valueChanged)
    return true
  }
}
