/// A reference that is weak or strong, as its collection was asked.
private struct Reference<Object: AnyObject> {
  private(set) weak var object: Object?
  private let retained: Object?

  init(_ object: Object, isWeak: Bool) {
    self.object = object
    retained = isWeak ? nil : object
  }

  func matches(_ other: Object?) -> Bool {
    other != nil && (object === other || (object as? NSObject)?.isEqual(other) == true)
  }
}

public struct NSPointerFunctionsOptions: OptionSet, Sendable {
  public static let strongMemory: Self = []
  public static let weakMemory: Self = Self(rawValue: 5)

  public let rawValue: UInt

  public init(rawValue: UInt) { self.rawValue = rawValue }
}

/// Foundation's set that can hold objects weakly. It keeps them in the order that they were added.
public final class NSHashTable<Object: AnyObject>: NSObject {
  private let isWeak: Bool
  private var references: [Reference<Object>] = []

  public init(options: NSPointerFunctionsOptions = [], capacity: Int = 0) {
    isWeak = options.contains(.weakMemory)
  }

  public static func weakObjects() -> NSHashTable { NSHashTable(options: .weakMemory) }

  public var allObjects: [Object] { references.compactMap(\.object) }
  public var anyObject: Object? { allObjects.first }
  public var count: Int { allObjects.count }

  public func contains(_ object: Object?) -> Bool { references.contains { $0.matches(object) } }
  public func remove(_ object: Object?) { references.removeAll { $0.matches(object) } }
  public func removeAllObjects() { references = [] }

  public func add(_ object: Object?) {
    if let object, !contains(object) { references.append(Reference(object, isWeak: isWeak)) }
  }
}

/// Foundation's dictionary that can hold keys or values weakly.
public final class NSMapTable<Key: AnyObject, Value: AnyObject>: NSObject {
  private let keyOptions: NSPointerFunctionsOptions
  private let valueOptions: NSPointerFunctionsOptions
  private var entries: [(key: Reference<Key>, value: Reference<Value>)] = []

  public init(
    keyOptions: NSPointerFunctionsOptions = [], valueOptions: NSPointerFunctionsOptions = [],
    capacity: Int = 0
  ) {
    self.keyOptions = keyOptions
    self.valueOptions = valueOptions
  }

  public static func strongToStrongObjects() -> NSMapTable { NSMapTable() }
  public static func weakToStrongObjects() -> NSMapTable { NSMapTable(keyOptions: .weakMemory) }
  public static func strongToWeakObjects() -> NSMapTable { NSMapTable(valueOptions: .weakMemory) }
  public static func weakToWeakObjects() -> NSMapTable {
    NSMapTable(keyOptions: .weakMemory, valueOptions: .weakMemory)
  }

  public var count: Int { entries.count { $0.key.object != nil && $0.value.object != nil } }

  public func object(forKey key: Key?) -> Value? { entries.first { $0.key.matches(key) }?.value.object }
  public func removeObject(forKey key: Key?) { entries.removeAll { $0.key.matches(key) } }
  public func removeAllObjects() { entries = [] }

  public func setObject(_ value: Value?, forKey key: Key?) {
    removeObject(forKey: key)
    guard let key, let value else { return }
    entries.append(
      (
        Reference(key, isWeak: keyOptions.contains(.weakMemory)),
        Reference(value, isWeak: valueOptions.contains(.weakMemory))
      ))
  }
}
