/// A responder in a tree, whose geometry and appearance are its layer's.
///
/// Swift lets a subclass override only what is declared in the class's body, so the body lists UIKit's members,
/// and the files beside this one do the work.
open class UIView: UIResponder, CALayerDelegate {
  // The model reads these, which no subclass can override.
  nonisolated package final let backingLayer: CALayer
  nonisolated(unsafe) final var children: [UIView] = []
  nonisolated(unsafe) final var recognizers: [UIGestureRecognizer] = []
  /// Cleared by the parent as it goes, which is cheaper than a weak reference.
  nonisolated(unsafe) unowned(unsafe) final var parent: UIView?
  package weak final var controller: (any ViewOwner)? { didSet { backingLayer.noteMove() } }
  /// Nil unless SwiftUI has made it. Such a view neither draws nor takes touches itself.
  package final var lowering: Lowering? { didSet { backingLayer.isDisplayDue = false } }
  final var ownTintColor: UIColor?
  private var assignedColour: UIColor?
  private var hasHadRecognizers: Bool = false
  final var ownMargins: UIEdgeInsets = UIEdgeInsets(top: 8, left: 8, bottom: 8, right: 8)
  /// Its safe area insets at the last layout pass.
  final var noticedSafeArea: UIEdgeInsets = .zero
  final var layoutState: LayoutState = LayoutState()

  open class var layerClass: AnyClass { CALayer.self }
  open var layer: CALayer { backingLayer }

  public init(frame: CGRect) {
    backingLayer = (Self.layerClass as? CALayer.Type ?? CALayer.self).make(orCopyOf: nil)
    super.init()
    start(with: frame)
  }

  public required init?(coder: NSCoder) {
    backingLayer = (Self.layerClass as? CALayer.Type ?? CALayer.self).make(orCopyOf: nil)
    super.init()
    start(with: coder.nibElement.child(for: "frame")?.rectangle ?? .zero)
    willDecode()
    if let coder = coder as? NibCoder { coder.loading?.decode(self, from: coder.element) }
  }

  /// Where the model's subclasses set themselves up, so that what a nib says comes after.
  func willDecode() {}

  private func start(with frame: CGRect) {
    let placement = backingLayer.geometry.placement(for: frame)
    backingLayer.geometry.position = placement.position
    backingLayer.geometry.bounds.size = placement.size
    backingLayer.isDisplayDue = !isPlain
    backingLayer.view = self
  }

  public override convenience init() { self.init(frame: .zero) }

  deinit {
    backingLayer.view = nil
    for child in children { child.parent = nil }
    for recognizer in recognizers { recognizer.attachedView = nil }
  }

  /// Whether it is of a class that neither draws nor takes touches.
  private var isPlain: Bool {
    type(of: self) == UIView.self || type(of: self) == UIWindow.self || lowering != nil
  }

  // MARK: Geometry

  open var center: CGPoint {
    get { backingLayer.position }
    set { changing("center", backingLayer.position) { backingLayer.position = newValue } }
  }

  open var bounds: CGRect {
    get { backingLayer.bounds }
    set { changing("bounds", backingLayer.bounds) { backingLayer.bounds = newValue } }
  }

  open var frame: CGRect {
    get { backingLayer.frame }
    set { changing("frame", backingLayer.frame) { backingLayer.frame = newValue } }
  }

  open var transform: CGAffineTransform {
    get { backingLayer.transform.affine }
    set {
      changing("transform", backingLayer.transform.affine) {
        backingLayer.transform = CATransform3D(newValue)
      }
    }
  }

  open var transform3D: CATransform3D {
    get { backingLayer.transform }
    set { backingLayer.transform = newValue }
  }

  open var anchorPoint: CGPoint {
    get { backingLayer.anchorPoint }
    set { backingLayer.anchorPoint = newValue }
  }

  // MARK: Appearance

  open var isHidden: Bool {
    get { backingLayer.isHidden }
    set {
      if parent is UIStackView { noteLayoutChange() }
      changing("hidden", backingLayer.isHidden) { backingLayer.isHidden = newValue }
    }
  }

  /// A layer keeps it as a `Float`, so it reads back rounded, as on a device.
  open var alpha: CGFloat {
    get { CGFloat(backingLayer.opacity) }
    set { changing("alpha", CGFloat(backingLayer.opacity)) { backingLayer.opacity = Float(newValue) } }
  }

