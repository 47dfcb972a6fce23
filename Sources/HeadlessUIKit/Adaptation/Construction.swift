/// What a compiled subject hands the command line: a recognizer class and how to construct it.
public struct _Construction: Sendable {
  package let name: String
  package let make: @MainActor (UIView, NSObject, Selector) -> UIGestureRecognizer

  @preconcurrency
  public init(
    _ name: String,
    _ make:
      @escaping @MainActor (_ view: UIView, _ target: NSObject, _ action: Selector) -> UIGestureRecognizer
  ) {
    (self.name, self.make) = (name, make)
  }
}
