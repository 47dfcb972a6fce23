/// A rectangle in a tree, which holds all that can be seen of a view. Nothing is rendered.
///
/// Swift lets a subclass override only what is declared in the class's body, so the body lists Core Animation's
/// members, and the files beside this one do the work.
@preconcurrency @MainActor
open class CALayer: NSObject {
  /// The view that it backs. The view clears this as it goes, which is cheaper than a weak reference.
  nonisolated(unsafe) package unowned(unsafe) final var view: UIView?
  nonisolated(unsafe) unowned(unsafe) final var parent: CALayer? {
    didSet {
      noteMove()
      CALayer.isAnyDisplayDue = true
    }
  }
  nonisolated(unsafe) final var children: [CALayer] = []
  final var geometry: LayerGeometry = LayerGeometry() { didSet { noteMove() } }

  /// Grows whenever any layer moves, which outdates every `windowOffset`.
  nonisolated(unsafe) static var moveCount: Int = 0
  /// Whether it or its superlayer has moved since a layout pass last worked out its view's safe area.
  nonisolated(unsafe) final var isSafeAreaStale: Bool = true
  /// Where its origin is in the window. Nil under a transform.
  final var windowOffset: (point: CGPoint?, moveCount: Int) = (nil, -1)

  final var isLayoutDue: Bool = true { didSet { if isLayoutDue { unsettle() } } }
  /// Whether a layout pass would find nothing to do at or below it.
  nonisolated(unsafe) final var isSettled: Bool = false
  final var isLayingOut: Bool = false
  final var isDisplayDue: Bool = false { didSet { if isDisplayDue { CALayer.isAnyDisplayDue = true } } }
  /// Whether any layer has asked to be drawn, or may have come into a window, since the last commit.
  nonisolated(unsafe) static var isAnyDisplayDue: Bool = true
  /// Whether a commit has found it in a window. Until then nothing animates by itself.
  final var hasBeenShown: Bool = false
  final var notedDigest: Int = 0
  final var drawnDigest: Int = 0
  final var tracks: [Track] = []
  /// The layer that this one is the presentation of.
  final var original: CALayer?

  private weak var ownDelegate: (any CALayerDelegate)?
  private var extraValues: [String: Any] = [:]

  public override init() {}
  public init(layer: Any) {}
  public required init?(coder: NSCoder) { nil }

  deinit { for child in children { child.parent = nil } }

  // MARK: Geometry

  open var position: CGPoint {
    get { geometry.position }
    set { changing("position", geometry.position) { move(to: newValue) } }
  }

  open var bounds: CGRect {
    get { geometry.bounds }
    set { changing("bounds", geometry.bounds) { changeBounds(to: newValue) } }
  }

  open var anchorPoint: CGPoint {
    get { geometry.anchorPoint }
    set {
      let old = geometry.anchorPoint
      geometry.anchorPoint = newValue
      noteChange(.geometry, of: "anchorPoint", from: old, to: newValue)
    }
  }

  open var transform: CATransform3D {
    get { geometry.transform ?? CATransform3DIdentity }
    set {
      let old = geometry.transform ?? CATransform3DIdentity
      geometry.transform = CATransform3DIsIdentity(newValue) ? nil : newValue
      noteChange(.geometry, of: "transform", from: old, to: newValue)
    }
  }

  open var frame: CGRect {
    get { geometry.frame }
    set {
      let placement = geometry.placement(for: newValue)
      position = placement.position
      bounds = CGRect(origin: geometry.bounds.origin, size: placement.size)
    }
  }

  open func affineTransform() -> CGAffineTransform { transform.affine }
  open func setAffineTransform(_ m: CGAffineTransform) { transform = CATransform3D(m) }
  open func contains(_ p: CGPoint) -> Bool { geometry.bounds.contains(p) }

  /// `p` is in the superlayer's coordinates.
  open func hitTest(_ p: CGPoint) -> CALayer? {
    let point = geometry.convertFromParent(p)
    guard !isHidden, opacity > 0, !masksToBounds || contains(point) else { return nil }
    for child in (sublayers ?? []).sorted(by: { $0.zPosition < $1.zPosition }).reversed() {
      if let hit = child.hitTest(point) { return hit }
    }
    return contains(point) ? self : nil
  }

  // MARK: Appearance

