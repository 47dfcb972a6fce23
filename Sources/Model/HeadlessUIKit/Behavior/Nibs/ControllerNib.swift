import Instrumentation

/// What a controller keeps of the xib or the scene that it came from.
struct ControllerNib {
  var scene: NibPiece?
  var storyboard: UIStoryboard?
  /// Those at the top, which its outlets may only hold weakly.
  var objects: [AnyObject] = []
  /// The segues that wait for `loadView()` to return, with the views that they fill.
  var embeds: [(segue: NibElement, container: UIView)] = []
}

// Loading a controller's view from a nib.

extension UIViewController {
  /// Returns false if it has no nib, and no outlet that shows one to be missing.
  final func loadViewFromNib() -> Bool {
    if let scene = nibSource?.scene {
      load(scene)
    } else if let xib = ownXib() {
      let objects = NibLoading(xib).load(owner: self)
      nibSource = ControllerNib(objects: objects)
    }
    return loadedView != nil
  }

  /// UIKit looks for its class's name, and for that without "Controller". A xib that it owns is the next best guess.
  private func ownXib() -> NibPiece? {
    guard NibArchive.isInUse else { return nil }
    let classes = Array(sequence(first: type(of: self) as AnyClass, next: _getSuperclass)).map(nameParts)
      .prefix { $0.module != "HeadlessUIKit" }
    let implicit = classes.flatMap { [$0.name, $0.name.replacing(/Controller$/, with: "")] }
    let names = nibName.map { [$0] } ?? implicit
    let pieces = (names.map(NibKey.xib) + classes.map { .owner($0.name) }).lazy.compactMap {
      NibArchive.piece($0, for: classes.first?.module ?? "")
    }
    return pieces.first { piece in
      piece.top.children.contains {
        $0["id"] == "-1" && $0.list("connections").contains { $0["property"] == "view" }
      }
    }
  }

  private func load(_ scene: NibPiece) {
    guard let element = scene.main else { return }
    let loading = NibLoading(scene)
    loading.adopt(self, as: element)
    let others = scene.top.children.filter { $0["id"] != element["id"] }.compactMap { loading.make($0) }
    nibSource?.objects = others + loading.makeBarItems(of: element, for: self)
    if let own = element.child(for: "view").flatMap({ loading.make($0) }) as? UIView {
      view = own
      for guide in element.list("layoutGuides") {
        loading.adopt(own.barGuide(guide["type"] == "top" ? .topBar : .bottomBar), as: guide)
      }
    }
    loading.finish(wakingAllBut: self)
    nibSource?.embeds = loading.made.flatMap { element, object in
      element.list("connections").compactMap { segue in
        segue["kind"] == "embed" ? (object as? UIView).map { (segue, $0) } : nil
      }
    }
  }

  /// Runs between `loadView()` and `viewDidLoad()`.
  final func performEmbeds() {
    guard let source = nibSource else { return }
    nibSource?.embeds = []
    for (segue, container) in source.embeds {
      let identifier = segue["identifier"]
      guard shouldPerformSegue(withIdentifier: identifier ?? "", sender: self),
        let child = source.storyboard?.destination(of: segue, creator: creator(for: segue))
      else { continue }
      prepare(for: UIStoryboardSegue(identifier: identifier, source: self, destination: child), sender: self)
      child.loadViewIfNeeded()
      addChild(child)
      container.fill(with: child.view)
      child.didMove(toParent: self)
    }
  }

  /// Its `@IBSegueAction`, if it has one.
  private func creator(for segue: NibElement) -> NibLoading.Creator? {
    segue["destinationCreationSelector"].map { name in
      { coder in Selector(inNib: name).send(to: self, from: coder) as? UIViewController }
    }
  }
}

extension NibLoading {
  /// The items of a controller's bars, which no touch reaches, but which its outlets may name.
  fileprivate func makeBarItems(of element: NibElement, for controller: UIViewController) -> [AnyObject] {
    let bar = element.child(for: "navigationItem")
    if let bar { adopt(controller.navigationItem, as: bar) }
    let holders = (bar?.children ?? []) + element.list("toolbarItems")
    return holders.flatMap { $0[NibElement.Key.modelClass] == nil ? $0.children : [$0] }.compactMap {
      make($0)
    }
  }
}
