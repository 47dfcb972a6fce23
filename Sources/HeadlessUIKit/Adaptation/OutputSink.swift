/// Collects a recognizer's outputs. The adapter hands it every readable property, and overloading picks out
/// those that are numbers, points and vectors.
@MainActor
open class _OutputSink {
  /// False until an action is sent: before that, a getter may well trap, and no caller would use it.
  public package(set) final var readsComputed: Bool = false

  public init() {}

  /// `y` is nil for a plain number.
  open func record(_ name: StaticString, x: Double, y: Double?) {}

  public final func put(_ name: StaticString, _ value: Double?) {
    if let value { record(name, x: value, y: nil) }
  }
  public final func put(_ name: StaticString, _ value: CGFloat?) { put(name, value.map { Double($0) }) }
  public final func put(_ name: StaticString, _ value: Float?) { put(name, value.map { Double($0) }) }
  public final func put(_ name: StaticString, _ value: Int?) { put(name, value.map { Double($0) }) }

  public final func put(_ name: StaticString, _ value: CGPoint?) {
    if let value { record(name, x: Double(value.x), y: Double(value.y)) }
  }

  public final func put(_ name: StaticString, _ value: CGVector?) {
    if let value { record(name, x: Double(value.dx), y: Double(value.dy)) }
  }

  public final func put(_ name: StaticString, _ value: CGSize?) {
    if let value { record(name, x: Double(value.width), y: Double(value.height)) }
  }

  /// Any other type is no output, and its getter is not called.
  @_disfavoredOverload @inlinable
  public final func put<Other>(_ name: StaticString, _ value: @autoclosure () -> Other) {}
}