  open var opacity: Float = 1 { didSet { noteChange(.opacity, of: "opacity", from: oldValue, to: opacity) } }
  open var isHidden: Bool = false { didSet { if isHidden != oldValue { noteChange(.visibility) } } }
  open var backgroundColor: CGColor? {
    didSet { noteColour("backgroundColor", from: oldValue, to: backgroundColor) }
  }
  open var borderColor: CGColor? { didSet { noteColour("borderColor", from: oldValue, to: borderColor) } }
  open var cornerRadius: CGFloat = 0 {
    willSet { noteSideEffect("cornerRadius") { .number(Double($0.cornerRadius)) } }
    didSet { noteChange(nil, of: "cornerRadius", from: oldValue, to: cornerRadius) }
  }
  open var mask: CALayer? { didSet { unsettle() } }
  open var masksToBounds: Bool = false {
    willSet { noteSideEffect("masksToBounds") { .flag($0.masksToBounds) } }
  }
  open var zPosition: CGFloat = 0 {
    willSet { noteSideEffect("zPosition") { .number(Double($0.zPosition)) } }
  }
  open var anchorPointZ: CGFloat = 0
  open var sublayerTransform: CATransform3D = CATransform3DIdentity
  open var maskedCorners: CACornerMask = CACornerMask(rawValue: 15)
  open var cornerCurve: CALayerCornerCurve = .circular
  open var borderWidth: CGFloat = 0 {
    willSet { noteSideEffect("borderWidth") { .number(Double($0.borderWidth)) } }
  }
  open var shadowColor: CGColor?
  open var shadowOffset: CGSize = CGSize(width: 0, height: -3) {
    willSet {
      noteSideEffect("shadowOffset") { .point(CGPoint(x: $0.shadowOffset.width, y: $0.shadowOffset.height)) }
    }
  }
  open var shadowRadius: CGFloat = 3 {
    willSet { noteSideEffect("shadowRadius") { .number(Double($0.shadowRadius)) } }
  }
  open var shadowOpacity: Float = 0 {
    willSet { noteSideEffect("shadowOpacity") { .number(Double($0.shadowOpacity)) } }
  }
  open var shadowPath: CGPath?
  open var contents: Any?
  open var contentsRect: CGRect = CGRect(x: 0, y: 0, width: 1, height: 1)
  open var contentsCenter: CGRect = CGRect(x: 0, y: 0, width: 1, height: 1)
  open var contentsScale: CGFloat = 1
  open var contentsGravity: CALayerContentsGravity = .resize
  open var minificationFilter: CALayerContentsFilter = .linear
  open var magnificationFilter: CALayerContentsFilter = .linear
  open var compositingFilter: Any?
  open var filters: [Any]?
  open var rasterizationScale: CGFloat = 1
  open var shouldRasterize: Bool = false
  open var isOpaque: Bool = false
  open var isDoubleSided: Bool = true
  open var isGeometryFlipped: Bool = false
  open var allowsEdgeAntialiasing: Bool = false
  open var allowsGroupOpacity: Bool = true
  open var drawsAsynchronously: Bool = false
  open var name: String?

  /// Sums up its colours. It is the same in every process.
  package var colourDigest: Int { Self.digest(of: [backgroundColor?.digest, borderColor?.digest]) }
  /// Sums up its path, text, image or drawing. It is the same in every process.
  package var contentDigest: Int { Self.digest(of: [notedDigest, drawnDigest]) }

  // MARK: Hierarchy

  open var superlayer: CALayer? { original == nil ? parent : original?.parent?.presentation() }

  open var sublayers: [CALayer]? {
    get { children.isEmpty ? original?.sublayers?.compactMap { $0.presentation() } : children }
    set {
      let wanted = newValue ?? []
      for child in children where !wanted.contains(where: { $0 === child }) { child.removeFromSuperlayer() }
      for child in wanted { addSublayer(child) }
    }
  }

  open func addSublayer(_ layer: CALayer) { adopt(layer) { $0.count } }
  open func insertSublayer(_ layer: CALayer, at index: UInt32) { adopt(layer) { _ in Int(index) } }
  open func removeFromSuperlayer() { leaveParent() }

  open func insertSublayer(_ layer: CALayer, below sibling: CALayer?) {
    adopt(layer) { $0.firstIndex { $0 === sibling } ?? 0 }
  }

  open func insertSublayer(_ layer: CALayer, above sibling: CALayer?) {
    adopt(layer) { ($0.firstIndex { $0 === sibling } ?? $0.count) + 1 }
  }

  open func replaceSublayer(_ oldLayer: CALayer, with newLayer: CALayer) {
    insertSublayer(newLayer, above: oldLayer)
    if oldLayer !== newLayer { oldLayer.removeFromSuperlayer() }
  }

  // MARK: Layout and display

  open var delegate: (any CALayerDelegate)? {
    get { view ?? ownDelegate }
    set { ownDelegate = newValue }
  }

