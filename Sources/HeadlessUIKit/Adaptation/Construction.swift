/// What a compiled subject hands the command line: a recognizer class and how to construct it.
public struct _Construction: Sendable {
  public typealias Make =
    @MainActor (_ view: UIView, _ target: NSObject, _ action: Selector, _ outputs: _OutputSink) ->
    UIGestureRecognizer

  package let name: String
  private let make: Make

  public init(_ name: String, _ make: @escaping Make) { (self.name, self.make) = (name, make) }

  @MainActor
  package func recognizer(for view: UIView, target: NSObject, action: Selector) -> UIGestureRecognizer {
    let log = ArgumentLog()
    let recognizer = make(view, target, action, log)
    recognizer.argumentLog = log
    return recognizer
  }
}

/// The last values that a recognizer passed to its closures in this attempt. They are outputs too.
final class ArgumentLog: _OutputSink {
  var values: [(name: StaticString, x: Double, y: Double?)] = []

  override func record(_ name: StaticString, x: Double, y: Double?) {
    values.removeAll { $0.name.utf8Start == name.utf8Start }
    values.append((name, x, y))
  }
}

extension UIGestureRecognizer {
  package func readOutputs(into sink: _OutputSink) {
    _readOutputs(into: sink)
    guard sink.readsComputed, let argumentLog else { return }
    for (name, x, y) in argumentLog.values { sink.record(name, x: x, y: y) }
  }
}
