/// One thing about a view or a layer that a user can see or feel. Each is an output.
enum LayerTrait: Int, CaseIterable {
  case x, y, width, height, scale, rotation, offset, alpha, isHidden, isPresent, order, isEnabled, colour,
    content

  static var count: Int { content.rawValue + 1 }

  /// Those that a change may have touched.
  static func traits(of aspect: LayerAspect) -> ClosedRange<Int> {
    let (first, last): (LayerTrait, LayerTrait) =
      switch aspect {
      case .geometry: (.x, .rotation)
      case .scrollOffset: (.offset, .offset)
      case .opacity: (.alpha, .alpha)
      case .visibility: (.isHidden, .isHidden)
      case .presence: (.isPresent, .order)
      case .interaction: (.isEnabled, .isEnabled)
      case .colour: (.colour, .colour)
      case .content: (.content, .content)
      }
    return first.rawValue...last.rawValue
  }

  /// Whether it still matters when the layer itself has been hidden or taken away.
  var tellsPresence: Bool { self == .alpha || self == .isHidden || self == .isPresent }

  /// `nameInAnyRow` is for a layer in a list's cell.
  @MainActor
  func output(of layer: CALayer, named name: String, nameInAnyRow: String?, initial: Point) -> Output {
    let (label, form, quantity): (String, Output.Form, Output.Quantity) =
      switch self {
      case .x: ("x", .number, .length)
      case .y: ("y", .number, .length)
      case .width: ("width", .number, .length)
      case .height: ("height", .number, .length)
      case .scale: ("scale", .number, .scale)
      case .rotation: ("rotation", .number, .angle)
      case .offset: ("contentOffset", .point, .length)
      case .alpha: ("alpha", .number, .opacity)
      case .isHidden: ("isHidden", .flag, .state)
      case .isPresent: ("isPresent", .flag, .state)
      case .order: ("order", .digest, .look)
      case .isEnabled: (layer.view is UIScrollView ? "isScrollEnabled" : "isEnabled", .flag, .state)
      case .colour: ("colour", .digest, .look)
      case .content: ("content", .digest, .look)
      }
    var output = Output(name: name + "." + label, form: form, initial: initial)
    output.nameInAnyRow = nameInAnyRow.map { $0 + "." + label }
    output.source = .screen(quantity)
    return output
  }

  /// `shown` is the layer's `held` copy, and `pose` is that copy's: an animator that a finger scrubs moves what is shown,
  /// and not the model. Its place counts from `origin`.
  @MainActor @inline(__always)
  func value(of layer: CALayer, shown: CALayer, pose: Pose, from origin: CGPoint) -> Point {
    func number(_ value: CGFloat) -> Point { Point(x: value, y: 0) }
    switch self {
    case .x: return number(pose.frame.origin.x - origin.x)
    case .y: return number(pose.frame.origin.y - origin.y)
    case .width: return number(pose.frame.size.width)
    case .height: return number(pose.frame.size.height)
    case .scale: return number(pose.scale)
    case .rotation: return number(pose.rotation)
    case .offset: return Point(shown.bounds.origin)
    case .alpha: return number(min(max(CGFloat(shown.opacity), 0), 1))
    case .isHidden: return Point(flag: shown.isHidden)
    case .isPresent: return Point(flag: layer.superlayer != nil)
    // A list orders its cells as it happens to reuse them.
    case .order where layer.view is any ListItem: return .zero
    case .order: return Point(digest: layer.superlayer?.sublayers?.lastIndex { $0 === layer } ?? 0)
    case .isEnabled: return Point(flag: layer.view?.takesTouches ?? false)
    case .colour: return Point(digest: layer.colourDigest)
    case .content: return Point(digest: layer.contentDigest)
    }
  }
}

extension UIView {
  fileprivate var takesTouches: Bool {
    isUserInteractionEnabled && (self as? UIControl)?.isEnabled != false
      && (self as? UIScrollView)?.isScrollEnabled != false
  }
}
