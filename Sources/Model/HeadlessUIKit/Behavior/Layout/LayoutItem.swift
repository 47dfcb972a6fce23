/// A view or a layout guide: a rectangle that constraints can refer to.
@preconcurrency @MainActor
public protocol _LayoutItem: AnyObject {}

extension UIView: _LayoutItem {}

extension _LayoutItem {
  public var leftAnchor: NSLayoutXAxisAnchor { NSLayoutXAxisAnchor(self, .left) }
  public var rightAnchor: NSLayoutXAxisAnchor { NSLayoutXAxisAnchor(self, .right) }
  public var leadingAnchor: NSLayoutXAxisAnchor { NSLayoutXAxisAnchor(self, .leading) }
  public var trailingAnchor: NSLayoutXAxisAnchor { NSLayoutXAxisAnchor(self, .trailing) }
  public var centerXAnchor: NSLayoutXAxisAnchor { NSLayoutXAxisAnchor(self, .centerX) }
  public var topAnchor: NSLayoutYAxisAnchor { NSLayoutYAxisAnchor(self, .top) }
  public var bottomAnchor: NSLayoutYAxisAnchor { NSLayoutYAxisAnchor(self, .bottom) }
  public var centerYAnchor: NSLayoutYAxisAnchor { NSLayoutYAxisAnchor(self, .centerY) }
  public var firstBaselineAnchor: NSLayoutYAxisAnchor { NSLayoutYAxisAnchor(self, .firstBaseline) }
  public var lastBaselineAnchor: NSLayoutYAxisAnchor { NSLayoutYAxisAnchor(self, .lastBaseline) }
  public var widthAnchor: NSLayoutDimension { NSLayoutDimension(self, .width) }
  public var heightAnchor: NSLayoutDimension { NSLayoutDimension(self, .height) }
}

/// One attribute of one item. It does not keep the item. It is a class, since copying a weak reference is slow.
@MainActor
final class LayoutReference {
  private(set) weak var view: UIView?
  private(set) weak var guide: UILayoutGuide?
  let attribute: NSLayoutConstraint.Attribute
  /// -1 for the start of a distance between two anchors.
  let sign: Double

  init(_ item: AnyObject?, _ attribute: NSLayoutConstraint.Attribute, sign: Double = 1) {
    view = item as? UIView
    guide = item as? UILayoutGuide
    self.sign = sign
    self.attribute = attribute
  }

  var item: AnyObject? { view ?? guide }
  /// The view that is the item, or that owns it.
  var home: UIView? { view ?? guide?.owningView }
}

/// What Auto Layout keeps for a view.
struct LayoutState {
  var constraints: [NSLayoutConstraint] = []
  var guides: [UILayoutGuide] = []
  /// By axis.
  var hugging: SIMD2<Float> = SIMD2(repeating: UILayoutPriority.defaultLow.rawValue)
  var compressionResistance: SIMD2<Float> = SIMD2(repeating: UILayoutPriority.defaultHigh.rawValue)
  var areConstraintsDue: Bool = true
  /// `LayoutScope.changeCount` when its tree was last known to be solved.
  var solvedCount: Int = -1
  /// The frame that constraints give it, which its superview's layout applies.
  var solvedFrame: CGRect?
  /// Whether a solution depends on the frame that the app has given it.
  var isFrameRead: Bool = false
  /// Whether one depends on its safe area or its margins.
  var areInsetsRead: Bool = false
  var didPlaceSubviews: Bool = false
  /// Whether one depends on how far it has scrolled.
  var isOffsetRead: Bool = false
  /// Only a view that a list places has one.
  var ownScope: LayoutScope?
  /// Only a view with no superview, or with a scope of its own, has one.
  var engine: LayoutEngine?
}
