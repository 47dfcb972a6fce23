import Foundation

/// The root class of the model and of adapted code, in place of Foundation's.
///
/// On Linux, Foundation's has none of the methods that apps override, and orders its sets by address.
open class NSObject: NSObjectProtocol, Hashable, CustomStringConvertible, CustomDebugStringConvertible {
  /// What few objects have, kept apart so that the others are cheap to make.
  package final class Extras {
    var serial: Int?
    var associations: [AssociationKey: Association] = [:]
    package var observations: [KeyValueObserver] = []
  }

  private static let hashedCount: RunScoped<Int> = RunScoped(0)

  package private(set) final var extras: Extras?

  public init() {}

  package final func madeExtras() -> Extras {
    let made = extras ?? Extras()
    extras = made
    return made
  }

  // MARK: Identity

  /// Counts the objects of a run in the order that they were first hashed, so that it is the same in every process.
  open var hash: Int {
    if let serial = extras?.serial { return serial }
    Self.hashedCount.value += 1
    madeExtras().serial = Self.hashedCount.value
    return Self.hashedCount.value
  }

  open func isEqual(_ object: Any?) -> Bool { object as? NSObject === self }

  public static func == (a: NSObject, b: NSObject) -> Bool { a === b || a.isEqual(b) }
  public final func hash(into hasher: inout Hasher) { hasher.combine(hash) }

  /// The standard library's sets place an element by this, so their order does not depend on a random seed.
  open func _rawHashValue(seed: Int) -> Int { hash }

  open var description: String { "<\(type(of: self))>" }
  open var debugDescription: String { description }
  open class func description() -> String { String(reflecting: self) }

  // MARK: Introspection

  public final func `self`() -> Self { self }
  public final func isProxy() -> Bool { false }
  public final var classForCoder: AnyClass { type(of: self) }
  public static func classForCoder() -> AnyClass { self }
  public final var superclass: AnyClass? { _getSuperclass(type(of: self)) }

  open func isMember(of aClass: AnyClass) -> Bool { type(of: self) == aClass }
  open func isKind(of aClass: AnyClass) -> Bool { Self.isSubclass(of: aClass) }

  public static func isSubclass(of aClass: AnyClass) -> Bool {
    sequence(first: self as AnyClass, next: _getSuperclass).contains { $0 == aClass }
  }

  open func responds(to aSelector: Selector!) -> Bool { aSelector?.isUnderstood(by: self) ?? false }

  /// Asked only for the methods of a gesture or scroll view delegate that this object does not implement.
  open func forwardingTarget(for aSelector: Selector!) -> Any? { nil }

  open func copy() -> Any { (self as? any NSCopying)?.copy(with: nil) ?? self }
  open func mutableCopy() -> Any { (self as? any NSMutableCopying)?.mutableCopy(with: nil) ?? self }

  // MARK: Key-value coding

  /// The model's classes, and the adapter for the app's, override it.
  @preconcurrency @MainActor open func _property(forKey key: String) -> _KeyedProperty? { nil }

  @preconcurrency @MainActor open func value(forKey key: String) -> Any? { property(forKey: key).read() }

  @preconcurrency @MainActor open func setValue(_ value: Any?, forKey key: String) {
    property(forKey: key).write(value)
  }

  @preconcurrency @MainActor open func value(forKeyPath keyPath: String) -> Any? {
    guard keyPath.contains(".") else { return value(forKey: keyPath) }
    return holder(ofKeyPath: keyPath).flatMap { $0.object.value(forKeyPath: $0.keyPath) }
  }

  @preconcurrency @MainActor open func setValue(_ value: Any?, forKeyPath keyPath: String) {
    guard keyPath.contains(".") else { return setValue(value, forKey: keyPath) }
    if let next = holder(ofKeyPath: keyPath) { next.object.setValue(value, forKeyPath: next.keyPath) }
  }

  // MARK: For subclasses

  @preconcurrency @MainActor open func awakeFromNib() {}
  @preconcurrency @MainActor open func prepareForInterfaceBuilder() {}

  @preconcurrency @MainActor
  open func observeValue(
    forKeyPath keyPath: String?, of object: Any?, change: [NSKeyValueChangeKey: Any]?,
    context: UnsafeMutableRawPointer?
  ) {}
}

extension NSObjectProtocol {
  public func responds(to aSelector: Selector!) -> Bool {
    (self as? NSObject)?.responds(to: aSelector) ?? false
  }
}

public func autoreleasepool<Result>(invoking body: () throws -> Result) rethrows -> Result { try body() }

// swift-format-ignore: AlwaysUseLowerCamelCase
@discardableResult public func objc_sync_enter(_ object: Any) -> Int32 { 0 }

// swift-format-ignore: AlwaysUseLowerCamelCase
@discardableResult public func objc_sync_exit(_ object: Any) -> Int32 { 0 }
