/// Hears what recognizers and responders are told, and what they do.
@MainActor
package protocol WorldObserver: ClockObserver, CallObserver {
  func willDeliver(_ phase: UITouch.Phase, to recognizer: UIGestureRecognizer)
  /// `fingers` is how many of its touches are still down.
  func didDeliver(_ phase: UITouch.Phase, to recognizer: UIGestureRecognizer, fingers: Int)
  func didAssign(
    _ recognizer: UIGestureRecognizer, from: UIGestureRecognizer.State, to: UIGestureRecognizer.State)
  /// The model has changed the state.
  func didImposeState(on recognizer: UIGestureRecognizer)
  func willSendAction(_ recognizer: UIGestureRecognizer)
  func didSendAction(_ recognizer: UIGestureRecognizer)
  func willReset(_ recognizer: UIGestureRecognizer)
  func didReset()
  /// It has ignored every touch of the attempt, and never left `.possible`.
  func didIgnoreAllTouches(_ recognizer: UIGestureRecognizer)
  /// It would send an action, and waits for `other` to fail.
  func didWait(_ recognizer: UIGestureRecognizer, for other: UIGestureRecognizer)

  func willDeliver(_ phase: UITouch.Phase, to responder: UIResponder)
  func didDeliver(_ phase: UITouch.Phase, to responder: UIResponder, fingers: Int)

  /// A model value has changed. `animated` means that the screen gets there gradually.
  func didChange(_ aspect: LayerAspect, of layer: CALayer, animated: Bool)
  /// An animation sets out at so many times its whole way a second.
  func didLaunchSpring(at velocity: CGFloat)
  /// `number` is an index into the world's states.
  func didChangeState(_ number: Int, from old: _OutputValue, to new: _OutputValue, animated: Bool)
}
