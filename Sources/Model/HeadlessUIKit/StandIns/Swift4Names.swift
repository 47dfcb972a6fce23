// swift-format-ignore-file: AlwaysUseLowerCamelCase

// Names from before Swift 4.2, in which many libraries are still written.

public typealias UIViewAnimationCurve = UIView.AnimationCurve
public typealias UIViewKeyframeAnimationOptions = UIView.KeyframeAnimationOptions
public typealias UIViewAutoresizing = UIView.AutoresizingMask
public typealias UIViewContentMode = UIView.ContentMode
public typealias UIViewTintAdjustmentMode = UIView.TintAdjustmentMode
public typealias UILayoutConstraintAxis = NSLayoutConstraint.Axis
public typealias NSLayoutAttribute = NSLayoutConstraint.Attribute
public typealias NSLayoutRelation = NSLayoutConstraint.Relation
public typealias NSLayoutFormatOptions = NSLayoutConstraint.FormatOptions
public typealias UIStackViewAlignment = UIStackView.Alignment
public typealias UIStackViewDistribution = UIStackView.Distribution
public typealias UIWindowLevel = UIWindow.Level
public typealias UIImageOrientation = UIImage.Orientation
public typealias UIImageRenderingMode = UIImage.RenderingMode
public typealias UIImageResizingMode = UIImage.ResizingMode
public typealias UIFontTextStyle = UIFont.TextStyle
public typealias UIFontDescriptorSymbolicTraits = UIFontDescriptor.SymbolicTraits
public typealias NSAttributedStringKey = NSAttributedString.Key
public typealias UIBlurEffectStyle = UIBlurEffect.Style
public typealias UIActivityIndicatorViewStyle = UIActivityIndicatorView.Style
public typealias UIBarButtonItemStyle = UIBarButtonItem.Style
public typealias UIBarButtonSystemItem = UIBarButtonItem.SystemItem
public typealias UIApplicationState = UIApplication.State
public typealias UIImpactFeedbackStyle = UIImpactFeedbackGenerator.FeedbackStyle
public typealias UINotificationFeedbackType = UINotificationFeedbackGenerator.FeedbackType

public let UIViewNoIntrinsicMetric: CGFloat = -1
public let UILayoutFittingCompressedSize: CGSize = .zero
public let UIWindowLevelNormal: UIWindow.Level = .normal
public let UIWindowLevelStatusBar: UIWindow.Level = .statusBar
public let UIWindowLevelAlert: UIWindow.Level = .alert
public let NSFontAttributeName: NSAttributedString.Key = .font
public let NSForegroundColorAttributeName: NSAttributedString.Key = .foregroundColor
public let NSParagraphStyleAttributeName: NSAttributedString.Key = .paragraphStyle
public let UIKeyboardFrameBeginUserInfoKey: String = UIResponder.keyboardFrameBeginUserInfoKey
public let UIKeyboardFrameEndUserInfoKey: String = UIResponder.keyboardFrameEndUserInfoKey
public let UIKeyboardAnimationDurationUserInfoKey: String = UIResponder.keyboardAnimationDurationUserInfoKey
public let UIKeyboardAnimationCurveUserInfoKey: String = UIResponder.keyboardAnimationCurveUserInfoKey

public var kCAFillRuleEvenOdd: CAShapeLayerFillRule { .evenOdd }
public var kCAFillRuleNonZero: CAShapeLayerFillRule { .nonZero }
public var kCALineCapButt: CAShapeLayerLineCap { .butt }
public var kCALineCapRound: CAShapeLayerLineCap { .round }
public var kCALineCapSquare: CAShapeLayerLineCap { .square }
public var kCALineJoinRound: CAShapeLayerLineJoin { .round }
public var kCAAlignmentLeft: CATextLayerAlignmentMode { .left }
public var kCAAlignmentCenter: CATextLayerAlignmentMode { .center }
public var kCAAlignmentRight: CATextLayerAlignmentMode { .right }
public var kCAGravityCenter: CALayerContentsGravity { .center }
public var kCAGravityResizeAspect: CALayerContentsGravity { .resizeAspect }
public var kCAGravityResizeAspectFill: CALayerContentsGravity { .resizeAspectFill }
public var kCAAnimationLinear: CAAnimationCalculationMode { .linear }
public var kCAAnimationDiscrete: CAAnimationCalculationMode { .discrete }
public var kCAAnimationPaced: CAAnimationCalculationMode { .paced }
public var kCAAnimationCubic: CAAnimationCalculationMode { .cubic }
public var kCAAnimationCubicPaced: CAAnimationCalculationMode { .cubicPaced }
public var kCAAnimationRotateAuto: CAAnimationRotationMode { .rotateAuto }
public var kCAFillModeForwards: CAMediaTimingFillMode { .forwards }
public var kCAFillModeBackwards: CAMediaTimingFillMode { .backwards }
public var kCAFillModeBoth: CAMediaTimingFillMode { .both }
public var kCAMediaTimingFunctionDefault: CAMediaTimingFunctionName { .default }
public var kCAMediaTimingFunctionLinear: CAMediaTimingFunctionName { .linear }
public var kCAMediaTimingFunctionEaseIn: CAMediaTimingFunctionName { .easeIn }
public var kCAMediaTimingFunctionEaseOut: CAMediaTimingFunctionName { .easeOut }
public var kCAMediaTimingFunctionEaseInEaseOut: CAMediaTimingFunctionName { .easeInEaseOut }

public func UIImagePNGRepresentation(_ image: UIImage) -> Data? { image.pngData() }
public func UIImageJPEGRepresentation(_ image: UIImage, _ quality: CGFloat) -> Data? { image.pngData() }
public func UIAccessibilityIsVoiceOverRunning() -> Bool { UIAccessibility.isVoiceOverRunning }
public func UIAccessibilityIsReduceMotionEnabled() -> Bool { UIAccessibility.isReduceMotionEnabled }

extension Notification.Name {
  public static let UIKeyboardWillShow: Self = UIResponder.keyboardWillShowNotification
  public static let UIKeyboardDidShow: Self = UIResponder.keyboardDidShowNotification
  public static let UIKeyboardWillHide: Self = UIResponder.keyboardWillHideNotification
  public static let UIKeyboardDidHide: Self = UIResponder.keyboardDidHideNotification
  public static let UIKeyboardWillChangeFrame: Self = UIResponder.keyboardWillChangeFrameNotification
  public static let UIDeviceOrientationDidChange: Self = UIDevice.orientationDidChangeNotification
  public static let UIApplicationDidBecomeActive: Self = UIApplication.didBecomeActiveNotification
  public static let UIApplicationWillResignActive: Self = UIApplication.willResignActiveNotification
  public static let UIApplicationDidEnterBackground: Self = UIApplication.didEnterBackgroundNotification
  public static let UIApplicationWillEnterForeground: Self = UIApplication.willEnterForegroundNotification
  public static let UIApplicationWillChangeStatusBarFrame: Self = UIApplication
    .willChangeStatusBarFrameNotification
  public static let UIApplicationDidChangeStatusBarFrame: Self = UIApplication
    .didChangeStatusBarFrameNotification
  public static let UIApplicationDidChangeStatusBarOrientation: Self = UIApplication
    .didChangeStatusBarOrientationNotification
}

extension UIView {
  public func bringSubview(toFront view: UIView) { bringSubviewToFront(view) }
  public func sendSubview(toBack view: UIView) { sendSubviewToBack(view) }
}

extension UIActivityIndicatorView {
  public var activityIndicatorViewStyle: Style {
    get { style }
    set { style = newValue }
  }
}
