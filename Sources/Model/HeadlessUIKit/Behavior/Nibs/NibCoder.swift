import Instrumentation

/// What `init(coder:)` is given. The model's classes read their element through it. An app's own keys are never in a nib.
final class NibCoder: NSCoder {
  let element: NibElement
  /// Nil for an object whose nib is missing.
  let loading: NibLoading?

  init(_ element: NibElement, in loading: NibLoading?) {
    self.element = element
    self.loading = loading
  }

  override var allowsKeyedCoding: Bool { true }
  override func containsValue(forKey key: String) -> Bool { false }
  override func decodeObject(forKey key: String) -> Any? { nil }
  override func decodeBool(forKey key: String) -> Bool { false }
  override func decodeInteger(forKey key: String) -> Int { 0 }
  override func decodeFloat(forKey key: String) -> Float { 0 }
  override func decodeDouble(forKey key: String) -> Double { 0 }
}

extension NSCoder {
  /// An empty one, unless a nib is being loaded.
  var nibElement: NibElement { (self as? NibCoder)?.element ?? NibElement(name: "") }
}
