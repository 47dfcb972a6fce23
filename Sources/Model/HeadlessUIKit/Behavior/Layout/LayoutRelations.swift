// Turns a tree's constraints, frames and intrinsic sizes into linear relations.
extension LayoutEngine {
  typealias Axis = NSLayoutConstraint.Axis

  /// Subviews come first. Once their sizes are known, a chain of them is far quicker to solve.
  func gather(from view: UIView) {
    for child in view.children {
      if child.layoutState.ownScope == nil { gather(from: child) } else { isolated.append(child) }
    }
    for constraint in view.layoutState.constraints { add(constraint) }
    if isPlaced(view) { addIntrinsicSize(of: view) }
    view.addOwnRelations(to: self)
  }

  private func isPlaced(_ view: UIView) -> Bool {
    view === root
      ? isFitting || !view.translatesAutoresizingMaskIntoConstraints && !(view is UIWindow)
      : !view.translatesAutoresizingMaskIntoConstraints
  }

  private func add(_ constraint: NSLayoutConstraint) {
    guard let space = constraint.commonAncestor, space.lies(in: root) else { return }
    // From right to left, a constraint on a leading or a trailing edge measures leftwards, and so does its constant.
    let isMirrored =
      (constraint.firstAttribute.isDirectional || constraint.secondAttribute.isDirectional)
      && space.isMirrored
    var expression = LinearExpression()
    for reference in constraint.first {
      expression.add(value(of: reference, in: space, mirrored: isMirrored), times: reference.sign)
    }
    for reference in constraint.second {
      expression.add(
        value(of: reference, in: space, mirrored: isMirrored), times: -reference.sign * constraint.multiplier)
    }
    add(constraint, sides: expression)
  }

  private func addIntrinsicSize(of view: UIView) {
    let size = view.intrinsicContentSize
    for axis in Axis.both where axis.part(of: size) >= 0 {
      let excess = span(of: view, along: axis).length.plus(-axis.part(of: size))
      add(excess, .lessThanOrEqual, at: view.layoutState.hugging[axis.rawValue])
      add(excess, .greaterThanOrEqual, at: view.layoutState.compressionResistance[axis.rawValue])
    }
  }

  /// In the coordinates of `space`, which holds the item.
  private func value(of reference: LayoutReference, in space: UIView, mirrored: Bool) -> LinearExpression {
    guard let home = reference.home else { return LinearExpression() }
    let attribute = reference.attribute
    let axis = attribute.axis
    var span: Span
    if let guide = reference.guide {
      span = self.span(of: guide, in: home, along: axis)
    } else if home === space, let scrollView = home as? UIScrollView,
      attribute.place == 0 || attribute.place == 1
    {
      // To what is inside it, a scroll view's edges are those of its content.
      span = self.span(of: scrollView.contentLayoutGuide, in: home, along: axis)
    } else {
      span = bounds(of: home, along: axis, scrolled: home !== space)
    }
    if attribute.isWithinMargins {
      noteInsetsAreRead(of: home)
      span = span.inset(by: axis.part(of: home.layoutMargins))
    }
    guard let place = attribute.place else { return span.length }
    var value = span.point(at: mirrored && attribute.isDirectional ? 1 - place : place)
    var next: UIView? = home
    while let view = next, view !== space {
      value.add(self.span(of: view, along: axis).start.plus(-offset(of: view, along: axis)))
      next = view.parent
    }
    return mirrored ? LinearExpression().minus(value) : value
  }

  private func offset(of view: UIView, along axis: Axis) -> Double {
    guard view is UIScrollView else { return 0 }
    view.layoutState.isOffsetRead = true
    return axis.part(of: view.backingLayer.geometry.bounds.origin)
  }

  /// In its own coordinates.
  func bounds(of view: UIView, along axis: Axis, scrolled: Bool = false) -> Span {
    Span(
      start: LinearExpression(scrolled ? offset(of: view, along: axis) : 0),
      length: span(of: view, along: axis).length)
  }

  /// In its superview's coordinates.
  func span(of view: UIView, along axis: Axis) -> Span {
    if isPlaced(view) { return unknownSpan(of: view, along: axis) }
    view.layoutState.isFrameRead = true
    let frame = view.backingLayer.geometry.plainFrame
    let fixed = Span(
      start: LinearExpression(axis.part(of: frame.origin)),
      length: LinearExpression(axis.part(of: frame.size)))
    guard view !== root, let parent = view.parent, parent.autoresizesSubviews, !view.autoresizingMask.isEmpty
    else { return fixed }
    let parentSize = parent.backingLayer.geometry.bounds.size
    let makeRule = axis == .horizontal ? AutoresizingRule.horizontal : AutoresizingRule.vertical
    let rule = makeRule(view.autoresizingMask, frame, parentSize)
    let growth = span(of: parent, along: axis).length.plus(-axis.part(of: parentSize))
    return Span(
      start: fixed.start.plus(growth, times: rule.startShare),
      length: fixed.length.plus(growth, times: rule.lengthShare))
  }

  /// In its owner's coordinates.
  private func span(of guide: UILayoutGuide, in owner: UIView, along axis: Axis) -> Span {
    switch guide.kind {
    case .free: return unknownSpan(of: guide, along: axis)
    case .scrollContent:
      return Span(start: LinearExpression(), length: unknownSpan(of: guide, along: axis).length)
    default:
      noteInsetsAreRead(of: owner)
      return bounds(of: owner, along: axis, scrolled: true).inset(by: axis.part(of: guide.insets(in: owner)))
    }
  }

  /// A view's insets follow from those of its ancestors.
  func noteInsetsAreRead(of view: UIView) {
    for holder in view.lineage { holder.layoutState.areInsetsRead = true }
  }
}
