import Instrumentation

/// Objects that are loaded together: a xib, a scene, or one view with all that it holds.
struct NibPiece {
  unowned let file: NibFile
  /// Its children are the objects at the top.
  var top: NibElement
  var keys: [NibKey]

  static func all(in file: NibFile) -> [NibPiece] {
    guard let document = file.document else { return [] }
    guard file.isStoryboard else {
      let top = NibElement(name: "objects", children: document.list("objects"), line: document.line)
      let owner = top.children.first { $0["placeholderIdentifier"] == "IBFilesOwner" }?["customClass"]
      return [
        NibPiece(file: file, top: top, keys: [.xib(file.name)] + [owner].compactMap { $0.map(NibKey.owner) })
      ]
    }
    return document.list("scenes").compactMap { scene in
      var top = NibElement(name: "objects", children: scene.list("objects"), line: scene.line)
      let controller = top.children.first { $0["sceneMemberID"] == "viewController" } ?? top.children.first
      guard let controller, let id = controller["id"] else { return nil }
      top[NibElement.Key.main] = id
      top["storyboard"] = file.name
      var keys: [NibKey] = [.scene(storyboard: file.name, id: id)]
      if let identifier = controller["storyboardIdentifier"] {
        keys.append(.entry(storyboard: file.name, identifier: identifier))
      }
      if id == document["initialViewController"] {
        keys.append(.entry(storyboard: file.name, identifier: nil))
      }
      return NibPiece(file: file, top: top, keys: keys)
    }
  }

  /// The object that it is for. A xib has none.
  var main: NibElement? { top.children.first { $0["id"] != nil && $0["id"] == top[NibElement.Key.main] } }

  /// The class of a xib's owner.
  var ownerClass: String? {
    top.children.first { $0["placeholderIdentifier"] == "IBFilesOwner" }?["customClass"]
  }

  /// The elements of the objects that it makes of the app's own classes.
  var customObjects: [NibElement] { top.tree.filter { $0["customClass"] != nil && $0.name != "placeholder" } }

  /// The segues to scenes that are loaded with it.
  var childSegues: [NibElement] {
    top.tree.filter { $0.name == "segue" && ["embed", "relationship"].contains($0["kind"]) }
  }

  /// The piece that makes just this object. A view brings what it holds, and their recognizers.
  func narrowed(to object: NibElement) -> NibPiece {
    guard object["id"] != main?["id"] else { return self }
    let destinations = Set(object.tree.compactMap { $0["destination"] })
    var narrow = self
    narrow.keys = []
    narrow.top[NibElement.Key.main] = object["id"]
    var view = object
    // Its superview's constraints are gone, so it goes by its frame.
    view["translatesAutoresizingMaskIntoConstraints"] = nil
    view["hidden"] = nil
    view["alpha"] = nil
    narrow.top.children =
      [view]
      + top.children.filter {
        $0.name != "placeholder" && $0["id"] != object["id"] && destinations.contains($0["id", or: ""])
          && !$0.tree.contains { $0["id"] == object["id"] }
      }
    return narrow
  }

  /// Every action, with the element that sends it and the class that receives it. That is nil for the first responder.
  var actions: [(sender: NibElement, action: NibElement, receiver: String?)] {
    let elements = top.tree
    return elements.flatMap { sender in
      sender.list("connections").filter { $0.name == "action" }.compactMap { action in
        let receiver = elements.first { $0["id"] == action["destination"] }
        if receiver?["placeholderIdentifier"] == "IBFirstResponder" { return (sender, action, nil) }
        return receiver?["customClass"].map { (sender, action, $0) }
      }
    }
  }
}
