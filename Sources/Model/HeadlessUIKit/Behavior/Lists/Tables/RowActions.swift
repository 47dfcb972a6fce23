// A table's own swipe actions are never shown, so no handler here is called.

@preconcurrency @MainActor
open class UITableViewRowAction: NSObject {
  public enum Style: Int, Sendable {
    case `default`, normal

    public static var destructive: Self { .default }
  }

  public private(set) var style: Style = .default
  open var title: String?
  open var backgroundColor: UIColor?
  open var backgroundEffect: UIVisualEffect?

  public convenience init(
    style: Style, title: String?, handler: @escaping (UITableViewRowAction, IndexPath) -> Void
  ) {
    self.init()
    self.style = style
    self.title = title
  }
}

@preconcurrency @MainActor
open class UIContextualAction: NSObject {
  public enum Style: Int, Sendable { case normal, destructive }
  public typealias Handler = (UIContextualAction, UIView, @escaping (Bool) -> Void) -> Void

  public private(set) var style: Style = .normal
  public private(set) var handler: Handler = { _, _, _ in }
  open var title: String?
  open var backgroundColor: UIColor!
  open var image: UIImage?

  public convenience init(style: Style, title: String?, handler: @escaping Handler) {
    self.init()
    self.style = style
    self.title = title
    self.handler = handler
  }
}

@preconcurrency @MainActor
open class UISwipeActionsConfiguration: NSObject {
  public private(set) var actions: [UIContextualAction] = []
  open var performsFirstActionWithFullSwipe: Bool = true

  public convenience init(actions: [UIContextualAction]) {
    self.init()
    self.actions = actions
  }
}
