import Foundation
import Instrumentation

/// A property that key-value coding reaches. There is no Objective-C runtime here, so each class lists its own.
public struct _KeyedProperty {
  package let read: () -> Any?
  package let type: Any.Type
  /// Returns false if it cannot take the value.
  private let take: (Any?) -> Bool

  public init<Value>(get: @escaping () -> Value, set: ((Value) -> Void)? = nil) {
    type = Value.self
    read = {
      // An optional that is nil must not be wrapped in another.
      let value: Any = get()
      if case Optional<Any>.some(let wrapped) = value { return wrapped }
      return nil
    }
    take = { given in
      // A number of any type does for any other.
      guard let set,
        let value = Self.cast(given, to: Value.self) ?? Self.cast(given as? NSNumber, to: Value.self)
      else { return false }
      set(value)
      return true
    }
  }

  func write(_ value: Any?) {
    if !take(value) { _touchFuzzStop("key-value coding cannot set this value here") }
  }

  /// Sets it if it can take the value.
  package func offer(_ value: Any) { _ = take(value) }

  private static func cast<Value>(_ value: Any?, to type: Value.Type) -> Value? { (value as Any) as? Value }
}

extension NSObject {
  /// An unknown key may be one of UIKit's own, so it is a gap and no crash.
  @MainActor func property(forKey key: String) -> _KeyedProperty {
    guard let property = _property(forKey: key) else {
      _touchFuzzStop("this key of key-value coding is not modelled")
    }
    return property
  }

  /// What the first key of a path leads to, and the rest of the path. Nil if that key's value is.
  @MainActor func holder(ofKeyPath keyPath: String) -> (object: NSObject, keyPath: String)? {
    let parts = keyPath.split(separator: ".", maxSplits: 1).map(String.init)
    guard let next = value(forKey: parts[0]) else { return nil }
    guard let object = next as? NSObject, parts.count == 2 else {
      _touchFuzzStop("this path of key-value coding is not modelled")
    }
    return (object, parts[1])
  }
}