  open var needsDisplayOnBoundsChange: Bool = false
  open class func needsDisplay(forKey key: String) -> Bool { false }

  open func needsLayout() -> Bool { isLayoutDue }
  open func layoutIfNeeded() { layOutTree() }
  open func layoutSublayers() { delegate?.layoutSublayers(of: self) }
  open func preferredFrameSize() -> CGSize { bounds.size }

  open func setNeedsLayout() {
    isLayoutDue = true
    World.current?.isCommitDue = true
  }

  open func setNeedsDisplay() {
    isDisplayDue = true
    World.current?.isCommitDue = true
  }

  open func setNeedsDisplay(_ rect: CGRect) { setNeedsDisplay() }
  open func needsDisplay() -> Bool { isDisplayDue }
  open func displayIfNeeded() { if isDisplayDue { redisplay() } }
  open func display() { recordDrawing() }
  open func draw(in ctx: CGContext) { delegate?.draw(self, in: ctx) }
  open func render(in ctx: CGContext) {}

  // MARK: Key paths

  open class func defaultValue(forKey key: String) -> Any? { nil }

  open override func value(forKeyPath keyPath: String) -> Any? {
    property(named: keyPath)?.read(self) ?? extraValues[keyPath] ?? Self.defaultValue(forKey: keyPath)
  }

  open override func setValue(_ value: Any?, forKeyPath keyPath: String) {
    guard let property = property(named: keyPath) else {
      extraValues[keyPath] = value
      return
    }
    property.write(self, value)
  }

  open override func value(forKey key: String) -> Any? { value(forKeyPath: key) }
  open override func setValue(_ value: Any?, forKey key: String) { setValue(value, forKeyPath: key) }

  open override func _property(forKey key: String) -> _KeyedProperty? {
    _KeyedProperty(get: { self.value(forKeyPath: key) })
  }

  func property(named keyPath: String) -> LayerProperty? { LayerProperty.ofEveryLayer[keyPath] }

  // MARK: Animation

  open var actions: [String: any CAAction]?
  // Kept, though a layer's own time always runs with the clock.
  open var speed: Float = 1
  open var timeOffset: CFTimeInterval = 0
  open var beginTime: CFTimeInterval = 0

  open class func defaultAction(forKey event: String) -> (any CAAction)? { nil }
  open func action(forKey event: String) -> (any CAAction)? { findAction(forKey: event) }
  open func add(_ anim: CAAnimation, forKey key: String?) { play(anim, forKey: key) }
  open func animation(forKey key: String) -> CAAnimation? { findAnimation(forKey: key) }
  open func removeAnimation(forKey key: String) { removeTracks { $0.key == key } }
  open func removeAllAnimations() { removeTracks { _ in true } }
  open func convertTime(_ time: CFTimeInterval, from layer: CALayer?) -> CFTimeInterval { time }
  open func convertTime(_ time: CFTimeInterval, to layer: CALayer?) -> CFTimeInterval { time }
  open func presentation() -> Self? { original == nil ? makePresentation() as? Self ?? self : self }
  open func model() -> Self { original as? Self ?? self }

  open func animationKeys() -> [String]? {
    let keys = liveTracks.compactMap(\.key)
    return keys.isEmpty ? nil : keys
  }

  /// Copies what can be animated into a presentation.
  func takeValues(from layer: CALayer) {
    geometry = layer.geometry
    opacity = layer.opacity
    isHidden = layer.isHidden
    backgroundColor = layer.backgroundColor
    borderColor = layer.borderColor
    borderWidth = layer.borderWidth
    cornerRadius = layer.cornerRadius
    zPosition = layer.zPosition
    masksToBounds = layer.masksToBounds
    shadowOpacity = layer.shadowOpacity
    notedDigest = layer.notedDigest
    drawnDigest = layer.drawnDigest
  }
}

@preconcurrency @MainActor
public protocol CALayerDelegate: NSObjectProtocol {
  func display(_ layer: CALayer)
  func draw(_ layer: CALayer, in ctx: CGContext)
  func layerWillDraw(_ layer: CALayer)
  func layoutSublayers(of layer: CALayer)
  func action(for layer: CALayer, forKey event: String) -> (any CAAction)?
}

extension CALayerDelegate {
  public func display(_ layer: CALayer) {}
  public func draw(_ layer: CALayer, in ctx: CGContext) {}
  public func layerWillDraw(_ layer: CALayer) {}
  public func layoutSublayers(of layer: CALayer) {}
  public func action(for layer: CALayer, forKey event: String) -> (any CAAction)? { nil }
}
