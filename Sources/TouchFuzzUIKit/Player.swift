import HeadlessUIKit
import TouchFuzz
import TouchTraces

/// Plays one trial at a fresh scene, on virtual time.
@MainActor
struct Player {
  /// Virtual seconds from building the scene to the first touch. No app is touched as it appears.
  private static let lead: Double = 2

  private let trial: Trial
  private let view: Frame

  init(_ trial: Trial, view: Frame) { (self.trial, self.view) = (trial, view) }

  func play<Value>(_ build: (Scene) -> Value) -> Transcript {
    let events = trial.trace.events
    let clock = VirtualClock.shared
    let recorder = Recorder(
      uptimeAtZero: VirtualClock.startUptime + Self.lead - (events.first?.time ?? 0),
      expectedEvents: events.count)
    Probe.rewind()
    clock.start(observer: recorder)
    do {
      let scene = Scene(device: trial.trace.device, view: view)
      let dispatcher = TouchDispatcher(window: scene.window, settings: settings, observer: recorder)
      TouchDispatcher.current = dispatcher
      let value = build(scene)
      recorder.meetRecognizers(under: scene.window)
      Probe.current.pointee.isBuilt = true
      deliver(events, through: dispatcher, recorder)
      Probe.beat()
      clock.stop()
      dispatcher.tearDown()
      TouchDispatcher.current = nil
      extendLifetime((value, scene))
    }
    Probe.current.pointee.isPlaying = false
    return recorder.transcript
  }

  private var settings: ModelSettings {
    var settings = ModelSettings()
    settings.touchOrder = trial.conditions.touchOrder
    settings.recognizerOrder = trial.conditions.recognizerOrder
    settings.changesUnaided = trial.conditions.changesUnaided
    settings.readsPossibleInReset = trial.conditions.readsPossibleInReset
    return settings
  }

  private func deliver(_ events: [TouchEvent], through dispatcher: TouchDispatcher, _ recorder: Recorder) {
    let (clock, probe) = (VirtualClock.shared, Probe.current)
    var fingers = 0
    for (index, event) in events.enumerated() {
      let uptime = recorder.uptimeAtZero + event.time
      clock.advance(to: uptime)
      recorder.begin(event: index, at: event.time)
      probe.pointee.eventsStarted += 1
      for touch in event.touches {
        dispatcher.change(
          finger: touch.finger, phase: UITouch.Phase(touch.phase),
          position: CGPoint(x: touch.position.x, y: touch.position.y), time: uptime)
        fingers += touch.phase == .began ? 1 : touch.phase.isFinal ? -1 : 0
      }
      dispatcher.sendEvent()
      probe.pointee.eventsFinished += 1

      let isLast = index + 1 == events.count
      if fingers == 0,
        isLast ? trial.conditions.settles : events[index + 1].time - event.time > Transcript.idleTime
      {
        clock.advance(to: uptime + Transcript.idleTime)
        recorder.recordIdle(at: event.time + Transcript.idleTime)
      }
    }
  }
}

extension UITouch.Phase {
  fileprivate init(_ phase: Touch.Phase) {
    switch phase {
    case .began: self = .began
    case .moved: self = .moved
    case .ended: self = .ended
    case .cancelled: self = .cancelled
    }
  }
}
