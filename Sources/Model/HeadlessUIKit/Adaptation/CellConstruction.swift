// A table makes a registered class from its type. These classes lend their `required`, as those in
// `DynamicConstruction.swift` do, and are open so that the call is always dispatched.

open class _CellMadeByType: UITableViewCell {
  public required override init(style: CellStyle, reuseIdentifier: String?) {
    super.init(style: style, reuseIdentifier: reuseIdentifier)
  }

  public required init?(coder: NSCoder) { nil }

  static func make(_ type: UITableViewCell.Type, reuseIdentifier: String) -> UIView {
    unsafeBitCast(type, to: _CellMadeByType.Type.self).init(style: .default, reuseIdentifier: reuseIdentifier)
  }
}

open class _HeaderMadeByType: UITableViewHeaderFooterView {
  public required override init(reuseIdentifier: String?) { super.init(reuseIdentifier: reuseIdentifier) }
  public required init?(coder: NSCoder) { nil }

  static func make(_ type: UITableViewHeaderFooterView.Type, reuseIdentifier: String) -> UIView {
    unsafeBitCast(type, to: _HeaderMadeByType.Type.self).init(reuseIdentifier: reuseIdentifier)
  }
}
