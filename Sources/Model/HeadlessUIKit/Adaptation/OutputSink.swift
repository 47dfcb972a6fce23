/// Collects a subject's outputs. The adapter hands it every readable property, and overloading picks out those
/// that are outputs.
@MainActor
open class _OutputSink {
  /// False until an action is sent: before that, a getter may well trap, and no caller would use it.
  public package(set) final var readsComputed: Bool = false

  /// Whether the values are those from before any touch.
  package final var isFirstLook: Bool = false
  /// Whether the value that is being recorded is UIKit's own, such as a pan's translation.
  package private(set) final var isBuiltIn: Bool = false

  public init() {}

  /// A plain number is in `x`. The value is nil while an optional has none.
  open func record(_ name: StaticString, _ value: _OutputValue) {}

  public final func put(_ name: StaticString, _ value: Double?) { record(name, .number(value)) }
  public final func put(_ name: StaticString, _ value: CGFloat?) { put(name, value.map { Double($0) }) }
  public final func put(_ name: StaticString, _ value: Float?) { put(name, value.map { Double($0) }) }
  public final func put(_ name: StaticString, _ value: Int?) { put(name, value.map { Double($0) }) }
  public final func put(_ name: StaticString, _ value: CGPoint?) { record(name, .point(value)) }

  public final func put(_ name: StaticString, _ value: CGVector?) {
    put(name, value.map { CGPoint(x: $0.dx, y: $0.dy) })
  }

  public final func put(_ name: StaticString, _ value: CGSize?) {
    put(name, value.map { CGPoint(x: $0.width, y: $0.height) })
  }

  public final func put(_ name: StaticString, _ value: CGRect?) { record(name, .rectangle(value)) }
  public final func put(_ name: StaticString, _ value: Bool?) { record(name, .flag(value)) }

  @inlinable
  public final func put<Value: _PlainEnum>(_ name: StaticString, _ value: Value?) {
    record(name, .choice(value.map { CaseNames.name(of: $0) }))
  }

  /// A collection's outputs are its count, and its last element if that is a number or a point.
  @inlinable
  public final func put(count name: StaticString, of values: (some Collection)?) { put(name, values?.count) }

  public final func put(last name: StaticString, of values: [CGPoint]?) { put(name, values?.last) }
  public final func put(last name: StaticString, of values: [CGFloat]?) { put(name, values?.last) }
  public final func put(last name: StaticString, of values: [Double]?) { put(name, values?.last) }
  public final func put(last name: StaticString, of values: [Int]?) { put(name, values?.last) }

  @_disfavoredOverload @inlinable
  public final func put<Other>(last name: StaticString, of values: @autoclosure () -> Other) {}

  /// Hears which property holds a view, a layer, a recognizer or another object with outputs. `index` is its place
  /// in an array.
  open func record(_ name: StaticString, index: Int?, holding object: AnyObject) {}

  /// Whether it wants to hear of those at all.
  public package(set) final var readsNames: Bool = false

  /// The adapter hands these each stored property, private ones too.
  public final func name<Object: AnyObject>(_ name: StaticString, _ value: @autoclosure () -> Object?) {
    if readsNames, let object = value() { record(name, index: nil, holding: object) }
  }

  public final func name<Object: AnyObject>(_ name: StaticString, _ value: @autoclosure () -> [Object]?) {
    guard readsNames, let objects = value() else { return }
    for (index, object) in objects.enumerated() { record(name, index: index, holding: object) }
  }

  @_disfavoredOverload @inlinable
  public final func name<Other>(_ name: StaticString, _ value: @autoclosure () -> Other) {}

  /// `value` comes from a getter that a subclass may override, and `builtIn` is what UIKit's own would give.
  final func put(_ name: StaticString, _ value: CGPoint, builtIn: CGPoint) {
    isBuiltIn = value == builtIn
    put(name, value)
    isBuiltIn = false
  }

  final func put(_ name: StaticString, _ value: CGFloat, builtIn: CGFloat) {
    isBuiltIn = value == builtIn
    put(name, value)
    isBuiltIn = false
  }

  /// Any other type is no output, and its getter is not called.
  @_disfavoredOverload @inlinable
  public final func put<Other>(_ name: StaticString, _ value: @autoclosure () -> Other) {}
}
