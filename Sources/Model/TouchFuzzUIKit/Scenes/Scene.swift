/// A view in a window, the recognizers under test, and the values to watch.
@MainActor
public final class Scene {
  /// An output that the scene names itself.
  struct Observation {
    let name: String
    let role: OutputRole?
    let read: @MainActor () -> _OutputValue
  }

  /// The view that recognizers and subviews are added to.
  public let view: UIView
  /// A target that does nothing, for an initializer that needs one.
  public let target: NSObject = NSObject()
  /// An action that does nothing, for an initializer that needs one.
  public let action: Selector = Selector("action")

  /// Set it if the view moves with the finger in your app. That makes `frame-dependent` an error.
  public var scrolls: Bool = false

  /// The room that `host` gives a view.
  public var shape: Shape = .screen

  /// The controller of the view that the scene's view lies in, to present from or to add children to.
  public private(set) lazy var controller: UIViewController =
    view.window?.rootViewController ?? makeRootController()

  let offers: Offers
  /// What the virtual clock shows at the first touch.
  let firstTouchUptime: Double
  var observations: [Observation] = []
  private let root: UIView
  var kept: [Any] = []
  var watched: [AnyObject] = []
  var fitted: [Fitted] = []
  /// Recognizers with no UIKit in them, whose timers change their state unannounced.
  var polled: [@MainActor () -> Void] = []
  /// The subject's closure, for a list to run again for each row.
  var build: @MainActor (Scene) -> Any = { _ in () }
  /// Nil unless it is built for such a row.
  var rowRequest: RowRequest?
  /// If it is built twice, its own view and that of the second instance.
  var instances: [UIView] = []
  /// The tables and collections that it has given rows.
  var lists: [(list: UIScrollView, rows: GeneratedRows)] = []

  init(in window: UIWindow, size: CGSize, offers: Offers, firstTouchUptime: Double) {
    self.firstTouchUptime = firstTouchUptime
    self.offers = offers
    // In an app, a view controller's view lies between any view and its window.
    root = UIView(frame: window.bounds)
    view = UIView(frame: CGRect(origin: .zero, size: size))
    window.addSubview(root)
    root.addSubview(view)
  }

  /// For a second instance, which has the same options, and gets none of the app's calls.
  init(below first: Scene) {
    offers = first.offers
    firstTouchUptime = first.firstTouchUptime
    root = first.root
    build = first.build
    view = UIView(frame: first.view.frame.offsetBy(dx: 0, dy: first.view.frame.height))
    first.view.superview?.addSubview(view)
  }

  /// For one more row, whose cell has the same options, and gets none of the app's calls.
  init(forRowOf first: Scene, _ request: RowRequest) {
    offers = Offers(like: first.offers)
    firstTouchUptime = first.firstTouchUptime
    root = first.root
    view = first.view
    shape = first.shape
    rowRequest = request
  }

  /// Adds `recognizer` to the scene's view, unless it is on a view already.
  @discardableResult
  public func add<Recognizer: UIGestureRecognizer>(_ recognizer: Recognizer) -> Recognizer {
    if recognizer.view == nil { view.addGestureRecognizer(recognizer) }
    return recognizer
  }

  /// Most scenes need none, so it is only made when it is asked for.
  private func makeRootController() -> UIViewController {
    let controller = UIViewController()
    controller.view = root
    controller.beginAppearanceTransition(true, animated: false)
    controller.endAppearanceTransition()
    view.window?.rootViewController = controller
    return controller
  }

  /// Breaks the cycle between the scene and its closures.
  func clear() {
    offers.clear()
    observations = []
    kept = []
    watched = []
    fitted = []
    polled = []
    lists = []
    instances = []
  }
}
