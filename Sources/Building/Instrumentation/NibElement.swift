/// An element of a xib or a storyboard. The adapter reads these, and compiles them in as JSON for the model to load.
package struct NibElement: Codable, Sendable {
  /// The attributes that the adapter adds.
  package enum Key {
    /// The model's class for an object.
    package static let modelClass: String = "modelClass"
    /// The index of the harmless gap that loading the element passes.
    package static let gap: String = "gap"
    /// Of a piece's top element: the identifier of the object that the piece is for.
    package static let main: String = "main"
  }

  package var name: String
  package var attributes: [String: String]
  package var children: [NibElement]
  package var line: Int

  package init(name: String, attributes: [String: String] = [:], children: [NibElement] = [], line: Int = 0) {
    self.name = name
    self.attributes = attributes
    self.children = children
    self.line = line
  }

  package subscript(attribute: String) -> String? {
    get { attributes[attribute] }
    set { attributes[attribute] = newValue }
  }

  /// It, and all that it holds.
  package var tree: [NibElement] { [self] + children.flatMap(\.tree) }

  /// The child that gives a property its value.
  package func child(for key: String) -> NibElement? { children.first { $0["key"] == key } }

  /// What one of its lists holds, such as `subviews`.
  package func list(_ name: String) -> [NibElement] { children.first { $0.name == name }?.children ?? [] }
}

/// What a piece of a xib or a storyboard is looked up by.
package enum NibKey {
  case xib(String)
  /// A xib whose file's owner is of this class.
  case owner(String)
  /// A scene, by the identifier of its controller's element.
  case scene(storyboard: String, id: String)
  /// A scene by its storyboard identifier, or with nil the initial one.
  case entry(storyboard: String, identifier: String?)
  /// An instance of a class, by its element's identifier, or with nil the likeliest.
  case instance(of: String, id: String?)

  package var text: String {
    switch self {
    case .xib(let name): "xib/\(name)"
    case .owner(let name): "owner/\(name)"
    case .scene(let storyboard, let id): "scene/\(storyboard)/\(id)"
    case .entry(let storyboard, let identifier): "entry/\(storyboard)/\(identifier ?? "")"
    case .instance(let name, let id): "instance/\(name)/\(id ?? "")"
    }
  }

  /// The key of key-value coding that gives the names of an object's outlets.
  package static let outlets: String = "nib outlets"

  /// The key of key-value coding that gives the method for an action's selector.
  package static func action(_ selector: String) -> String { "nib action " + selector }
}
