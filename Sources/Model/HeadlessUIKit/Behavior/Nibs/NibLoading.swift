import Instrumentation
import SwiftFoundation

/// One loading of a piece. Its objects are made, then connected, and then woken, as UIKit documents.
@MainActor
final class NibLoading {
  /// Makes the main object in the app's own way.
  typealias Creator = (NSCoder) -> AnyObject?

  /// What Interface Builder calls the file's owner.
  private static let ownerID: String = "-1"

  let piece: NibPiece
  private var objects: [String: AnyObject] = [:]
  /// In the order that they were finished, so an object comes after those that it holds.
  private(set) var made: [(element: NibElement, object: AnyObject)] = []

  init(_ piece: NibPiece) {
    self.piece = piece
    pass(gapOf: piece.top)
  }

  subscript(id: String?) -> AnyObject? { id.flatMap { objects[$0] } }

  /// Loads all of it, and returns the objects at its top.
  func load(owner: AnyObject?, creator: Creator? = nil) -> [AnyObject] {
    var top: [AnyObject] = []
    for element in piece.top.children {
      if element["id"] == Self.ownerID, let owner {
        adopt(owner, as: element)
      } else if let object = make(element, by: element["id"] == piece.main?["id"] ? creator : nil) {
        top.append(object)
      }
    }
    finish(wakingAllBut: owner)
    return top
  }

  /// Lets an object that is there already take an element's part.
  func adopt(_ object: AnyObject, as element: NibElement) {
    if let id = element["id"] { objects[id] = object }
    made.append((element, object))
  }

  /// Nil for a placeholder, and for an object whose initializer fails.
  func make(_ element: NibElement, by creator: Creator? = nil) -> AnyObject? {
    guard let modelName = element[NibElement.Key.modelClass] else { return nil }
    let own: AnyClass? = element["customClass"].flatMap(piece.archive.appClass)
    let type: AnyClass = own ?? piece.archive.modelClass(named: modelName) ?? NSObject.self
    let coder = NibCoder(element, in: self)
    guard let object = creator?(coder) ?? Self.instance(of: type, from: coder) else { return nil }
    if let recognizer = object as? UIGestureRecognizer { recognizer.decode(element) }
    if let layout = object as? UICollectionViewFlowLayout { layout.decode(element) }
    if let item = object as? UIBarButtonItem { decode(item, from: element) }
    adopt(object, as: element)
    return object
  }

  static func instance(of type: AnyClass, from coder: NibCoder) -> AnyObject? {
    switch type {
    case let type as UIView.Type: type.init(coder: coder)
    case let type as UIViewController.Type: type.init(coder: coder)
    case let type as UICollectionViewLayout.Type: type.init(coder: coder)
    case let type as UIGestureRecognizer.Type: newRecognizer(type)
    case let type as NSObject.Type: _touchFuzzNew(type)
    default: nil
    }
  }

  func finish(wakingAllBut sleeper: AnyObject?) {
    for (element, object) in made {
      if let view = object as? UIView { addConstraints(of: element, to: view) }
    }
    for (element, object) in made { setRuntimeAttributes(of: element, on: object) }
    for (element, object) in made { connect(object, as: element) }
    for (_, object) in made where object !== sleeper { (object as? NSObject)?.awakeFromNib() }
  }

  private func pass(gapOf element: NibElement) {
    for gap in (element[NibElement.Key.gap] ?? "").split(separator: " ").compactMap({ Int($0) }) {
      _touchFuzzSkip(gap)
    }
  }

  private func decode(_ item: UIBarButtonItem, from element: NibElement) {
    item.title = element["title"]
    item.isEnabled = element.flag("enabled") ?? true
    item.customView = element.child(for: "customView").flatMap { make($0) as? UIView }
  }

  /// As on a device, one whose key is unknown is passed over.
  private func setRuntimeAttributes(of element: NibElement, on object: AnyObject) {
    for attribute in element.list("userDefinedRuntimeAttributes") {
      guard let object = object as? NSObject, let key = attribute["keyPath"],
        let value = attribute.runtimeValue
      else { continue }
      if key.hasPrefix("layer."), let view = object as? UIView {
        view.layer.setValue(value, forKeyPath: String(key.dropFirst("layer.".count)))
      } else {
        object._property(forKey: key)?.offer(value)
      }
    }
  }
}
