/// A method to call on a target. There is no Objective-C runtime here, so it carries the method itself.
public struct Selector: Hashable, Sendable, ExpressibleByStringLiteral, CustomStringConvertible {
  public let description: String
  private let call: @MainActor (AnyObject, Any?) -> Void

  /// A name alone cannot be looked up, so sending it does nothing.
  public init(_ name: String) {
    description = name
    call = { _, _ in }
  }

  public init(stringLiteral name: String) { self.init(name) }

  /// What the adapter turns `#selector(Target.method)` into.
  @preconcurrency
  public init<Target, Result>(
    _ name: String, _ method: @escaping @MainActor (Target) -> @MainActor () -> Result
  ) {
    description = name
    call = { target, _ in
      if let target = target as? Target { _ = method(target)() }
    }
  }

  @preconcurrency @_disfavoredOverload
  public init<Target, Sender, Result>(
    _ name: String, _ method: @escaping @MainActor (Target) -> @MainActor (Sender) -> Result
  ) {
    description = name
    call = { target, sender in
      if let target = target as? Target, let sender = sender as? Sender { _ = method(target)(sender) }
    }
  }

  @MainActor
  package func send(to target: AnyObject, from sender: Any?) { call(target, sender) }

  public static func == (a: Selector, b: Selector) -> Bool { a.description == b.description }
  public func hash(into hasher: inout Hasher) { hasher.combine(description) }
}
