/// Passes each touch on to the next responder.
@preconcurrency @MainActor
open class UIResponder: _AccessibleObject, _HasOutputs {
  open var next: UIResponder? { nil }
  open var canBecomeFirstResponder: Bool { false }
  open var isFirstResponder: Bool { false }

  @discardableResult open func becomeFirstResponder() -> Bool { false }
  @discardableResult open func resignFirstResponder() -> Bool { true }

  open func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent?) {
    guard let next else { return record("next.touchesBegan", of: touches) }
    next.touchesBegan(touches, with: event)
  }
  open func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent?) {
    next?.touchesMoved(touches, with: event)
  }
  open func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent?) {
    guard let next else { return record("next.touchesEnded", of: touches) }
    next.touchesEnded(touches, with: event)
  }

  open func touchesCancelled(_ touches: Set<UITouch>, with event: UIEvent?) {
    guard let next else { return record("next.touchesCancelled", of: touches) }
    next.touchesCancelled(touches, with: event)
  }

  /// The adapter overrides it.
  open func _readOutputs(into sink: _OutputSink) {}

  /// A touch that reaches the end of the chain is one that the app's own responders could have heard.
  private func record(_ call: StaticString, of touches: Set<UITouch>) {
    for _ in touches { _touchFuzzCall(call) }
  }

  // Declared so that overrides compile. Only touches are ever sent.
  open var canResignFirstResponder: Bool { true }

  open func touchesEstimatedPropertiesUpdated(_ touches: Set<UITouch>) {}
  open func pressesBegan(_ presses: Set<UIPress>, with event: UIPressesEvent?) {}
  open func pressesChanged(_ presses: Set<UIPress>, with event: UIPressesEvent?) {}
  open func pressesEnded(_ presses: Set<UIPress>, with event: UIPressesEvent?) {}
  open func pressesCancelled(_ presses: Set<UIPress>, with event: UIPressesEvent?) {}
  open func remoteControlReceived(with event: UIEvent?) {}
  open func canPerformAction(_ action: Selector, withSender sender: Any?) -> Bool { false }
}
