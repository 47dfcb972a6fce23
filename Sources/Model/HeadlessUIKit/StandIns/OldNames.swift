// Names from before Swift 4.2, which linger in real code.
public typealias UIGestureRecognizerState = UIGestureRecognizer.State
public typealias UITouchPhase = UITouch.Phase
public typealias UITouchType = UITouch.TouchType
public typealias UITouchProperties = UITouch.Properties
public typealias UIViewAnimationOptions = UIView.AnimationOptions
public typealias UIControlEvents = UIControl.Event
public typealias RunLoopMode = RunLoop.Mode
public typealias UISwipeGestureRecognizerDirection = UISwipeGestureRecognizer.Direction

// Names from Swift 2. The adapter mends the labels of overrides.
public typealias NSTimeInterval = TimeInterval

// swift-format-ignore: AlwaysUseLowerCamelCase
extension UIGestureRecognizer.State {
  public static var Possible: Self { .possible }
  public static var Began: Self { .began }
  public static var Changed: Self { .changed }
  public static var Ended: Self { .ended }
  public static var Recognized: Self { .ended }
  public static var Cancelled: Self { .cancelled }
  public static var Failed: Self { .failed }
}

extension UITouch {
  public func locationInView(_ view: UIView?) -> CGPoint { location(in: view) }
  public func previousLocationInView(_ view: UIView?) -> CGPoint { previousLocation(in: view) }
}

extension UIGestureRecognizer {
  public func locationInView(_ view: UIView?) -> CGPoint { location(in: view) }
}

extension UIPanGestureRecognizer {
  public func translationInView(_ view: UIView?) -> CGPoint { translation(in: view) }
  public func velocityInView(_ view: UIView?) -> CGPoint { velocity(in: view) }
}

// swift-format-ignore: AlwaysUseLowerCamelCase
public func CGPointMake(_ x: CGFloat, _ y: CGFloat) -> CGPoint { CGPoint(x: x, y: y) }

// swift-format-ignore: AlwaysUseLowerCamelCase
public var CGPointZero: CGPoint { .zero }

// swift-format-ignore: AlwaysUseLowerCamelCase
public var UIScrollViewDecelerationRateNormal: CGFloat { UIScrollView.DecelerationRate.normal.rawValue }

// swift-format-ignore: AlwaysUseLowerCamelCase
public var UIScrollViewDecelerationRateFast: CGFloat { UIScrollView.DecelerationRate.fast.rawValue }
