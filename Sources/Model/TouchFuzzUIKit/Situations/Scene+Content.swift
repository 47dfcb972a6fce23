import HeadlessUIKit
import VirtualTime

// What an app would put inside a subject.
extension Scene {
  /// In heights of the list.
  private static let listLength: CGFloat = 3
  /// Seconds from an entry point to the first touch: enough to appear, and too few for a message to hide again.
  private static let leadOfEntryPoint: Double = 0.8

  /// How many items a generated data source has. It is 3 unless an option sets it.
  public var itemCount: Int {
    get { _touchFuzzItemCount() }
    set { World.current?.itemCount = newValue }
  }

  /// The same for its sections.
  public var sectionCount: Int {
    get { _touchFuzzSectionCount() }
    set { World.current?.sectionCount = newValue }
  }

  /// Fills the subject's content with a scroll view, as a list inside a sheet does. The content is the last controller
  /// that the subject was given, or else the subject's own view.
  @discardableResult
  public func addList(topInset: CGFloat = 0) -> UIScrollView {
    let holder = contentController?.view ?? subjectView ?? view
    if let list = holder.subviews.last(where: { type(of: $0) == UIScrollView.self }) as? UIScrollView {
      return list
    }
    holder.window?.layoutIfNeeded()
    let list = UIScrollView(frame: holder.bounds)
    list.autoresizingMask = [.flexibleWidth, .flexibleHeight]
    list.contentSize = CGSize(width: holder.bounds.width, height: view.bounds.height * Self.listLength)
    list.contentInset.top = topInset
    holder.addSubview(list)
    list.contentOffset.y = -list.adjustedContentInset.top
    return list
  }

  /// Leaves out statements of an app's screen that need more of the app than is here. `setup` and `init` write these.
  ///
  ///     scene.leaveOut("PlayerController.viewDidLoad: Sync.shared.start()")
  public func leaveOut(_ statements: String...) { leaveOut(statements) }

  package func leaveOut(_ statements: [String]) { World.current?.leftOut.formUnion(statements) }

  /// A plain view with a size of its own, for a library that lays its content out with constraints.
  public func panel() -> UIView { Panel(frame: CGRect(origin: .zero, size: Panel.size)) }

  /// Runs an entry point that puts things on the screen itself, such as a static `show`, and watches all that shows.
  @discardableResult
  public func show(_ entryPoint: () -> Void) -> AnyObject {
    // A library looks for the top controller of the key window.
    _ = controller
    VirtualClock.shared.advance(to: firstTouchUptime - Self.leadOfEntryPoint)
    entryPoint()
    return watch(NSObject())
  }

  /// The view of the first thing that is watched.
  var subjectView: UIView? { watched.first as? UIView ?? (watched.first as? UIViewController)?.viewIfLoaded }

  private var contentController: UIViewController? {
    var leaves: [UIViewController] = []
    func add(_ controller: UIViewController) {
      if controller.children.isEmpty { leaves.append(controller) }
      controller.children.forEach(add)
    }
    let subject = watched.first
    if let subject = subject as? UIViewController {
      subject.children.forEach(add)
    } else if let shown = view.window?.rootViewController?.presentedViewController {
      add(shown)
    }
    return leaves.last
  }
}

private final class Panel: UIView {
  /// Points.
  static let size: CGSize = CGSize(width: 300, height: 120)

  override var intrinsicContentSize: CGSize { Self.size }
}
