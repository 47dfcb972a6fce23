// What the adapter writes round a call into a module that is missing.

/// Lets a plain value pass. Through anything else the missing code could reach the scene, so that spoils the run.
public func _touchFuzzPlain(_ value: Any?, else gap: StaticString) -> Any? {
  if let value, !isPlain(value) { _touchFuzzStop(gap) }
  return value
}

/// Notes the call, which did nothing here.
@preconcurrency @MainActor
public func _touchFuzzCallMissing(_ name: StaticString) { _touchFuzzCall(name) }

/// Whether it holds no closure, and no object but those that cannot change.
private func isPlain(_ value: Any) -> Bool {
  let type = type(of: value)
  // A mirror is slow, and these are most of what is passed.
  if type == String.self || type == Int.self || type == CGFloat.self || type == Double.self
    || type == Bool.self
  {
    return true
  }
  if type is AnyClass {
    return value is NSString || value is NSValue || value is NSAttributedString || value is UIColor
      || value is CGColor || value is UIFont || value is UIImage || value is NSError
  }
  if value is URL || value is Date || value is Data { return true }
  let mirror = Mirror(reflecting: value)
  let isClosure = mirror.displayStyle == nil && "\(type)".contains("->")
  return !isClosure && mirror.children.allSatisfy { isPlain($0.value) }
}
