/// `first relation multiplier * second + constant`. It traps where UIKit raises an exception.
@preconcurrency @MainActor
open class NSLayoutConstraint: NSObject {
  /// Points between two views, where a format or a system spacing gives no number.
  static let systemSpacing: CGFloat = 8

  public private(set) var relation: Relation = .equal
  public private(set) var multiplier: CGFloat = 1
  open var identifier: String?
  open var shouldBeArchived: Bool = false

  private(set) final var first: [LayoutReference] = []
  private(set) final var second: [LayoutReference] = []
  /// `LayoutScope.changeCount` when its constant last changed.
  private(set) final var changeCountOfConstant: Int = 0
  /// The view that it is installed on, while it is active.
  weak final var holder: UIView?

  /// A constraint of nothing, which apps use as a placeholder.
  public override init() {}

  public convenience init(
    item view1: Any, attribute attribute1: Attribute, relatedBy relation: Relation, toItem view2: Any?,
    attribute attribute2: Attribute, multiplier: CGFloat, constant: CGFloat
  ) {
    let first = (view1 as? any _LayoutItem).map { [LayoutReference($0, attribute1)] } ?? []
    let second = (view2 as? any _LayoutItem).map { [LayoutReference($0, attribute2)] } ?? []
    self.init(
      first, relation, attribute2 == .notAnAttribute ? [] : second, multiplier: multiplier, constant: constant
    )
  }

  convenience init(
    _ first: [LayoutReference], _ relation: Relation, _ second: [LayoutReference], multiplier: CGFloat,
    constant: CGFloat
  ) {
    raiseUnless(multiplier.isFinite, "NSLayoutConstraint: the multiplier is not finite")
    self.init()
    self.first = first
    self.relation = relation
    // A place still needs its second item, whose ancestors decide the coordinates that it is in.
    let isPlace = first.count == 1 && first[0].attribute.place != nil
    self.second = multiplier == 0 && !isPlace ? [] : second
    self.multiplier = multiplier
    self.constant = constant
  }

  open var constant: CGFloat = 0 {
    didSet {
      raiseUnless(constant.isFinite, "NSLayoutConstraint: the constant is not finite")
      guard constant != oldValue, holder != nil else { return }
      holder?.layoutScope.noteNewConstant()
      changeCountOfConstant = LayoutScope.changeCount
    }
  }

  open var priority: UILayoutPriority = .required {
    didSet { if priority != oldValue { holder?.noteLayoutChange() } }
  }

  open var isActive: Bool {
    get { holder != nil }
    set {
      guard newValue else { return uninstall() }
      guard holder == nil, !first.isEmpty, (first + second).allSatisfy({ $0.item != nil }) else { return }
      guard let commonAncestor else {
        fatalError("Unable to activate a constraint whose items have no common ancestor")
      }
      install(on: commonAncestor)
    }
  }

  public var firstItem: AnyObject? { first.first?.item }
  public var secondItem: AnyObject? { second.first?.item }
  public var firstAttribute: Attribute { first.first?.attribute ?? .notAnAttribute }
  public var secondAttribute: Attribute { second.first?.attribute ?? .notAnAttribute }
  public var firstAnchor: NSLayoutAnchor<AnyObject> { NSLayoutAnchor(references: first) }
  public var secondAnchor: NSLayoutAnchor<AnyObject>? {
    second.isEmpty ? nil : NSLayoutAnchor(references: second)
  }

  public static func activate(_ constraints: [NSLayoutConstraint]) {
    for constraint in constraints { constraint.isActive = true }
  }
  public static func deactivate(_ constraints: [NSLayoutConstraint]) {
    for constraint in constraints { constraint.isActive = false }
  }

  /// The nearest view that holds all its items. Its coordinates are those that the constraint is in.
  final var commonAncestor: UIView? {
    var ancestor = first.first?.home
    // By index, since joining the two would make an array.
    for index in 0..<first.count + second.count {
      guard let home = index < first.count ? first[index].home : second[index - first.count].home else {
        return nil
      }
      while let candidate = ancestor, !home.lies(in: candidate) { ancestor = candidate.parent }
    }
    return ancestor
  }

  final func install(on view: UIView) {
    guard holder !== view else { return }
    uninstall()
    holder = view
    view.layoutState.constraints.append(self)
    for reference in first { reference.home?.joinLayout(of: view) }
    for reference in second { reference.home?.joinLayout(of: view) }
    view.noteLayoutChange()
  }

  final func uninstall() {
    guard let former = holder else { return }
    holder = nil
    former.layoutState.constraints.removeAll { $0 === self }
    former.noteLayoutChange()
  }
}
