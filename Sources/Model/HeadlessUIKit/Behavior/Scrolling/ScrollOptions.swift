extension UIScrollView {
  /// The share of its speed that a coasting scroll view keeps after a millisecond.
  public struct DecelerationRate: Hashable, RawRepresentable, Sendable {
    public let rawValue: CGFloat

    public init(rawValue: CGFloat) { self.rawValue = rawValue }

    public static let normal: DecelerationRate = DecelerationRate(rawValue: 0.998)
    public static let fast: DecelerationRate = DecelerationRate(rawValue: 0.99)
  }

  public enum ContentInsetAdjustmentBehavior: Int, Sendable { case automatic, scrollableAxes, never, always }
  public enum IndicatorStyle: Int, Sendable { case `default`, black, white }
  public enum KeyboardDismissMode: Int, Sendable { case none, onDrag, interactive }
}

public typealias UIScrollViewContentInsetAdjustmentBehavior = UIScrollView.ContentInsetAdjustmentBehavior
public typealias UIScrollViewIndicatorStyle = UIScrollView.IndicatorStyle
public typealias UIScrollViewKeyboardDismissMode = UIScrollView.KeyboardDismissMode

/// The numbers of scrolling that UIKit keeps private. docs/model-classes.md gives the source of each.
enum ScrollPhysics {
  /// Seconds between the steps of a scroll view that moves by itself.
  static let frameDuration: TimeInterval = 1.0 / 60
  /// Points that the content moves for the first point that it is pulled past its end.
  static let rubberBandGive: CGFloat = 0.55
  /// Radians a second, of the critically damped spring that brings the content back.
  static let bounceFrequency: CGFloat = 11
  /// Points a second. A slower lift does not coast or turn a page.
  static let slowestFling: CGFloat = 250
  static let fastestFling: CGFloat = 8000
  /// Seconds. A finger that has been still for longer flings nothing, whatever velocity its pan still gives.
  static let longestRestBeforeFling: TimeInterval = 0.1
  /// The content is at rest below this speed, in points a second, and within this distance of its goal, in points.
  static let restingSpeed: CGFloat = 10
  static let restingDistance: CGFloat = 0.5
  /// Seconds after which coasting ends, even if a delegate keeps putting the content back.
  static let longestCoast: TimeInterval = 5
  /// Seconds that an animated scroll or zoom takes.
  static let animationDuration: TimeInterval = 0.3
  /// Seconds for which `delaysContentTouches` keeps a touch from the view that it hit.
  static let contentTouchDelay: TimeInterval = 0.15
  /// The power to which a pinch's excess over a limit of zoom is raised.
  static let zoomGive: CGFloat = 0.4
}
