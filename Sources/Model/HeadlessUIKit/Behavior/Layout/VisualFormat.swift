extension NSLayoutConstraint {
  /// The bit of an alignment is its attribute's number.
  public struct FormatOptions: OptionSet, Sendable {
    public let rawValue: UInt

    public init(rawValue: UInt) { self.rawValue = rawValue }
    fileprivate init(aligning attribute: Attribute) { rawValue = 1 << attribute.rawValue }

    public static var alignAllLeft: Self { Self(aligning: .left) }
    public static var alignAllRight: Self { Self(aligning: .right) }
    public static var alignAllTop: Self { Self(aligning: .top) }
    public static var alignAllBottom: Self { Self(aligning: .bottom) }
    public static var alignAllLeading: Self { Self(aligning: .leading) }
    public static var alignAllTrailing: Self { Self(aligning: .trailing) }
    public static var alignAllCenterX: Self { Self(aligning: .centerX) }
    public static var alignAllCenterY: Self { Self(aligning: .centerY) }
    public static var alignAllLastBaseline: Self { Self(aligning: .lastBaseline) }
    public static var alignAllFirstBaseline: Self { Self(aligning: .firstBaseline) }
    public static var directionLeadingToTrailing: Self { [] }
    public static var directionLeftToRight: Self { Self(rawValue: 1 << 16) }
  }

  public static func constraints(
    withVisualFormat format: String, options: FormatOptions = [], metrics: [String: Any]?,
    views: [String: Any]
  ) -> [NSLayoutConstraint] {
    var reader = VisualFormatReader(
      rest: format.filter { $0 != " " }[...], metrics: metrics ?? [:], views: views)
    reader.read(
      aligning: (1...Attribute.firstBaseline.rawValue).compactMap(Attribute.init).filter {
        options.contains(FormatOptions(aligning: $0))
      })
    return reader.constraints
  }
}

/// Reads a format such as `H:|-[a(>=20@750)]-gap-[b(==a)]|`. It traps on a faulty one, as UIKit raises.
@MainActor
private struct VisualFormatReader {
  typealias Attribute = NSLayoutConstraint.Attribute

  /// Such as `>=20@750` or `==b`.
  struct Predicate {
    var relation: NSLayoutConstraint.Relation = .equal
    var constant: CGFloat = 0
    var item: AnyObject?
    var priority: UILayoutPriority = .required
  }

  var rest: Substring
  let metrics: [String: Any]
  let views: [String: Any]
  var constraints: [NSLayoutConstraint] = []

  mutating func read(aligning alignments: [Attribute]) {
    let isVertical = skip("V:")
    if !isVertical { _ = skip("H:") }
    let start: Attribute = isVertical ? .top : .leading
    let end: Attribute = isVertical ? .bottom : .trailing
    let startsAtEdge = skip("|")
    var previous: AnyObject?
    while !rest.isEmpty {
      // Nil for the standard gap.
      let gap = readConnection()
      if skip("|"), let previous {
        let margin: Attribute = isVertical ? .bottomMargin : .trailingMargin
        return add(
          gap ?? [Predicate()], LayoutReference(container(of: previous), gap == nil ? margin : end),
          LayoutReference(previous, end))
      }
      let item = readView(length: isVertical ? .height : .width)
      if let previous {
        add(
          gap ?? [Predicate(constant: NSLayoutConstraint.systemSpacing)], LayoutReference(item, start),
          LayoutReference(previous, end))
        for attribute in alignments {
          add([Predicate()], LayoutReference(previous, attribute), LayoutReference(item, attribute))
        }
      } else if startsAtEdge {
        let margin: Attribute = isVertical ? .topMargin : .leadingMargin
        add(
          gap ?? [Predicate()], LayoutReference(item, start),
          LayoutReference(container(of: item), gap == nil ? margin : start))
      }
      previous = item
    }
  }

  private mutating func add(_ predicates: [Predicate], _ first: LayoutReference, _ second: LayoutReference?) {
    for predicate in predicates {
      let other = second ?? predicate.item.map { LayoutReference($0, first.attribute) }
      let constraint = NSLayoutConstraint(
        [first], predicate.relation, other.map { [$0] } ?? [], multiplier: 1, constant: predicate.constant)
      constraint.priority = predicate.priority
      constraints.append(constraint)
    }
  }

  private func container(of item: AnyObject) -> UIView {
    guard let view = (item as? UIView)?.parent ?? (item as? UILayoutGuide)?.owningView else {
      fatalError("A visual format has a | beside a view with no superview")
    }
    return view
  }

  private mutating func readView(length: Attribute) -> AnyObject {
    expect("[")
    guard let item = views[readWord()] as? any _LayoutItem else {
      fatalError("A visual format names an unknown view")
    }
    if rest.first == "(" { add(readPredicates(), LayoutReference(item, length), nil) }
    expect("]")
    return item
  }

  private mutating func readConnection() -> [Predicate]? {
    guard skip("-") else { return [Predicate()] }
    if rest.first == "[" || rest.first == "|" { return nil }
    let predicates = readPredicates()
    expect("-")
    return predicates
  }

  private mutating func readPredicates() -> [Predicate] {
    guard skip("(") else { return [readPredicate()] }
    var predicates = [readPredicate()]
    while skip(",") { predicates.append(readPredicate()) }
    expect(")")
    return predicates
  }

  private mutating func readPredicate() -> Predicate {
    var predicate = Predicate()
    if skip(">=") {
      predicate.relation = .greaterThanOrEqual
    } else if skip("<=") {
      predicate.relation = .lessThanOrEqual
    } else {
      _ = skip("==")
    }
    let sign: CGFloat = skip("-") ? -1 : 1
    let word = readWord()
    predicate.item = views[word] as? any _LayoutItem
    if predicate.item == nil { predicate.constant = sign * number(word) }
    if skip("@") { predicate.priority = UILayoutPriority(Float(number(readWord()))) }
    return predicate
  }

  private func number(_ word: String) -> CGFloat {
    let metric = (metrics[word] as? UILayoutPriority)?.rawValue ?? metrics[word]
    guard let value = LayerProperty.components(of: metric ?? Double(word))?.first else {
      fatalError("A visual format names an unknown metric")
    }
    return value
  }

  private mutating func readWord() -> String {
    let word = rest.prefix { $0.isLetter || $0.isNumber || $0 == "_" || $0 == "." }
    rest = rest.dropFirst(word.count)
    return String(word)
  }

  private mutating func skip(_ text: String) -> Bool {
    guard rest.hasPrefix(text) else { return false }
    rest = rest.dropFirst(text.count)
    return true
  }

  private mutating func expect(_ text: String) {
    guard skip(text) else { fatalError("A visual format lacks a \(text)") }
  }
}
