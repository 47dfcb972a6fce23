/// The words of Interface Builder's files that the reader knows. Any other is a gap.
enum NibVocabulary {
  /// An object's class is "UI" and its element's name, except for these.
  static let irregularClasses: [String: String] = [
    "containerView": "UIView", "tableViewCellContentView": "UIView",
    "collectionViewCellContentView": "UIView",
    "pongPressGestureRecognizer": "UILongPressGestureRecognizer", "customObject": "NSObject",
  ]

  /// The elements, other than objects, that the model reads.
  static let readElements: Set<String> = names(
    """
    objects placeholder subviews constraints constraint connections outlet outletCollection action segue
    viewLayoutGuide layoutGuides viewControllerLayoutGuide rect size point inset edgeInsets directionalEdgeInsets
    rectEdge autoresizingMask color fontDescription string mutableString integer real imageReference state
    buttonConfiguration segments segment userDefinedRuntimeAttributes userDefinedRuntimeAttribute prototypes
    sections tableViewSection cells items toolbarItems leftBarButtonItems rightBarButtonItems
    """)

  /// The elements that only decide how things look, or only matter to Xcode.
  static let droppedElements: Set<String> = names(
    """
    nil accessibility attributedString textInputTraits textAttributes gestureRecognizers blurEffect vibrancyEffect
    freeformSimulatedSizeMetrics simulatedStatusBarMetrics simulatedNavigationBarMetrics simulatedToolbarMetrics
    simulatedTabBarMetrics simulatedScreenMetrics simulatedOrientationMetrics preferredSymbolConfiguration
    listContentConfiguration backgroundConfiguration navigationBarAppearance toolbarAppearance tabBarAppearance
    dataDetectorType extendedEdge value popoverArrowDirection offsetWrapper exit tabBarItem
    """)

  /// The attributes of objects that the model reads.
  static let readAttributes: Set<String> = names(
    """
    id key customClass installed hidden alpha tag clipsSubviews autoresizesSubviews multipleTouchEnabled contentMode
    semanticContentAttribute userInteractionEnabled preservesSuperviewLayoutMargins insetsLayoutMarginsFromSafeArea
    translatesAutoresizingMaskIntoConstraints fixedFrame horizontalHuggingPriority verticalHuggingPriority
    horizontalCompressionResistancePriority verticalCompressionResistancePriority text numberOfLines image progress
    hidesWhenStopped animating axis distribution alignment spacing spacingType scrollEnabled pagingEnabled
    directionalLockEnabled bounces bouncesZoom alwaysBounceVertical alwaysBounceHorizontal delaysContentTouches
    canCancelContentTouches minimumZoomScale maximumZoomScale contentInsetAdjustmentBehavior enabled selected on
    minValue maxValue value continuous minimumValue maximumValue stepValue wraps autorepeat numberOfPages currentPage
    selectedSegmentIndex momentary title cancelsTouchesInView delaysTouchesBegan delaysTouchesEnded
    numberOfTapsRequired numberOfTouchesRequired allowableMovement minimumPressDuration direction
    minimumNumberOfTouches maximumNumberOfTouches style rowHeight estimatedRowHeight sectionHeaderHeight
    sectionFooterHeight allowsSelection allowsMultipleSelection allowsSelectionDuringEditing reuseIdentifier
    showsReorderControl scrollDirection minimumLineSpacing minimumInteritemSpacing transitionStyle
    navigationOrientation textLabel sectionInsetReference automaticEstimatedItemSize
    """)

  /// The attributes that no touch depends on.
  static let droppedAttributes: Set<String> = names(
    """
    customModule customModuleProvider userLabel colorLabel sceneMemberID storyboardIdentifier restorationIdentifier
    useStoryboardIdentifierAsRestorationIdentifier opaque clearsContextBeforeDrawing ambiguous misplaced
    verifyAmbiguity simulatedAppContext placeholderIntrinsicWidth placeholderIntrinsicHeight lineBreakMode
    baselineAdjustment adjustsFontSizeToFit usesAttributedText textAlignment minimumFontSize minimumScaleFactor
    adjustsLetterSpacingToFitWidth adjustsFontForContentSizeCategory preferredMaxLayoutWidth highlighted
    showsExpansionTextWhenTruncated highlightedImage catalog adjustsImageSizeForAccessibilityContentSizeCategory
    layoutMarginsFollowReadableWidth contentHorizontalAlignment contentVerticalAlignment buttonType hasAttributedTitle
    reversesTitleShadowWhenHighlighted pointerInteraction adjustsImageWhenHighlighted adjustsImageWhenDisabled
    showsTouchWhenHighlighted springLoaded selectionStyle indentationWidth indentationLevel shouldIndentWhileEditing
    accessoryType editingAccessoryType hidesAccessoryWhenEditing tableViewCell separatorStyle separatorInsetReference
    dataMode estimatedSectionHeaderHeight estimatedSectionFooterHeight sectionIndexMinimumDisplayRowCount
    allowsMultipleSelectionDuringEditing indicatorStyle showsHorizontalScrollIndicator showsVerticalScrollIndicator
    keyboardDismissMode prefetchingEnabled placeholder clearButtonMode borderStyle clearsOnBeginEditing editable
    selectable allowsEditingTextAttributes largeTitleDisplayMode largeTitles systemItem width translucent barStyle
    toolbarHidden navigationBarHidden extendedLayoutIncludesOpaqueBars automaticallyAdjustsScrollViewInsets
    hidesBottomBarWhenPushed definesPresentationContext providesPresentationContextTransitionStyle
    modalPresentationStyle modalTransitionStyle clearsSelectionOnViewWillAppear segmentControlStyle
    minimumValueImage maximumValueImage progressViewStyle hidesForSinglePage autoresizesArchivedViewToFullSize
    detailTextLabel imageView
    """)

  private static func names(_ list: String) -> Set<String> {
    Set(list.split(whereSeparator: \.isWhitespace).map(String.init))
  }
}
