import Instrumentation

extension NibLoading {
  /// Points, where a constraint asks for the standard space.
  private static let spaceToSuperview: CGFloat = 20
  private static let spaceBetweenSiblings: CGFloat = 8
  private static let attributes: KeyValuePairs<String, NSLayoutConstraint.Attribute> = [
    "left": .left, "right": .right, "top": .top, "bottom": .bottom, "leading": .leading,
    "trailing": .trailing,
    "width": .width, "height": .height, "centerX": .centerX, "centerY": .centerY, "baseline": .lastBaseline,
    "firstBaseline": .firstBaseline, "leftMargin": .leftMargin, "rightMargin": .rightMargin,
    "topMargin": .topMargin, "bottomMargin": .bottomMargin, "leadingMargin": .leadingMargin,
    "trailingMargin": .trailingMargin, "centerXWithinMargins": .centerXWithinMargins,
    "centerYWithinMargins": .centerYWithinMargins,
  ]
  private static let relations: KeyValuePairs<String, NSLayoutConstraint.Relation> = [
    "lessThanOrEqual": .lessThanOrEqual, "greaterThanOrEqual": .greaterThanOrEqual,
  ]

  /// One that the size class leaves out is made all the same, since an outlet may hold it.
  func addConstraints(of element: NibElement, to view: UIView) {
    for written in element.list("constraints") {
      guard let constraint = constraint(written, heldBy: view) else { continue }
      adopt(constraint, as: written)
      let items = [constraint.firstItem, constraint.secondItem].compactMap { $0 as? UIView }
      if written.flag("installed") != false, items.allSatisfy({ $0.lies(in: view) }) {
        view.addConstraint(constraint)
      }
    }
  }

  /// Nil if one of its items is not in the piece.
  private func constraint(_ written: NibElement, heldBy view: UIView) -> NSLayoutConstraint? {
    let first = written["firstItem"] == nil ? view : self[written["firstItem"]]
    let second = self[written["secondItem"]]
    guard let first, second != nil || written["secondItem"] == nil,
      let attribute = written.choice("firstAttribute", among: Self.attributes)
    else { return nil }
    let standard = written.flag("symbolic") == true ? standardSpace(between: first, second) : 0
    let constraint = NSLayoutConstraint(
      item: first, attribute: attribute,
      relatedBy: written.choice("relation", among: Self.relations) ?? .equal,
      toItem: second, attribute: written.choice("secondAttribute", among: Self.attributes) ?? .notAnAttribute,
      multiplier: multiplier(written["multiplier"] ?? "1"), constant: written.number("constant") ?? standard)
    if let priority = written.number("priority") { constraint.priority = UILayoutPriority(Float(priority)) }
    constraint.identifier = written["identifier"]
    return constraint
  }

  private func standardSpace(between first: AnyObject, _ second: AnyObject?) -> CGFloat {
    guard let first = first as? UIView, let second = second as? UIView else { return Self.spaceToSuperview }
    return first.superview === second.superview ? Self.spaceBetweenSiblings : Self.spaceToSuperview
  }

  /// It is a number, or a ratio such as `16:9` or `2/3`.
  private func multiplier(_ text: String) -> CGFloat {
    let numbers = text.split { $0 == ":" || $0 == "/" }.compactMap { Double($0) }
    let value = numbers.count == 2 ? numbers[0] / numbers[1] : numbers.first ?? 1
    return value.isFinite ? value : 1
  }
}
