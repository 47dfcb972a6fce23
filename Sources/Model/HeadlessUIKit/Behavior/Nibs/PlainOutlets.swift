import Instrumentation
import SwiftFoundation

// What a class gets whose nib is missing.

extension NSObject {
  /// Each with the class that it takes.
  @MainActor private var emptyOutlets: [(name: String, property: _KeyedProperty, type: AnyClass)] {
    let names = _property(forKey: NibKey.outlets)?.read() as? [String] ?? []
    return names.compactMap { name in
      guard let property = _property(forKey: name), property.read() == nil,
        let type = (property.type as? any AnyOptional.Type)?.wrappedType as? AnyClass
      else { return nil }
      return (name, property, type)
    }
  }

  @MainActor var hasEmptyOutlets: Bool { !emptyOutlets.isEmpty }

  /// The views lie in rows, so that each can be touched. With `sharing`, the first plain outlet is `container` itself.
  @MainActor func fillOutlets(in container: UIView, sharing: Bool = false) {
    var outlets = emptyOutlets
    guard !outlets.isEmpty else { return }
    Probe.current.pointee.lacksNib = true
    if sharing, let top = outlets.firstIndex(where: { $0.type == UIView.self }) {
      outlets.remove(at: top).property.offer(container)
    }
    let rows = outlets.count { $0.type is UIView.Type }
    var frame = container.bounds
    frame.size.height /= CGFloat(max(1, rows))
    var filling: [AnyObject] = []
    // A class with an outlet of its own type would never end.
    for outlet in outlets where !(outlet.type is UIViewController.Type) && !isKind(ofOwnClass: outlet.type) {
      guard let object = madeWithoutNib(outlet.type, frame: frame) else { continue }
      if let recognizer = object as? UIGestureRecognizer { container.addGestureRecognizer(recognizer) }
      if let view = object as? UIView {
        view.autoresizingMask = [.flexibleWidth, .flexibleHeight, .flexibleTopMargin, .flexibleBottomMargin]
        container.addSubview(view)
        frame.origin.y += frame.height
      }
      filling.append(object)
      outlet.property.offer(object)
    }
    // Nothing else owns a constraint or a bar's item.
    objc_setAssociatedObject(container, &plainOutletsKey, filling, .OBJC_ASSOCIATION_RETAIN)
  }

  private func isKind(ofOwnClass type: AnyClass) -> Bool {
    nameParts(of: type).module != "HeadlessUIKit" && isKind(of: type)
  }
}

nonisolated(unsafe) private var plainOutletsKey: UInt8 = 0
/// How many objects are being filled, one inside another.
@MainActor private var depth: Int = 0
/// Two classes may each have an outlet for the other.
private let deepestOutlet: Int = 3

/// Made with an empty coder, given plain outlets, and woken. A controller gets its outlets as it loads its view.
@MainActor
func madeWithoutNib(_ type: AnyClass, frame: CGRect, creator: NibLoading.Creator? = nil) -> AnyObject? {
  let sides = ["x": frame.minX, "y": frame.minY, "width": frame.width, "height": frame.height]
  var rectangle = NibElement(name: "rect", attributes: sides.mapValues { "\($0)" })
  rectangle["key"] = "frame"
  let coder = NibCoder(NibElement(name: "", children: [rectangle]), in: nil)
  let object = creator?(coder) ?? NibLoading.instance(of: type, from: coder)
  if let view = object as? UIView, depth < deepestOutlet {
    depth += 1
    view.fillOutlets(in: view.ownContentView ?? view)
    depth -= 1
  }
  (object as? NSObject)?.awakeFromNib()
  return object
}

private protocol AnyOptional {
  static var wrappedType: Any.Type { get }
}

extension Optional: AnyOptional {
  fileprivate static var wrappedType: Any.Type { Wrapped.self }
}
