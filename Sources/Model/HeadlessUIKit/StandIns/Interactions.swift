// There is no pencil and no pointer, so these never call their delegates. Interactions that take touches, such as
// drags and context menus, are not stood in for.

@preconcurrency @MainActor
public protocol UIInteraction: AnyObject {}

@preconcurrency @MainActor
public protocol UIPencilInteractionDelegate: AnyObject {}

@preconcurrency @MainActor
public protocol UIPointerInteractionDelegate: AnyObject {}

public enum UIPencilPreferredAction: Int, Sendable {
  case ignore, switchEraser, switchPrevious, showColorPalette, showInkAttributes
}

open class UIPencilInteraction: NSObject, UIInteraction {
  public static let preferredTapAction: UIPencilPreferredAction = .switchEraser

  open weak var delegate: (any UIPencilInteractionDelegate)?
  open var isEnabled: Bool = true
}

open class UIPointerInteraction: NSObject, UIInteraction {
  open var isEnabled: Bool = true

  public init(delegate: (any UIPointerInteractionDelegate)? = nil) {}
}

extension UIView {
  public func addInteraction(_ interaction: any UIInteraction) {}
  public func removeInteraction(_ interaction: any UIInteraction) {}
}
