/// Apple's symbols that no touch depends on. Leaving out a use of one is a harmless gap, whether or not the model has
/// it. Names are matched whole, so another library's `snapToCorner` is not among them.
enum HarmlessSymbols {
  /// For each type that only decides how things look, a value that will do as well as any.
  static let placeholders: [String: String] = [
    "UIColor": "UIColor.black", "CGColor": "UIColor.black.cgColor", "UIFont": "UIFont.systemFont(ofSize: 17)",
    "UIImage": "UIImage()", "NSAttributedString": "NSAttributedString(string: \"\")",
    "NSMutableAttributedString": "NSMutableAttributedString(string: \"\")",
  ]

  /// Types of which every member is harmless, and functions.
  static let roots: Set<String> = names(
    """
    UIAccessibility UIAccessibilityElement UIAccessibilityCustomAction UIAccessibilityCustomRotor
    UIAccessibilityPostNotification UIAccessibilityTraits UIFeedbackGenerator UIImpactFeedbackGenerator
    UISelectionFeedbackGenerator UINotificationFeedbackGenerator UICanvasFeedbackGenerator CHHapticEngine
    AudioServicesPlaySystemSound AudioServicesPlayAlertSound AudioServicesCreateSystemSoundID
    AudioServicesDisposeSystemSoundID AVAudioPlayer NSLog os_log os_signpost OSLog OSSignposter
    UIFontDescriptor UIFontMetrics NSShadow NSParagraphStyle NSMutableParagraphStyle NSTextAttachment
    UIBlurEffect UIVibrancyEffect UIGlassEffect UIVisualEffect UIInterpolatingMotionEffect UIMotionEffectGroup
    UIBarAppearance UINavigationBarAppearance UITabBarAppearance UIToolbarAppearance UIBarButtonItemAppearance
    UIBackgroundConfiguration UICornerConfiguration UIHoverStyle UIPointerStyle UIScrollEdgeEffect
    UILargeContentViewerInteraction UIToolTipInteraction CIFilter CIImage CIContext CIColor CIVector
    CGContext CGGradient CGColorSpace CGShading CGPattern CTFontManagerRegisterGraphicsFont
    CTFontManagerRegisterFontsForURL CTLineDraw CTFrameDraw UIRectFill UIRectFrame UIRectClip
    UIGraphicsPushContext UIGraphicsPopContext UIKeyCommand NumberFormatter DateFormatter DateComponentsFormatter
    """
  ).union(placeholders.keys)

  /// The properties that take text to show or to speak.
  static let textMembers: Set<String> = names(
    "text title placeholder prompt string badgeValue accessibilityLabel accessibilityHint accessibilityValue")
  /// The labels of the arguments that do.
  static let textLabels: Set<String> = names("title message string")