  open var clipsToBounds: Bool {
    get { backingLayer.masksToBounds }
    set { backingLayer.masksToBounds = newValue }
  }

  open var tintColor: UIColor! {
    get { ownTintColor ?? parent?.tintColor ?? .systemBlue }
    set {
      guard newValue != ownTintColor else { return }
      ownTintColor = newValue
      announceTintColor()
    }
  }

  open var backgroundColor: UIColor? {
    get {
      backingLayer.backgroundColor.map {
        $0 === assignedColour?.cgColor ? assignedColour : UIColor(cgColor: $0)
      } ?? nil
    }
    set {
      assignedColour = newValue
      backingLayer.backgroundColor = newValue?.cgColor
    }
  }

  open var mask: UIView? { didSet { backingLayer.mask = mask?.backingLayer } }
  open var contentMode: ContentMode = .scaleToFill {
    didSet { backingLayer.needsDisplayOnBoundsChange = contentMode == .redraw }
  }
  open var tintAdjustmentMode: TintAdjustmentMode = .normal
  open var isOpaque: Bool = true
  open var clearsContextBeforeDrawing: Bool = true
  open var contentScaleFactor: CGFloat = 1
  open var tag: Int = 0
  open var semanticContentAttribute: UISemanticContentAttribute = .unspecified {
    didSet {
      guard semanticContentAttribute != oldValue else { return }
      noteLayoutChange()
      setNeedsLayout()
    }
  }
  open var effectiveUserInterfaceLayoutDirection: UIUserInterfaceLayoutDirection {
    UIView.userInterfaceLayoutDirection(for: semanticContentAttribute)
  }
  open var traitCollection: UITraitCollection { .current }
  open var overrideUserInterfaceStyle: UIUserInterfaceStyle = .unspecified

  open class func userInterfaceLayoutDirection(for attribute: UISemanticContentAttribute)
    -> UIUserInterfaceLayoutDirection
  {
    switch attribute {
    case .unspecified: .ofApp
    case .forceRightToLeft: .rightToLeft
    case .playback, .spatial, .forceLeftToRight: .leftToRight
    }
  }

  open func tintColorDidChange() {}
  open func traitCollectionDidChange(_ previousTraitCollection: UITraitCollection?) {}

  // MARK: Hierarchy

  open var superview: UIView? { parent }
  open var subviews: [UIView] { children }
  open var window: UIWindow? { enclosingWindow }
  open override var next: UIResponder? { controller ?? parent }

  open func addSubview(_ view: UIView) { adopt(view) { $0.count } }
  open func insertSubview(_ view: UIView, at index: Int) { adopt(view) { _ in index } }
  open func bringSubviewToFront(_ view: UIView) { if view.parent === self { adopt(view) { $0.count } } }
  open func sendSubviewToBack(_ view: UIView) { if view.parent === self { adopt(view) { _ in 0 } } }
  open func removeFromSuperview() { leaveParent() }

  open func insertSubview(_ view: UIView, belowSubview sibling: UIView) {
    adopt(view) { $0.firstIndex { $0 === sibling } ?? $0.count }
  }

  open func insertSubview(_ view: UIView, aboveSubview sibling: UIView) {
    adopt(view) { ($0.firstIndex { $0 === sibling } ?? $0.count) + 1 }
    // Layers that back no view may lie between the sibling and the next subview.
    guard view.parent === self, sibling.parent === self, view !== sibling else { return }
    backingLayer.adopt(view.backingLayer) { ($0.firstIndex { $0 === sibling.backingLayer } ?? $0.count) + 1 }
  }

  open func exchangeSubview(at first: Int, withSubviewAt second: Int) {
    guard children.indices.contains(first), children.indices.contains(second) else { return }
    children.swapAt(first, second)
    for child in children { backingLayer.addSublayer(child.backingLayer) }
  }

  open func isDescendant(of view: UIView) -> Bool { lies(in: view) }

  open func viewWithTag(_ tag: Int) -> UIView? {
    self.tag == tag ? self : children.lazy.compactMap { $0.viewWithTag(tag) }.first
  }

  open func didAddSubview(_ subview: UIView) {}
  open func willRemoveSubview(_ subview: UIView) {}
  open func willMove(toSuperview newSuperview: UIView?) {}
  open func didMoveToSuperview() {}
  open func willMove(toWindow newWindow: UIWindow?) {}
  open func didMoveToWindow() {}

