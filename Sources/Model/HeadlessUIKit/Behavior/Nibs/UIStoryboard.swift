import Instrumentation

/// A storyboard, of which the adapter has compiled in the scenes that the code could reach.
@preconcurrency @MainActor
open class UIStoryboard: NSObject {
  private let name: String
  private let module: Substring

  /// `_file` tells whose storyboards are meant.
  nonisolated public init(name: String, bundle: Bundle?, _file: StaticString = #fileID) {
    self.name = name
    module = HeadlessUIKit.module(ofFile: _file)
  }

  private init(of piece: NibPiece) {
    name = piece.top["storyboard"] ?? ""
    module = piece.archive.module
  }

  open func instantiateInitialViewController() -> UIViewController? { controller(identifiedBy: nil) }

  open func instantiateViewController(withIdentifier identifier: String) -> UIViewController {
    controller(identifiedBy: identifier)
  }

  public func instantiateInitialViewController<Controller: UIViewController>(
    creator: ((NSCoder) -> Controller?)? = nil
  ) -> Controller? {
    controller(identifiedBy: nil, creator: creator) as? Controller
  }

  public func instantiateViewController<Controller: UIViewController>(
    identifier: String, creator: ((NSCoder) -> Controller?)? = nil
  ) -> Controller {
    guard let controller = controller(identifiedBy: identifier, creator: creator) as? Controller else {
      _touchFuzzStop("the class of the scene that this loads was not compiled")
    }
    return controller
  }

  private func controller(identifiedBy identifier: String?, creator: NibLoading.Creator? = nil)
    -> UIViewController
  {
    let piece = NibArchive.piece(.entry(storyboard: name, identifier: identifier), for: module)
    guard let controller = piece.flatMap({ Self.controller(of: $0, creator: creator) }) else {
      _touchFuzzStop("the scene that this loads was not found")
    }
    return controller
  }

  /// Nil if the segue leads to a scene that was not compiled in.
  func destination(of segue: NibElement, creator: NibLoading.Creator? = nil) -> UIViewController? {
    NibArchive.piece(.scene(storyboard: name, id: segue["destination"] ?? ""), for: module).flatMap {
      Self.controller(of: $0, creator: creator)
    }
  }

  /// Makes a scene's controller. The rest of the scene is made as its view is loaded.
  static func controller(of piece: NibPiece, creator: NibLoading.Creator?) -> UIViewController? {
    guard let element = piece.main,
      let controller = NibLoading(piece).make(element, by: creator) as? UIViewController
    else { return nil }
    let storyboard = UIStoryboard(of: piece)
    controller.nibSource = ControllerNib(scene: piece, storyboard: storyboard)
    let children = element.list("connections").filter { $0["kind"] == "relationship" }.compactMap {
      storyboard.destination(of: $0)
    }
    if !children.isEmpty {
      (controller as? UINavigationController)?.viewControllers = children
      (controller as? UITabBarController)?.viewControllers = children
    }
    controller.awakeFromNib()
    return controller
  }
}

@preconcurrency @MainActor
open class UIStoryboardSegue: NSObject {
  public let identifier: String?
  public let source: UIViewController
  public let destination: UIViewController

  public init(identifier: String?, source: UIViewController, destination: UIViewController) {
    self.identifier = identifier
    self.source = source
    self.destination = destination
  }

  open func perform() {}
}
