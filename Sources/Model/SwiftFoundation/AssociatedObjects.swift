// swift-format-ignore-file: AlwaysUseLowerCamelCase, TypeNamesShouldBeCapitalized

public enum objc_AssociationPolicy: UInt, Sendable {
  case OBJC_ASSOCIATION_ASSIGN, OBJC_ASSOCIATION_RETAIN_NONATOMIC, OBJC_ASSOCIATION_COPY_NONATOMIC
  case OBJC_ASSOCIATION_RETAIN, OBJC_ASSOCIATION_COPY
}

enum AssociationKey: Hashable {
  case address(UnsafeRawPointer)
  /// A string would be passed at another address each time.
  case name(String)
}

struct Association {
  private var retained: Any?
  private weak var assigned: AnyObject?

  init(_ value: Any, policy: objc_AssociationPolicy) {
    if policy == .OBJC_ASSOCIATION_ASSIGN, type(of: value) is AnyClass {
      assigned = value as AnyObject
    } else {
      retained = value
    }
  }

  var value: Any? { retained ?? assigned }
}

/// Holds the associations of an object that is no `NSObject`.
private struct Companion {
  static let all: RunScoped<[ObjectIdentifier: Companion]> = RunScoped([:])

  weak var owner: AnyObject?
  let holder: NSObject = NSObject()
}

private func extras(of object: Any) -> NSObject.Extras {
  if let object = object as? NSObject { return object.madeExtras() }
  let owner = object as AnyObject
  if let known = Companion.all.value[ObjectIdentifier(owner)], known.owner === owner {
    return known.holder.madeExtras()
  }
  let companion = Companion(owner: owner)
  Companion.all.value[ObjectIdentifier(owner)] = companion
  return companion.holder.madeExtras()
}

private func associate(_ value: Any?, with object: Any, key: AssociationKey, policy: objc_AssociationPolicy) {
  let extras = extras(of: object)
  withExtendedLifetime(extras.associations[key]) {
    extras.associations[key] = value.map { Association($0, policy: policy) }
  }
}

public func objc_getAssociatedObject(_ object: Any, _ key: UnsafeRawPointer) -> Any? {
  extras(of: object).associations[.address(key)]?.value
}

public func objc_getAssociatedObject(_ object: Any, _ key: String) -> Any? {
  extras(of: object).associations[.name(key)]?.value
}

public func objc_setAssociatedObject(
  _ object: Any, _ key: UnsafeRawPointer, _ value: Any?, _ policy: objc_AssociationPolicy
) {
  associate(value, with: object, key: .address(key), policy: policy)
}

public func objc_setAssociatedObject(
  _ object: Any, _ key: String, _ value: Any?, _ policy: objc_AssociationPolicy
) {
  associate(value, with: object, key: .name(key), policy: policy)
}

public func objc_removeAssociatedObjects(_ object: Any) { extras(of: object).associations = [:] }