  // MARK: Layout

  open var autoresizingMask: AutoresizingMask = []
  open var autoresizesSubviews: Bool = true
  open var translatesAutoresizingMaskIntoConstraints: Bool = true { didSet { noteLayoutChange() } }
  open var preservesSuperviewLayoutMargins: Bool = false
  open var insetsLayoutMarginsFromSafeArea: Bool = true
  open var safeAreaInsets: UIEdgeInsets { safeArea(inside: parent?.safeAreaInsets) }

  open var layoutMargins: UIEdgeInsets {
    get { effectiveMargins }
    set {
      guard newValue != ownMargins else { return }
      ownMargins = newValue
      noteNewMargins()
    }
  }

  open var directionalLayoutMargins: NSDirectionalEdgeInsets {
    get {
      let margins = isMirrored ? layoutMargins.mirrored : layoutMargins
      return NSDirectionalEdgeInsets(
        top: margins.top, leading: margins.left, bottom: margins.bottom, trailing: margins.right)
    }
    set {
      let margins = UIEdgeInsets(
        top: newValue.top, left: newValue.leading, bottom: newValue.bottom, right: newValue.trailing)
      layoutMargins = isMirrored ? margins.mirrored : margins
    }
  }

  open func safeAreaInsetsDidChange() {}
  open func layoutMarginsDidChange() {}
  open func setNeedsLayout() { backingLayer.setNeedsLayout() }
  open func layoutIfNeeded() { backingLayer.layoutIfNeeded() }
  open func layoutSubviews() { placeSubviews() }
  open func sizeThatFits(_ size: CGSize) -> CGSize { bounds.size }
  open func sizeToFit() { frame.size = sizeThatFits(bounds.size) }

  open func layoutSublayers(of layer: CALayer) { if layer === backingLayer { layOut() } }

  // MARK: Constraints

  open class var requiresConstraintBasedLayout: Bool { false }
  open var constraints: [NSLayoutConstraint] { layoutState.constraints }
  open var hasAmbiguousLayout: Bool { false }
  /// Kept for overrides. Constraints act on the frame itself.
  open var alignmentRectInsets: UIEdgeInsets { .zero }
  open var forFirstBaselineLayout: UIView { self }
  open var forLastBaselineLayout: UIView { self }

  open var intrinsicContentSize: CGSize {
    CGSize(width: UIView.noIntrinsicMetric, height: UIView.noIntrinsicMetric)
  }
  open func invalidateIntrinsicContentSize() {
    if !translatesAutoresizingMaskIntoConstraints { noteLayoutChange() }
  }
  open func addConstraint(_ constraint: NSLayoutConstraint) { constraint.install(on: self) }
  open func addConstraints(_ constraints: [NSLayoutConstraint]) {
    for constraint in constraints { addConstraint(constraint) }
  }
  open func removeConstraint(_ constraint: NSLayoutConstraint) {
    if constraint.holder === self { constraint.uninstall() }
  }
  open func removeConstraints(_ constraints: [NSLayoutConstraint]) {
    for constraint in constraints { removeConstraint(constraint) }
  }
  open func updateConstraints() {}
  open func updateConstraintsIfNeeded() { updateConstraintsInTree() }
  open func needsUpdateConstraints() -> Bool { layoutState.areConstraintsDue }

  open func setNeedsUpdateConstraints() {
    layoutState.areConstraintsDue = true
    noteLayoutChange()
  }

  open func contentHuggingPriority(for axis: NSLayoutConstraint.Axis) -> UILayoutPriority {
    UILayoutPriority(layoutState.hugging[axis.rawValue])
  }

  open func setContentHuggingPriority(_ priority: UILayoutPriority, for axis: NSLayoutConstraint.Axis) {
    layoutState.hugging[axis.rawValue] = priority.rawValue
    noteLayoutChange()
  }

  open func contentCompressionResistancePriority(for axis: NSLayoutConstraint.Axis) -> UILayoutPriority {
    UILayoutPriority(layoutState.compressionResistance[axis.rawValue])
  }

  open func setContentCompressionResistancePriority(
    _ priority: UILayoutPriority, for axis: NSLayoutConstraint.Axis
  ) {
    layoutState.compressionResistance[axis.rawValue] = priority.rawValue
    noteLayoutChange()
  }

