/// Lines its arranged subviews up, by relations that the layout engine solves with all the others.
open class UIStackView: UIView {
  public enum Distribution: Int, Sendable {
    case fill, fillEqually, fillProportionally, equalSpacing, equalCentering
  }

  public enum Alignment: Int, Sendable {
    case fill, leading, firstBaseline, center, trailing, lastBaseline

    public static var top: Alignment { .leading }
    public static var bottom: Alignment { .trailing }
  }

  /// The priorities of the relations that may give way, as UIKit logs them.
  private enum Priority {
    static let hiding: Float = 999.999
    static let proportion: Float = 999
    static let equalCentering: Float = 149
    static let tightFit: Float = 49
    static let smallSubviews: Float = 25
  }

  public static let spacingUseDefault: CGFloat = CGFloat(Float.greatestFiniteMagnitude)
  public static let spacingUseSystem: CGFloat = CGFloat(Float.leastNormalMagnitude)

  open private(set) var arrangedSubviews: [UIView] = [] { didSet { noteLayoutChange() } }
  open var axis: NSLayoutConstraint.Axis = .horizontal { didSet { noteLayoutChange() } }
  open var distribution: Distribution = .fill { didSet { noteLayoutChange() } }
  open var alignment: Alignment = .fill { didSet { noteLayoutChange() } }
  open var spacing: CGFloat = 0 { didSet { noteLayoutChange() } }
  open var isLayoutMarginsRelativeArrangement: Bool = false { didSet { noteLayoutChange() } }
  open var isBaselineRelativeArrangement: Bool = false

  private var customSpacings: [ObjectIdentifier: CGFloat] = [:] { didSet { noteLayoutChange() } }

  public override init(frame: CGRect) {
    super.init(frame: frame)
    ownMargins = .zero
  }

  public required init(coder: NSCoder) { super.init(coder: coder)! }

  override func willDecode() { ownMargins = .zero }

  public convenience init(arrangedSubviews views: [UIView]) {
    self.init(frame: .zero)
    for view in views { addArrangedSubview(view) }
  }

  open func addArrangedSubview(_ view: UIView) { insertArrangedSubview(view, at: arrangedSubviews.count) }

  open func insertArrangedSubview(_ view: UIView, at stackIndex: Int) {
    raiseUnless(
      (0...arrangedSubviews.count).contains(stackIndex), "Index out of bounds for arranged subview")
    view.translatesAutoresizingMaskIntoConstraints = false
    if view.parent !== self { addSubview(view) }
    arrangedSubviews.removeAll { $0 === view }
    arrangedSubviews.insert(view, at: min(stackIndex, arrangedSubviews.count))
  }

  open func removeArrangedSubview(_ view: UIView) {
    arrangedSubviews.removeAll { $0 === view }
    customSpacings[ObjectIdentifier(view)] = nil
  }

  open override func willRemoveSubview(_ subview: UIView) { removeArrangedSubview(subview) }

  open func setCustomSpacing(_ spacing: CGFloat, after arrangedSubview: UIView) {
    customSpacings[ObjectIdentifier(arrangedSubview)] = spacing
  }

  open func customSpacing(after arrangedSubview: UIView) -> CGFloat {
    customSpacings[ObjectIdentifier(arrangedSubview)] ?? Self.spacingUseDefault
  }

  private func gap(after view: UIView) -> Double {
    let custom = customSpacing(after: view)
    let gap = custom == Self.spacingUseDefault ? spacing : custom
    return gap == Self.spacingUseSystem ? NSLayoutConstraint.systemSpacing : gap
  }

  override func addOwnRelations(to engine: LayoutEngine) {
    let members = arrangedSubviews.filter { $0.parent === self }
    let shown = members.filter { !$0.isHidden }
    let along = canvas(along: axis, in: engine)
    let across = canvas(along: axis.across, in: engine)
    for view in members { align(span(of: view, along: axis.across, in: engine), in: across, by: engine) }
    for view in members where view.isHidden {
      let span = span(of: view, along: axis, in: engine)
      engine.add(span.length, at: Priority.hiding)
      engine.add(span.start.minus(along.start))
    }
    engine.add(across.length, at: Priority.tightFit)
    guard !shown.isEmpty else { return engine.add(along.length, at: Priority.tightFit) }
    distribute(shown, in: along, by: engine)
  }

  private func canvas(along axis: NSLayoutConstraint.Axis, in engine: LayoutEngine) -> LayoutEngine.Span {
    let bounds = engine.bounds(of: self, along: axis)
    guard isLayoutMarginsRelativeArrangement else { return directed(bounds, along: axis) }
    engine.noteInsetsAreRead(of: self)
    return directed(bounds.inset(by: axis.part(of: layoutMargins)), along: axis)
  }

  private func span(of view: UIView, along axis: NSLayoutConstraint.Axis, in engine: LayoutEngine)
    -> LayoutEngine.Span
  {
    directed(engine.span(of: view, along: axis), along: axis)
  }

  /// So that it starts at its leading edge.
  private func directed(_ span: LayoutEngine.Span, along axis: NSLayoutConstraint.Axis) -> LayoutEngine.Span {
    axis == .horizontal && isMirrored ? span.mirrored : span
  }

  private func align(_ span: LayoutEngine.Span, in canvas: LayoutEngine.Span, by engine: LayoutEngine) {
    let touchesStart = [.fill, .leading, .firstBaseline].contains(alignment)
    let touchesEnd = [.fill, .trailing, .lastBaseline].contains(alignment)
    engine.add(span.start.minus(canvas.start), touchesStart ? .equal : .greaterThanOrEqual)
    engine.add(span.end.minus(canvas.end), touchesEnd ? .equal : .lessThanOrEqual)
    if alignment == .center { engine.add(span.point(at: 0.5).minus(canvas.point(at: 0.5))) }
    if alignment != .fill { engine.add(span.length, at: Priority.smallSubviews) }
  }

  private func distribute(_ views: [UIView], in canvas: LayoutEngine.Span, by engine: LayoutEngine) {
    let spans = views.map { span(of: $0, along: axis, in: engine) }
    let neighbours = zip(spans, spans.dropFirst())
    let gaps = neighbours.map { $1.start.minus($0.end) }
    engine.add(spans[0].start.minus(canvas.start))
    engine.add(spans[spans.count - 1].end.minus(canvas.end))
    let gapsGrow = distribution == .equalSpacing || distribution == .equalCentering
    for (view, width) in zip(views, gaps) {
      engine.add(width.plus(-gap(after: view)), gapsGrow ? .greaterThanOrEqual : .equal)
    }
    switch distribution {
    case .fill: break
    case .fillEqually: equate(spans.map(\.length), at: UILayoutPriority.required.rawValue, by: engine)
    case .equalSpacing: equate(gaps, at: UILayoutPriority.required.rawValue, by: engine)
    case .equalCentering:
      equate(
        neighbours.map { $1.point(at: 0.5).minus($0.point(at: 0.5)) }, at: Priority.equalCentering, by: engine
      )
    case .fillProportionally:
      let shares = zip(views, spans).compactMap { view, span in
        let natural = axis.part(of: view.intrinsicContentSize)
        return natural > 0 ? LinearExpression().plus(span.length, times: 1 / natural) : nil
      }
      equate(shares, at: Priority.proportion, by: engine)
    }
  }

  private func equate(_ expressions: [LinearExpression], at priority: Float, by engine: LayoutEngine) {
    for expression in expressions.dropFirst() { engine.add(expression.minus(expressions[0]), at: priority) }
  }
}
