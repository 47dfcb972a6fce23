/// A method to call on a target. There is no Objective-C runtime here, so it carries the method itself.
public struct Selector: Hashable, Sendable, ExpressibleByStringLiteral, CustomStringConvertible {
  @usableFromInline
  package typealias Call = @MainActor (_ target: AnyObject, _ sender: Any?, _ event: Any?) -> Any?

  public let description: String
  private let call: Call
  private var hasMethod: @Sendable (AnyObject) -> Bool

  /// A name alone cannot be looked up, so sending it does nothing.
  public init(_ name: String) {
    description = name
    call = { _, _, _ in nil }
    hasMethod = { _ in false }
  }

  public init(stringLiteral name: String) { self.init(name) }

  @usableFromInline
  package init(_ name: String, hasMethod: @escaping @Sendable (AnyObject) -> Bool, call: @escaping Call) {
    description = name
    self.hasMethod = hasMethod
    self.call = call
  }

  // These are inlined, so that each action's casts are compiled for the app's own classes.

  @inlinable
  init<Target>(_ name: String, call: @escaping @MainActor (Target, Any?, Any?) throws -> Any?) {
    self.init(
      name, hasMethod: { $0 is Target },
      // Only an optional requirement that is not implemented throws.
      call: { target, sender, event in (target as? Target).flatMap { try? call($0, sender, event) } })
  }

  /// What the adapter turns `#selector(Target.method)` into.
  @inlinable @preconcurrency
  public init<Target, Result>(
    _ name: String, _ method: @escaping @MainActor (Target) -> @MainActor () throws -> Result
  ) {
    self.init(name, call: { (target: Target, _, _) in try method(target)() })
  }

  @inlinable @preconcurrency @_disfavoredOverload
  public init<Target, Sender, Result>(
    _ name: String, _ method: @escaping @MainActor (Target) -> @MainActor (Sender) throws -> Result
  ) {
    self.init(name, call: { (target: Target, sender, _) in try (sender as? Sender).map(method(target)) })
  }

  @inlinable @preconcurrency @_disfavoredOverload
  public init<Target, Sender, Event, Result>(
    _ name: String, _ method: @escaping @MainActor (Target) -> @MainActor (Sender, Event) throws -> Result
  ) {
    self.init(
      name,
      call: { (target: Target, sender, event) in
        guard let sender = sender as? Sender, let event = event as? Event else { return nil }
        return try method(target)(sender, event)
      })
  }

  /// A selector that can be asked about but not sent: that of a property, or of a method with many parameters.
  public init<Target>(_ name: String, _of target: Target.Type) {
    self.init(name, call: { (_: Target, _, _) in nil })
  }

  /// For an optional requirement: the same selector, to which the classes with these names do not respond.
  public func _missing(in classNames: Set<String>) -> Selector {
    var selector = self
    selector.hasMethod = { [hasMethod] in hasMethod($0) && !classNames.contains("\(type(of: $0))") }
    return selector
  }

  package func isUnderstood(by target: AnyObject) -> Bool { hasMethod(target) }

  @MainActor @discardableResult
  package func send(to target: AnyObject, from sender: Any?, event: Any? = nil) -> Any? {
    call(target, sender, event)
  }

  public static func == (a: Selector, b: Selector) -> Bool { a.description == b.description }
  public func hash(into hasher: inout Hasher) { hasher.combine(description) }
}

// swift-format-ignore: AlwaysUseLowerCamelCase
public func NSSelectorFromString(_ name: String) -> Selector { Selector(name) }

// swift-format-ignore: AlwaysUseLowerCamelCase
public func NSStringFromSelector(_ selector: Selector) -> String { selector.description }

/// The type whose method `#selector(object.method)` means, even if the object is optional.
public func _typeOf<Object>(_ object: @autoclosure () -> Object?) -> Object.Type { Object.self }
