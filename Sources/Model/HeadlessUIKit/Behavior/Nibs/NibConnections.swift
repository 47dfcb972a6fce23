import Instrumentation
import SwiftFoundation

// Outlets and actions.

extension NibLoading {
  private static let events: KeyValuePairs<String, UIControl.Event> = [
    "touchDown": .touchDown, "touchDownRepeat": .touchDownRepeat, "touchDragInside": .touchDragInside,
    "touchDragOutside": .touchDragOutside, "touchDragEnter": .touchDragEnter, "touchDragExit": .touchDragExit,
    "touchUpInside": .touchUpInside, "touchUpOutside": .touchUpOutside, "touchCancel": .touchCancel,
    "valueChanged": .valueChanged, "primaryActionTriggered": .primaryActionTriggered,
  ]

  /// A connection to what lies outside the piece is left out.
  func connect(_ source: AnyObject, as element: NibElement) {
    var collections: [(property: String, members: [AnyObject])] = []
    for connection in element.list("connections") {
      let destination = self[connection["destination"]]
      let property = connection["property"] ?? ""
      switch connection.name {
      case "outlet": if let destination { set(outlet: property, of: source, to: destination) }
      case "outletCollection":
        guard let destination else { continue }
        if let index = collections.firstIndex(where: { $0.property == property }) {
          collections[index].members.append(destination)
        } else {
          collections.append((property, [destination]))
        }
      case "action": addAction(connection, of: source, on: destination)
      case "segue" where connection["kind"] != "embed" && connection["kind"] != "relationship":
        addSegue(of: source)
      default: break
      }
    }
    for (property, members) in collections { set(outlet: property, of: source, to: members) }
  }

  /// An outlet that cannot take its object stays nil, and a trap on that is a gap.
  private func set(outlet property: String, of source: AnyObject, to value: Any) {
    switch (property, source) {
    case ("gestureRecognizers", let view as UIView):
      for recognizer in value as? [UIGestureRecognizer] ?? [] { view.addGestureRecognizer(recognizer) }
    case ("view", let controller as UIViewController): controller.view = value as? UIView
    case ("delegate", let recognizer as UIGestureRecognizer):
      recognizer.delegate = value as? any UIGestureRecognizerDelegate
    case ("delegate", let scrollView as UIScrollView):
      scrollView.delegate = value as? any UIScrollViewDelegate
    case ("dataSource", let table as UITableView): table.dataSource = value as? any UITableViewDataSource
    case ("dataSource", let collection as UICollectionView):
      collection.dataSource = value as? any UICollectionViewDataSource
    default: (source as? NSObject)?._property(forKey: property)?.offer(value)
    }
  }

  private func addAction(_ connection: NibElement, of source: AnyObject, on target: AnyObject?) {
    let action = Selector(inNib: connection["selector"] ?? "")
    let isForFirstResponder = connection["destination"] == nil
    if let recognizer = source as? UIGestureRecognizer, let target {
      recognizer.addTarget(target, action: action)
    } else if let control = source as? UIControl,
      let event = connection.choice("eventType", among: Self.events),
      target != nil || isForFirstResponder
    {
      control.addTarget(target, action: action, for: event)
    }
  }

  private func addSegue(of source: AnyObject) {
    let action = Selector("performSegue", SegueTrigger.perform)
    (source as? UIGestureRecognizer)?.addTarget(SegueTrigger.shared, action: action)
    (source as? UIControl)?.addTarget(SegueTrigger.shared, action: action, for: .touchUpInside)
  }
}

/// The next screen is not loaded, so a segue is only a call that the app could see.
@MainActor
private final class SegueTrigger {
  static let shared: SegueTrigger = SegueTrigger()

  func perform() { _touchFuzzCall("performSegue") }
}

extension Selector {
  /// The adapter lists a class's actions among its keys.
  @MainActor init(inNib name: String) {
    let key = NibKey.action(name)
    self.init(
      String(name.prefix { $0 != ":" }),
      hasMethod: { target in
        nonisolated(unsafe) let target = target
        return MainActor.assumeIsolated { Self.method(for: key, of: target) != nil }
      },
      call: { target, sender, event in
        guard let method = Self.method(for: key, of: target) else {
          _touchFuzzStop("an action that a nib connects has no method that could be compiled")
        }
        return method.send(to: target, from: sender, event: event)
      })
  }

  @MainActor private static func method(for key: String, of target: AnyObject) -> Selector? {
    (target as? NSObject)?._property(forKey: key)?.read() as? Selector
  }
}
