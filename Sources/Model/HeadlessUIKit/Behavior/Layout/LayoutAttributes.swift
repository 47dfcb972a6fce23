public struct UILayoutPriority: RawRepresentable, Hashable, Comparable, Sendable, ExpressibleByIntegerLiteral,
  ExpressibleByFloatLiteral
{
  public let rawValue: Float

  public init(rawValue: Float) { self.rawValue = rawValue }
  public init(_ rawValue: Float) { self.rawValue = rawValue }
  public init(integerLiteral value: Int) { rawValue = Float(value) }
  public init(floatLiteral value: Float) { rawValue = value }

  public static var required: Self { 1000 }
  public static var defaultHigh: Self { 750 }
  public static var dragThatCanResizeScene: Self { 510 }
  public static var sceneSizeStayPut: Self { 500 }
  public static var dragThatCannotResizeScene: Self { 490 }
  public static var defaultLow: Self { 250 }
  public static var fittingSizeLevel: Self { 50 }

  public static func < (left: Self, right: Self) -> Bool { left.rawValue < right.rawValue }
  public static func + (priority: Self, step: Float) -> Self { Self(priority.rawValue + step) }
  public static func - (priority: Self, step: Float) -> Self { Self(priority.rawValue - step) }
}

extension NSLayoutConstraint {
  public enum Axis: Int, Sendable { case horizontal, vertical }
  public enum Relation: Int, Sendable {
    case lessThanOrEqual = -1
    case equal, greaterThanOrEqual
  }

  public enum Attribute: Int, Sendable {
    case notAnAttribute, left, right, top, bottom, leading, trailing, width, height, centerX, centerY
    case lastBaseline, firstBaseline, leftMargin, rightMargin, topMargin, bottomMargin, leadingMargin
    case trailingMargin, centerXWithinMargins, centerYWithinMargins

    var axis: Axis {
      switch self {
      case .top, .bottom, .height, .centerY, .lastBaseline, .firstBaseline, .topMargin, .bottomMargin,
        .centerYWithinMargins:
        .vertical
      default: .horizontal
      }
    }

    /// How far along its item it lies, from 0 to 1. Nil for a length. Baselines count as the top and bottom.
    var place: Double? {
      switch self {
      case .notAnAttribute, .width, .height: nil
      case .left, .top, .leading, .firstBaseline, .leftMargin, .topMargin, .leadingMargin: 0
      case .centerX, .centerY, .centerXWithinMargins, .centerYWithinMargins: 0.5
      case .right, .bottom, .trailing, .lastBaseline, .rightMargin, .bottomMargin, .trailingMargin: 1
      }
    }

    var isWithinMargins: Bool { rawValue >= Attribute.leftMargin.rawValue }
  }
}

extension NSLayoutConstraint.Axis {
  static var both: [Self] { [.horizontal, .vertical] }

  var across: Self { self == .horizontal ? .vertical : .horizontal }

  func part(of point: CGPoint) -> Double { self == .horizontal ? point.x : point.y }
  func part(of size: CGSize) -> Double { self == .horizontal ? size.width : size.height }

  func part(of insets: UIEdgeInsets) -> (start: Double, end: Double) {
    self == .horizontal ? (insets.left, insets.right) : (insets.top, insets.bottom)
  }
}
