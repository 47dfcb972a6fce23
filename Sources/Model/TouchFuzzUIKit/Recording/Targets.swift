extension Scene {
  /// Whether it is there to test recognizers, which hear a touch wherever it lands.
  var isAboutRecognizers: Bool { watched.isEmpty && view.gestureRecognizers?.isEmpty == false }
}

extension Target {
  /// Every view and layer that shows in a window, once for each frame.
  @MainActor
  static func all(in window: UIWindow) -> [Target] {
    var targets: [Target] = []
    func add(_ layer: CALayer) {
      guard ScreenWatcher.isSeen(layer) else { return }
      if let frame = layer.shownFrame {
        targets.append(Target(frame, listens: layer.view?.listensForTouches == true))
      }
      layer.sublayers?.forEach(add)
    }
    add(window.layer)
    var seen: Set<Target> = []
    return targets.filter { seen.insert($0).inserted }
  }
}

extension CALayer {
  /// Whether it, or a layer on it, has no finite place or size.
  var hasNonFiniteFrame: Bool {
    !(position.x + position.y + bounds.size.width + bounds.size.height).isFinite
      || sublayers?.contains(where: \.hasNonFiniteFrame) == true
  }

  func lies(on other: CALayer) -> Bool { sequence(first: self, next: \.superlayer).contains { $0 === other } }

  /// The part of the screen that it covers, if any.
  var shownFrame: Frame? {
    let root = sequence(first: self, next: \.superlayer).first { $0.view is UIWindow }
    guard let root else { return nil }
    let shown = convert(bounds, to: root).intersection(root.bounds)
    guard !shown.isEmpty, (shown.width * shown.height).isFinite else { return nil }
    return Frame(shown)
  }
}

extension UIView {
  /// A view of the user's own class may have touch methods.
  fileprivate var listensForTouches: Bool {
    if lowering != nil {
      return gestureRecognizers?.isEmpty == false
        || superview?.lowering != nil && superview?.listensForTouches == true
    }
    let isOwn = self is any ListItem || !String(reflecting: type(of: self)).hasPrefix("HeadlessUIKit.")
    return isUserInteractionEnabled && (isOwn || self is UIControl || gestureRecognizers?.isEmpty == false)
  }
}

extension UIScrollView {
  /// Down if it can scroll either way.
  var axisWithRoom: Point? {
    if contentSize.height > bounds.height || alwaysBounceVertical && contentSize.width <= bounds.width {
      return Point(x: 0, y: 1)
    }
    return contentSize.width > bounds.width ? Point(x: 1, y: 0) : nil
  }
}