  static let members: Set<String> = names(
    """
    backgroundColor tintColor tintAdjustmentMode textColor highlightedTextColor barTintColor borderColor
    borderWidth shadowColor shadowOffset shadowOpacity shadowRadius shadowPath shadowImage cornerRadius
    cornerCurve cornerConfiguration maskedCorners masksToBounds clipsToBounds isOpaque contentMode
    contentScaleFactor contents contentsScale contentsGravity contentsCenter contentsRect contentsFormat
    shouldRasterize rasterizationScale drawsAsynchronously allowsEdgeAntialiasing edgeAntialiasingMask
    allowsGroupOpacity magnificationFilter minificationFilter compositingFilter filters backgroundFilters
    fillColor fillRule strokeColor lineWidth lineCap lineJoin lineCapStyle lineJoinStyle lineDashPattern
    lineDashPhase miterLimit colors locations foregroundColor alignmentMode truncationMode isWrapped fontSize
    font attributedText attributedTitle attributedPlaceholder textAlignment lineBreakMode lineBreakStrategy
    adjustsFontSizeToFitWidth adjustsFontForContentSizeCategory minimumScaleFactor baselineAdjustment
    allowsDefaultTighteningForTruncation maximumContentSizeCategory minimumContentSizeCategory
    titleTextAttributes largeTitleTextAttributes linkTextAttributes typingAttributes keyboardAppearance
    image highlightedImage backgroundImage animationImages preferredSymbolConfiguration preferredImageDynamicRange
    addSymbolEffect removeSymbolEffect removeAllSymbolEffects setSymbolImage effect addMotionEffect
    removeMotionEffect motionEffects topEdgeEffect bottomEdgeEffect leftEdgeEffect rightEdgeEffect
    setTitle setTitleColor setTitleShadowColor setAttributedTitle setTitleTextAttributes setImage
    setBackgroundImage setDividerImage setMinimumTrackImage setMaximumTrackImage adjustsImageWhenHighlighted
    adjustsImageWhenDisabled showsTouchWhenHighlighted thumbTintColor onTintColor minimumTrackTintColor
    maximumTrackTintColor progressTintColor trackTintColor pageIndicatorTintColor currentPageIndicatorTintColor
    selectedSegmentTintColor unselectedItemTintColor separatorColor separatorStyle separatorEffect selectionStyle
    backgroundConfiguration indicatorStyle flashScrollIndicators showsVerticalScrollIndicator
    showsHorizontalScrollIndicator scrollIndicatorInsets verticalScrollIndicatorInsets
    horizontalScrollIndicatorInsets automaticallyAdjustsScrollIndicatorInsets barStyle standardAppearance
    scrollEdgeAppearance compactAppearance compactScrollEdgeAppearance appearance overrideUserInterfaceStyle
    statusBarStyle setStatusBarStyle isNetworkActivityIndicatorVisible isIdleTimerDisabled backButtonTitle
    backButtonDisplayMode hoverStyle isPointerInteractionEnabled showsLargeContentViewer largeContentTitle
    largeContentImage scalesLargeContentImage toolTip focusEffect focusGroupIdentifier restorationIdentifier
    setNeedsDisplay displayIfNeeded setNeedsStatusBarAppearanceUpdate setNeedsUpdateOfHomeIndicatorAutoHidden
    setNeedsUpdateOfScreenEdgesDeferringSystemGestures setNeedsUpdateOfPrefersPointerLocked setNeedsFocusUpdate
    modalPresentationCapturesStatusBarAppearance setFill setStroke fill stroke addClip setLineDash
    backIndicatorImage backIndicatorTransitionMaskImage
    drawHierarchy drawAsPattern impactOccurred selectionChanged notificationOccurred playInputClick
    isAccessibilityElement accessibilityIdentifier accessibilityTraits accessibilityFrame accessibilityPath
    accessibilityElements accessibilityElementsHidden accessibilityViewIsModal accessibilityLanguage
    accessibilityCustomActions accessibilityCustomRotors accessibilityActivationPoint accessibilityContainerType
    accessibilityAttributedLabel accessibilityAttributedHint accessibilityAttributedValue
    accessibilityUserInputLabels accessibilityNavigationStyle accessibilityIgnoresInvertColors
    accessibilityRespondsToUserInteraction accessibilityFrameInContainerSpace accessibilityDirectTouchOptions
    shouldGroupAccessibilityChildren
    """
  ).union(textMembers)

  /// What UIKit calls to have something drawn.
  static let drawingCallbacks: Set<String> = names("draw drawRect drawText drawPlaceholder display")

  /// The functions of the runtime that replace one method by another.
  static let swizzlers: Set<String> = names(
    """
    class_getInstanceMethod class_getClassMethod class_addMethod class_replaceMethod
    method_exchangeImplementations method_setImplementation
    """)
  /// The methods through which touches, layout and scrolling pass. A swizzle of any other is harmless.
  static let unsafeToSwizzle: Set<String> = KnownNames.touchCallbacks.union(
    names("sendAction delegate contentOffset setContentOffset frame bounds state"))

  private static func names(_ list: String) -> Set<String> {
    Set(list.split(whereSeparator: \.isWhitespace).map(String.init))
  }
}
