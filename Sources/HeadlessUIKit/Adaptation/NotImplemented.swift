/// Thrown by the default that the adapter gives an optional requirement of a protocol.
public struct _NotImplemented: Error {
  public init() {}
}
