import HeadlessUIKit

/// A recognizer that does what a test's closures say. Left alone, it fails when a finger lifts or is cancelled.
package final class Puppet: UIGestureRecognizer {
  package typealias Callback = @MainActor (Puppet, Set<UITouch>) -> Void

  /// Its one output.
  package var value: CGPoint = .zero

  private let output: StaticString
  private let callbacks: (began: Callback, moved: Callback, ended: Callback, cancelled: Callback)
  private let onReset: @MainActor (Puppet) -> Void
  private let facts: _ClassFacts?

  package init(
    output: StaticString = "value", facts: _ClassFacts? = nil, began: @escaping Callback = { _, _ in },
    moved: @escaping Callback = { _, _ in }, ended: @escaping Callback = { it, _ in it.finish(.ended) },
    cancelled: @escaping Callback = { it, _ in it.finish(.cancelled) },
    reset: @escaping @MainActor (Puppet) -> Void = { _ in }
  ) {
    (self.output, self.facts, callbacks, onReset) = (output, facts, (began, moved, ended, cancelled), reset)
    super.init(target: nil, action: nil)
  }

  package func finish(_ final: State) { state = state == .possible ? .failed : final }
  package func advance() { state = state == .possible ? .began : .changed }

  package override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent) {
    callbacks.began(self, touches)
  }
  package override func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent) {
    callbacks.moved(self, touches)
  }
  package override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent) {
    callbacks.ended(self, touches)
  }
  package override func touchesCancelled(_ touches: Set<UITouch>, with event: UIEvent) {
    callbacks.cancelled(self, touches)
  }
  package override func reset() { onReset(self) }
  package override var _classFacts: _ClassFacts? { facts }
  package override func _readOutputs(into sink: _OutputSink) { sink.put(output, value) }
}
