/// What a view controller's guides for its top and bottom bars are.
@preconcurrency @MainActor
public protocol UILayoutSupport: _LayoutItem {
  var length: CGFloat { get }
}

@preconcurrency @MainActor
open class UILayoutGuide: NSObject, _LayoutItem {
  enum Kind {
    /// Constraints place it.
    case free
    case safeArea, margins, topBar, bottomBar
    /// A scroll view's visible area, and its content.
    case scrollFrame, scrollContent
  }

  open weak var owningView: UIView?
  open var identifier: String = ""

  final var kind: Kind = .free
  final var solvedFrame: CGRect = .zero

  public override init() {}

  open var layoutFrame: CGRect {
    guard let view = owningView, kind != .free else { return solvedFrame }
    if kind == .scrollContent {
      return CGRect(origin: .zero, size: (view as? UIScrollView)?.contentSize ?? .zero)
    }
    return view.bounds.inset(by: insets(in: view))
  }

  /// How far inside its view's bounds a guide lies that constraints do not place.
  final func insets(in view: UIView) -> UIEdgeInsets {
    switch kind {
    case .safeArea: view.safeAreaInsets
    case .margins: view.layoutMargins
    case .topBar: UIEdgeInsets(bottom: view.bounds.height - view.safeAreaInsets.top)
    case .bottomBar: UIEdgeInsets(top: view.bounds.height - view.safeAreaInsets.bottom)
    case .free, .scrollFrame, .scrollContent: .zero
    }
  }
}

final class BarLayoutGuide: UILayoutGuide, UILayoutSupport {
  var length: CGFloat { layoutFrame.height }
}

extension UIView {
  public var layoutGuides: [UILayoutGuide] { layoutState.guides }
  public var safeAreaLayoutGuide: UILayoutGuide { guide(.safeArea) }
  public var layoutMarginsGuide: UILayoutGuide { guide(.margins) }
  public var readableContentGuide: UILayoutGuide { guide(.margins) }
  /// No keyboard is ever shown.
  public var keyboardLayoutGuide: UILayoutGuide { barGuide(.bottomBar) }

  public func addLayoutGuide(_ layoutGuide: UILayoutGuide) {
    guard !layoutState.guides.contains(where: { $0 === layoutGuide }) else { return }
    layoutGuide.owningView?.removeLayoutGuide(layoutGuide)
    layoutGuide.owningView = self
    layoutState.guides.append(layoutGuide)
  }

  public func removeLayoutGuide(_ layoutGuide: UILayoutGuide) {
    guard layoutGuide.owningView === self else { return }
    dropConstraints { $0.guide === layoutGuide }
    layoutGuide.owningView = nil
    layoutState.guides.removeAll { $0 === layoutGuide }
  }

  final func guide(_ kind: UILayoutGuide.Kind) -> UILayoutGuide { guide(kind, orMake: UILayoutGuide.init) }
  final func barGuide(_ kind: UILayoutGuide.Kind) -> BarLayoutGuide {
    guide(kind, orMake: BarLayoutGuide.init)
  }

  private func guide<Guide: UILayoutGuide>(_ kind: UILayoutGuide.Kind, orMake make: () -> Guide) -> Guide {
    if let guide = layoutState.guides.first(where: { $0.kind == kind }) as? Guide { return guide }
    let guide = make()
    guide.kind = kind
    addLayoutGuide(guide)
    return guide
  }
}

extension UIScrollView {
  public var contentLayoutGuide: UILayoutGuide { guide(.scrollContent) }
  public var frameLayoutGuide: UILayoutGuide { guide(.scrollFrame) }
}
