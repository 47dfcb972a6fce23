extension UIUserInterfaceLayoutDirection {
  /// That of the app's language.
  @MainActor static var ofApp: Self {
    World.current?.dispatcher.conditions.isRightToLeft == true ? .rightToLeft : .leftToRight
  }
}

extension UIView {
  /// Whether its content is laid out from the right.
  final var isMirrored: Bool { effectiveUserInterfaceLayoutDirection == .rightToLeft }
}

extension UIEdgeInsets {
  var mirrored: UIEdgeInsets { UIEdgeInsets(top: top, left: right, bottom: bottom, right: left) }
}

extension NSLayoutConstraint.Attribute {
  /// Whether its side depends on the layout direction.
  var isDirectional: Bool {
    switch self {
    case .leading, .trailing, .leadingMargin, .trailingMargin: true
    default: false
    }
  }
}

extension LayoutEngine.Span {
  /// On an axis that runs the other way, so that it starts where it ended.
  var mirrored: Self { Self(start: LinearExpression().minus(end), length: length) }
}
