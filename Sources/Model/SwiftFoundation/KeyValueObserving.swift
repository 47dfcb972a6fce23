import Foundation

// Nothing here can intercept a setter. The model's setters call `noteValueChange`, and the adapter adds the same
// call to the app's `dynamic` properties.

/// One registration for one key of one object.
package final class KeyValueObserver {
  fileprivate let key: String
  /// The observing object, or the token of a closure. The registration ends with it.
  fileprivate weak var owner: NSObject?
  fileprivate let context: UnsafeMutableRawPointer?
  fileprivate let notify: (_ object: NSObject, _ old: Any?, _ new: Any?) -> Void

  fileprivate init(
    key: String, owner: NSObject, context: UnsafeMutableRawPointer? = nil,
    notify: @escaping (NSObject, Any?, Any?) -> Void
  ) {
    self.key = key
    self.owner = owner
    self.context = context
    self.notify = notify
  }

  fileprivate var isActive: Bool { owner != nil && (owner as? NSKeyValueObservation)?.isValid != false }
}

extension NSObject {
  /// Tells the observers of `key`, after a setter has stored its value.
  @usableFromInline
  package final func noteValueChange(
    _ key: StaticString, from old: @autoclosure () -> Any?, to new: @autoclosure () -> Any?
  ) {
    guard let extras, !extras.observations.isEmpty else { return }
    let key = key.description
    extras.observations.removeAll { !$0.isActive }
    let observers = extras.observations.filter { $0.key == key }
    guard !observers.isEmpty else { return }
    let oldValue = old()
    let newValue = new()
    for observer in observers.reversed() where observer.isActive { observer.notify(self, oldValue, newValue) }
  }

  /// Makes a change, and tells the observers of `key`. `value` is read before and after, if there are any.
  @inline(__always)
  @inlinable
  package final func changing<Value>(
    _ key: StaticString, _ value: @autoclosure () -> Value, by change: () -> Void
  ) {
    guard mayBeObserved else { return change() }
    let old = value()
    change()
    noteValueChange(key, from: old, to: value())
  }

  @usableFromInline final var mayBeObserved: Bool { extras != nil }

  public final func addObserver(
    _ observer: NSObject, forKeyPath keyPath: String, options: NSKeyValueObservingOptions = [],
    context: UnsafeMutableRawPointer?
  ) {
    let registration = KeyValueObserver(key: keyPath, owner: observer, context: context) {
      [weak observer] object, old, new in
      var change: [NSKeyValueChangeKey: Any] = [.kindKey: NSKeyValueChange.setting.rawValue]
      if options.contains(.old) { change[.oldKey] = old }
      if options.contains(.new) { change[.newKey] = new }
      onRunThread(with: (observer: observer, object: object, change: change, context: context)) {
        $0.observer?.observeValue(forKeyPath: keyPath, of: $0.object, change: $0.change, context: $0.context)
      }
    }
    madeExtras().observations.append(registration)
    guard options.contains(.initial) else { return }
    let value = onRunThread(with: self) { $0._property(forKey: keyPath)?.read() }
    registration.notify(self, nil, value ?? Mirror(reflecting: self).descendant(keyPath))
  }

  public final func removeObserver(
    _ observer: NSObject, forKeyPath keyPath: String, context: UnsafeMutableRawPointer? = nil
  ) {
    let registration = extras?.observations.last {
      $0.owner === observer && $0.key == keyPath && (context == nil || $0.context == context)
    }
    registration?.owner = nil
  }
}

extension NSObjectProtocol where Self: NSObject {
  /// `observe(_:options:changeHandler:)`. The adapter adds the key and the way to the object that has it, since a
  /// key path knows neither.
  public func observe<Value>(
    _key key: String, _of holder: (Self) -> NSObject = { $0 }, _ keyPath: KeyPath<Self, Value>,
    options: NSKeyValueObservingOptions = [],
    changeHandler: @escaping (Self, NSKeyValueObservedChange<Value>) -> Void
  ) -> NSKeyValueObservation {
    let token = NSKeyValueObservation()
    let registration = KeyValueObserver(key: key, owner: token) { [weak self] _, old, _ in
      guard let object = self else { return }
      let change = NSKeyValueObservedChange<Value>(
        newValue: options.contains(.new) ? .some(object[keyPath: keyPath]) : .none,
        oldValue: options.contains(.old) ? old.flatMap { $0 as? Value } : .none)
      changeHandler(object, change)
    }
    holder(self).madeExtras().observations.append(registration)
    if options.contains(.initial) { registration.notify(self, nil, nil) }
    return token
  }
}

/// What the adapter adds to the setter of a `dynamic` property.
public func _noteValueChange(of object: AnyObject, _ key: StaticString, from old: Any?, to new: Any?) {
  (object as? NSObject)?.noteValueChange(key, from: old, to: new)
}
