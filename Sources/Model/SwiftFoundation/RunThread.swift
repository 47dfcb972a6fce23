/// Calls the model from code that the compiler takes for nonisolated. A run happens on one thread, though the
/// runtime may believe that a task on it is on another executor, so `assumeIsolated` would not do.
package func onRunThread<Result>(_ body: @MainActor () -> Result) -> Result {
  withoutActuallyEscaping(body) { unsafeBitCast($0, to: (() -> Result).self)() }
}

/// The same, for a value that the compiler would not let a closure take to the main actor.
package func onRunThread<Value, Result>(with value: Value, _ body: @MainActor (Value) -> Result) -> Result {
  withoutActuallyEscaping(body) { unsafeBitCast($0, to: ((Value) -> Result).self)(value) }
}
