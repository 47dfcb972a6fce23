/// State that iOS keeps once for a process, and that goes back to its first value when a run starts or stops.
package final class RunScoped<Value>: @unchecked Sendable {
  private let initial: Value
  private var current: Value
  private var isChanged: Bool = false

  package init(_ initial: Value) {
    self.initial = initial
    current = initial
  }

  package var value: Value {
    get { current }
    set {
      // What the old value holds may use this state as it is released.
      withExtendedLifetime(current) { current = newValue }
      guard !isChanged else { return }
      isChanged = true
      resets.append { [self] in
        isChanged = false
        withExtendedLifetime(current) { current = initial }
      }
    }
  }
}

nonisolated(unsafe) private var resets: [() -> Void] = []

package func resetRunScopedState() {
  while let reset = resets.popLast() { reset() }
}
