/// A recipe for values. What it makes shrinks by itself, and stays within the recipe's ranges.
public struct Generator<Value>: Sendable {
  package let draw: @Sendable (Choices) throws -> Value

  package init(draw: @escaping @Sendable (Choices) throws -> Value) { self.draw = draw }

  public func map<Other>(_ transform: @escaping @Sendable (Value) -> Other) -> Generator<Other> {
    Generator<Other> { transform(try draw($0)) }
  }
}
