/// How a subview's start and length along one axis follow its superview's length.
struct AutoresizingRule {
  /// The shares of a change in the superview's length that go to the start and to the length.
  let startShare: CGFloat
  let lengthShare: CGFloat

  /// The flexible parts share a change in proportion to their sizes, or evenly if none has any.
  private init(sizes: [CGFloat], flexible: [Bool]) {
    var weights = zip(sizes, flexible).map { $1 ? max(0, $0) : 0 }
    if weights.allSatisfy({ $0 == 0 }) { weights = flexible.map { $0 ? 1 : 0 } }
    let total = weights.reduce(0, +)
    startShare = total > 0 ? weights[0] / total : 0
    lengthShare = total > 0 ? weights[1] / total : 0
  }

  static func horizontal(_ mask: UIView.AutoresizingMask, _ frame: CGRect, in size: CGSize) -> Self {
    Self(
      sizes: [frame.origin.x, frame.width, size.width - frame.maxX],
      flexible: [.flexibleLeftMargin, .flexibleWidth, .flexibleRightMargin].map(mask.contains))
  }

  static func vertical(_ mask: UIView.AutoresizingMask, _ frame: CGRect, in size: CGSize) -> Self {
    Self(
      sizes: [frame.origin.y, frame.height, size.height - frame.maxY],
      flexible: [.flexibleTopMargin, .flexibleHeight, .flexibleBottomMargin].map(mask.contains))
  }
}

extension UIView {
  final func resizeSubviews(from oldSize: CGSize) {
    guard autoresizesSubviews else { return }
    let newSize = backingLayer.geometry.bounds.size
    let growth = CGSize(width: newSize.width - oldSize.width, height: newSize.height - oldSize.height)
    for child in children
    where !child.autoresizingMask.isEmpty && child.translatesAutoresizingMaskIntoConstraints {
      let old = child.backingLayer.geometry.plainFrame
      let across = AutoresizingRule.horizontal(child.autoresizingMask, old, in: oldSize)
      let down = AutoresizingRule.vertical(child.autoresizingMask, old, in: oldSize)
      let frame = CGRect(
        x: old.origin.x + across.startShare * growth.width, y: old.origin.y + down.startShare * growth.height,
        width: max(0, old.width + across.lengthShare * growth.width),
        height: max(0, old.height + down.lengthShare * growth.height))
      if child.backingLayer.geometry.transform == nil { child.frame = frame } else { child.place(in: frame) }
    }
  }

  /// Sets the centre and size, and so leaves any transform to act on the result.
  final func place(in frame: CGRect) {
    var wanted = backingLayer.geometry
    wanted.bounds.size = frame.size
    let position = frame.origin.plus(wanted.anchorOffset)
    if position != wanted.position { center = position }
    if frame.size != backingLayer.geometry.bounds.size { bounds = wanted.bounds }
  }
}
