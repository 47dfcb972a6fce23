/// Plays one trial at a fresh scene, on virtual time, and keeps the scene until it is torn down.
@MainActor
final class Player<Value>: Instance {
  /// Virtual seconds from building the scene to the first touch. No app is touched as it appears.
  private static var lead: Double { 2 }

  let subject: Subject<Value>
  private(set) var value: Value?
  private let trial: Trial
  private var stage: (scene: Scene, dispatcher: TouchDispatcher)?

  init(_ trial: Trial, at subject: Subject<Value>) { (self.trial, self.subject) = (trial, subject) }

  /// `look` is called when the action that becomes the transcript's entry `pause` has been handled.
  func play(pausingAt pause: Int? = nil, _ look: ((Value) -> Void)? = nil) -> Transcript {
    let (events, device, clock) = (trial.trace.events, trial.trace.device, VirtualClock.shared)
    let scene = Scene(device: device, size: subject.size(on: device))
    let uptime = VirtualClock.startUptime + Self.lead - (trial.conditions.origin ?? events.first?.time ?? 0)
    let recorder = Recorder(scene, uptimeAtZero: uptime, expectedEvents: events.count)
    let dispatcher = TouchDispatcher(window: scene.window, settings: settings, observer: recorder)
    let wasPlaying = Probe.current.pointee.isPlaying
    Probe.rewind()
    clock.start(observer: recorder)
    (stage, TouchDispatcher.current) = ((scene, dispatcher), dispatcher)
    let value = subject.build(scene)
    self.value = value
    if let pause, let look { recorder.pause = (pause, { look(value) }) }
    recorder.meetScene()
    Probe.current.pointee.isBuilt = true
    deliver(events, through: dispatcher, recorder)
    Probe.beat()
    clock.stop()
    (TouchDispatcher.current, recorder.pause) = (nil, nil)
    Probe.current.pointee.isPlaying = wasPlaying
    return recorder.transcript
  }

  /// The subject's `deinit`s run here.
  func tearDown() {
    Probe.watching {
      stage?.dispatcher.tearDown()
      stage?.scene.clear()
      (value, stage) = (nil, nil)
    }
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
    let followsFinger = trial.conditions.viewFollowsFinger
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
      for sample in event.coalesced {
        dispatcher.coalesce(
          finger: sample.finger, position: CGPoint(x: sample.position.x, y: sample.position.y),
          time: uptime - sample.age)
      }
      if followsFinger, let view = stage?.scene.view {
        let travel = event.touches[0].position - events[0].touches[0].position
        view.frame.origin = CGPoint(x: travel.x, y: travel.y)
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
