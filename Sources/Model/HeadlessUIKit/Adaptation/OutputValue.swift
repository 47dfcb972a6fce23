import Instrumentation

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
@MainActor @usableFromInline
enum CaseNames {
  /// By type, and then by the bytes of the case.
  private static var names: [Address: [(tag: Int, name: String)]] = [:]

  /// Inlined, so that the app's own type is known to it.
  @inlinable
  static func name<Value: _PlainEnum>(of value: Value) -> String {
    let tag = withUnsafeBytes(of: value) { bytes in bytes.reduce(0) { $0 &<< 8 | Int($1) } }
    return name(of: tag, in: Value.self) { value }
  }

  @usableFromInline
  static func name(of tag: Int, in type: Any.Type, value: () -> Any) -> String {
    if let known = names[Address(ofType: type)]?.first(where: { $0.tag == tag }) { return known.name }
    let name = String(describing: value())
    names[Address(ofType: type), default: []].append((tag, name))
    return name
  }
}
