/// What an output holds. Each payload is nil while an optional has no value.
public enum _OutputValue {
  case number(Double?)
  case point(CGPoint?)
  case rectangle(CGRect?)
  case flag(Bool?)
  /// The name of an enumeration's case.
  case choice(String?)

  /// The same kind of output, with no value.
  package var cleared: _OutputValue {
    switch self {
    case .number: .number(nil)
    case .point: .point(nil)
    case .rectangle: .rectangle(nil)
    case .flag: .flag(nil)
    case .choice: .choice(nil)
    }
  }
}

/// An object whose properties are outputs. The adapter writes the method.
@preconcurrency @MainActor
public protocol _HasOutputs: AnyObject {
  func _readOutputs(into sink: _OutputSink)
}

/// An enumeration whose cases carry no values. The adapter adds the conformance.
public protocol _PlainEnum {}

/// Reflection is slow, and an enumeration has few cases.
@MainActor
enum CaseNames {
  private struct Case: Hashable {
    let type: ObjectIdentifier
    let tag: Int
  }

  private static var names: [Case: String] = [:]

  static func name<Value: _PlainEnum>(of value: Value) -> String {
    let tag = withUnsafeBytes(of: value) { bytes in bytes.reduce(0) { $0 &<< 8 | Int($1) } }
    let key = Case(type: ObjectIdentifier(Value.self), tag: tag)
    if let name = names[key] { return name }
    let name = String(describing: value)
    names[key] = name
    return name
  }
}