  open func systemLayoutSizeFitting(_ targetSize: CGSize) -> CGSize {
    systemLayoutSizeFitting(
      targetSize, withHorizontalFittingPriority: .fittingSizeLevel, verticalFittingPriority: .fittingSizeLevel
    )
  }

  open func systemLayoutSizeFitting(
    _ targetSize: CGSize, withHorizontalFittingPriority horizontal: UILayoutPriority,
    verticalFittingPriority vertical: UILayoutPriority
  ) -> CGSize {
    fittingSize(targetSize, priorities: [horizontal, vertical])
  }

  /// For a view that arranges its subviews itself.
  func addOwnRelations(to engine: LayoutEngine) {}

  // MARK: Drawing

  open func setNeedsDisplay() { backingLayer.setNeedsDisplay() }
  open func setNeedsDisplay(_ rect: CGRect) { backingLayer.setNeedsDisplay() }
  open func draw(_ rect: CGRect) {}
  open func draw(_ layer: CALayer, in ctx: CGContext) { if layer === backingLayer { draw(bounds) } }
  open func display(_ layer: CALayer) {}
  open func layerWillDraw(_ layer: CALayer) {}

  open override func _property(forKey key: String) -> _KeyedProperty? { viewProperty(forKey: key) }

  open func action(for layer: CALayer, forKey event: String) -> (any CAAction)? {
    guard let block = Animations.current.block else { return NSNull() }
    let animation = CABasicAnimation(keyPath: event)
    animation.duration = block.timing.duration
    return animation
  }

  @discardableResult
  open func drawHierarchy(in rect: CGRect, afterScreenUpdates afterUpdates: Bool) -> Bool { true }

  open func snapshotView(afterScreenUpdates afterUpdates: Bool) -> UIView? {
    resizableSnapshotView(from: bounds, afterScreenUpdates: afterUpdates, withCapInsets: .zero)
  }

  open func resizableSnapshotView(
    from rect: CGRect, afterScreenUpdates afterUpdates: Bool, withCapInsets capInsets: UIEdgeInsets
  ) -> UIView? {
    UIView(frame: CGRect(origin: .zero, size: rect.size))
  }

  // MARK: Touches

  open var isUserInteractionEnabled: Bool = true {
    didSet { if isUserInteractionEnabled != oldValue { backingLayer.noteChange(.interaction) } }
  }
  open var isMultipleTouchEnabled: Bool = false
  open var isExclusiveTouch: Bool = false

  open var gestureRecognizers: [UIGestureRecognizer]? {
    get { hasHadRecognizers ? recognizers : nil }
    set {
      for recognizer in recognizers { removeGestureRecognizer(recognizer) }
      for recognizer in newValue ?? [] { addGestureRecognizer(recognizer) }
    }
  }

  open func addGestureRecognizer(_ gestureRecognizer: UIGestureRecognizer) {
    guard gestureRecognizer.attachedView !== self else { return }
    gestureRecognizer.attachedView?.removeGestureRecognizer(gestureRecognizer)
    recognizers.append(gestureRecognizer)
    hasHadRecognizers = true
    gestureRecognizer.attachedView = self
    gestureRecognizer.addition = Probe.current.pointee.mark
  }

  open func removeGestureRecognizer(_ gestureRecognizer: UIGestureRecognizer) {
    guard gestureRecognizer.attachedView === self else { return }
    gestureRecognizer.abandonAttempt()
    gestureRecognizer.attachedView = nil
    recognizers.removeAll { $0 === gestureRecognizer }
  }

  open func gestureRecognizerShouldBegin(_ gestureRecognizer: UIGestureRecognizer) -> Bool { true }

  open func point(inside point: CGPoint, with event: UIEvent?) -> Bool { backingLayer.contains(point) }

  open func hitTest(_ point: CGPoint, with event: UIEvent?) -> UIView? {
    guard isUserInteractionEnabled, !isHidden, alpha > 0.01, !backingLayer.blocksTouches,
      self.point(inside: point, with: event)
    else {
      return nil
    }
    for child in children.reversed() {
      if let hit = child.hitTest(child.convertFromSuperview(point), with: event) {
        return hit
      }
    }
    return self
  }

  @discardableResult open func endEditing(_ force: Bool) -> Bool { true }

  /// Plain views do nothing with a touch, so delivering to them can be skipped.
  final var respondsToTouches: Bool {
    !isPlain || controller != nil && lowering == nil || parent?.respondsToTouches == true
  }
}
