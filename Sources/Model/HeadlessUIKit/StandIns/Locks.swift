// swift-format-ignore-file: AlwaysUseLowerCamelCase, TypeNamesShouldBeCapitalized

/// A run has one thread, so nothing ever waits for a lock.
public struct os_unfair_lock: Sendable {
  fileprivate var isLocked: Bool = false

  public init() {}
}

public typealias os_unfair_lock_s = os_unfair_lock
public typealias os_unfair_lock_t = UnsafeMutablePointer<os_unfair_lock>

public func os_unfair_lock_lock(_ lock: os_unfair_lock_t) { lock.pointee.isLocked = true }
public func os_unfair_lock_unlock(_ lock: os_unfair_lock_t) { lock.pointee.isLocked = false }

public func os_unfair_lock_trylock(_ lock: os_unfair_lock_t) -> Bool {
  defer { lock.pointee.isLocked = true }
  return !lock.pointee.isLocked
}
