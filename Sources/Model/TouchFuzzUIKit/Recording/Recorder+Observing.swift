extension Recorder: WorldObserver {
  // MARK: Touches

  func willDeliver(_ phase: UITouch.Phase, to recognizer: UIGestureRecognizer) {
    if notesCallbacks { append(.delivered(Touch.Phase(phase)), recognizer) } else { note(recognizer) }
    if phase == .ended, Tracker.isGuiding { Tracker.noteLift { recognizer._readCounters() } }
  }

  func didDeliver(_ phase: UITouch.Phase, to recognizer: UIGestureRecognizer, fingers: Int) {
    let site = currentSite()
    if notesCallbacks {
      append(.returned(Touch.Phase(phase), fingers: Int32(fingers)), recognizer, site: site)
    }
    if Tracker.isGuiding { recognizer._readCounters() }
  }

  func willDeliver(_ phase: UITouch.Phase, to responder: UIResponder) {
    append(.delivered(Touch.Phase(phase)), participant: index(of: responder))
  }

  func didDeliver(_ phase: UITouch.Phase, to responder: UIResponder, fingers: Int) {
    append(
      .returned(Touch.Phase(phase), fingers: Int32(fingers)), participant: index(of: responder),
      site: currentSite())
  }

  // MARK: Recognizers

  func didAssign(
    _ recognizer: UIGestureRecognizer, from: UIGestureRecognizer.State, to: UIGestureRecognizer.State
  ) {
    let site = currentSite()
    guard notesCallbacks else { return note(recognizer) }
    append(.assigned(from: RecognizerState(from), to: RecognizerState(to)), recognizer, site: site)
  }

  func didImposeState(on recognizer: UIGestureRecognizer) { append(.imposed, recognizer) }

  /// A recognizer's outputs are read before the handlers, which may reset them.
  func willSendAction(_ recognizer: UIGestureRecognizer) {
    guard takesPart(recognizer) else { return }
    readForAction(recognizer)
    append(.action, recognizer)
    lastAction = transcript.entries.count - 1
  }

  /// The scene's outputs are what the handlers made of them.
  func didSendAction(_ recognizer: UIGestureRecognizer) {
    guard takesPart(recognizer) else { return }
    let site = currentSite()
    readScene()
    transcript.entries[lastAction].readingCount = log.readings.count
    if site != nil { append(.handled(transcript.entries[lastAction].state), recognizer, site: site) }
    if let pause, pause.entry == lastAction { pause.body() }
  }

  func willReset(_ recognizer: UIGestureRecognizer) {
    append(.reset, recognizer)
    lastReset = takesPart(recognizer) ? transcript.entries.count - 1 : nil
  }

  func didReset() {
    guard let lastReset else { return }
    if Tracker.isGuiding { Tracker.current?.pointee.startAttempt() }
    transcript.entries[lastReset].state = .possible
    transcript.entries[lastReset].site = SiteTable.index(of: probe.pointee.mark)
  }

  func didIgnoreAllTouches(_ recognizer: UIGestureRecognizer) { append(.ignoredAllTouches, recognizer) }

  func didWait(_ recognizer: UIGestureRecognizer, for other: UIGestureRecognizer) {
    append(.waited(for: Int32(index(of: other))), recognizer)
  }

  // MARK: Timers

  func didSchedule(timer: Int) {
    if screen != nil, log.turn != .background {
      turnsOfTimers[timer] = log.turn == .appCall ? .appCall : .timer
    }
    append(.scheduled(timer: Int32(truncatingIfNeeded: timer)), site: currentSite())
  }

  func willFire(timer: Int) {
    begin(turnsOfTimers[timer] ?? .background, event: log.event, at: VirtualClock.shared.now - uptimeAtZero)
    append(.fired(timer: Int32(truncatingIfNeeded: timer)))
  }

  func didFire(timer: Int) {
    let site = currentSite()
    for poll in scene?.polled ?? [] { poll() }
    world?.dispatcher.finishTurn()
    endTurn()
    append(.firingEnded, site: site)
  }

  // MARK: The screen and the app

  func didChange(_ aspect: LayerAspect, of layer: CALayer, animated: Bool) {
    screen?.didChange(aspect, of: layer, animated: animated, at: currentSite())
  }

  func didLaunchSpring(at velocity: CGFloat) {
    guard grips != nil, velocity != 0, log.turn == .event else { return }
    transcript.launches.append(Launch(velocity: velocity, site: currentSite(), event: log.event))
  }

  func didChangeState(_ number: Int, from old: _OutputValue, to new: _OutputValue, animated: Bool) {
    screen?.states.didChange(number, from: old, to: new, animated: animated, at: currentSite())
  }

  func didCall(_ name: StaticString, arguments: (_OutputSink) -> Void) {
    guard screen != nil else { return }
    let (_, call, reader) = argumentReaders.first { $0.name == name.utf8Start } ?? meetCall(name)
    let site = currentSite()
    reader.read(computed: true, arguments)
    append(.called(Int32(call)), site: site)
  }

  /// The app says yes while the subject is set up, or there might be nothing to touch.
  func answer() -> Bool {
    guard screen != nil, let left = yesesLeft else { return true }
    yesesLeft = max(0, left - 1)
    if left == 0 { append(.refused, site: currentSite()) }
    return left > 0
  }

  private func meetCall(_ literal: StaticString) -> (UnsafePointer<UInt8>, Int, PropertyReader) {
    let name = literal.description
    let call = transcript.calls.firstIndex(of: name) ?? transcript.calls.count
    if call == transcript.calls.count { transcript.calls.append(name) }
    let reader = argumentReaders.first { $0.call == call }?.reader ?? PropertyReader(.argument, into: log)
    reader.prefix = { name + "." }
    argumentReaders.append((literal.utf8Start, call, reader))
    return (literal.utf8Start, call, reader)
  }
}
