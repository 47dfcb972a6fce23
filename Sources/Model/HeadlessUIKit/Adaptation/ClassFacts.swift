/// What the adapter read in a recognizer's source, that of its superclasses included.
public struct _ClassFacts: Sendable {
  package let declaration: SourceMark
  package let assignsState: Bool
  /// An API in use that virtual time does not cover, such as `Task`.
  package let realTimeAPI: String?

  public init(declaration: _SourceMark, assignsState: Bool, realTimeAPI: String?) {
    self.declaration = declaration
    self.assignsState = assignsState
    self.realTimeAPI = realTimeAPI
  }
}

extension UIGestureRecognizer {
  /// Whether it only watches touches: nothing in it could ever change its state.
  package var isObserver: Bool { !isBuiltIn && _classFacts?.assignsState == false }
}
