// Combine's subjects take values, and nothing can subscribe to them. Code that does subscribe is reported as a gap.

public final class CurrentValueSubject<Output, Failure: Error> {
  public var value: Output

  public init(_ value: Output) { self.value = value }

  public func send(_ value: Output) { self.value = value }
}

public final class PassthroughSubject<Output, Failure: Error> {
  public init() {}

  public func send(_ value: Output) {}
  public func send() where Output == Void {}
}
