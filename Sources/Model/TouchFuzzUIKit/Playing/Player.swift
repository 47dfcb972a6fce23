/// Plays one trial at a fresh scene, on virtual time, and keeps the scene until it is torn down.
@MainActor
final class Player<Value>: Instance {
  /// Virtual seconds from building the scene to the first touch. No app is touched as it appears.
  private static var lead: Double { 2 }

  let subject: Subject<Value>
  private(set) var value: Value?
  private let trial: Trial
  private let recorder: Recorder
  private var world: World?

  init(_ trial: Trial, at subject: Subject<Value>) {
    self.trial = trial
    self.subject = subject
    let origin = trial.conditions.origin ?? trial.trace.events.first?.time ?? 0
    recorder = Recorder(uptimeAtZero: VirtualClock.startUptime + Self.lead - origin, trial: trial)
  }

  /// `look` is called when the action that becomes the transcript's entry `pause` has been handled.
  func play(detail: Detail, pausingAt pause: Int? = nil, _ look: ((Value) -> Void)? = nil) -> Transcript {
    for state in appStates { state.beginRun() }
    let device = trial.trace.device
    let screen = Screen(
      size: CGSize(width: device.width, height: device.height), scale: device.scale,
      sensesForce: device.sensesForce)
    let world = World(screen: screen, conditions: ModelConditions(trial.conditions), observer: recorder)
    self.world = world
    world.begin()
    let scene = Scene(in: world.window, size: subject.size(on: device))
    let value = subject.build(scene)
    self.value = value
    if let pause, let look { recorder.pause = (pause, { look(value) }) }
    world.commit()
    recorder.start(scene, in: world, detail: detail)
    if !scene.isAboutRecognizers { VirtualClock.shared.advance(to: VirtualClock.startUptime + Self.lead) }
    Probe.current.pointee.isBuilt = true
    deliverEvents(through: world.dispatcher, to: scene)
    let misuse = world.misuse.map { Misuse($0.message, at: SiteTable.index(of: $0.mark), event: $0.event) }
    var transcript = recorder.stop()
    transcript.misuse = misuse
    transcript.asksForPencil = world.asksForPencil
    if trial.trace.events.isEmpty, !scene.isAboutRecognizers {
      transcript.targets = world.windows.flatMap(Target.all)
    }
    world.freeze()
    return transcript
  }

  /// The subject's `deinit`s run here.
  func tearDown() {
    Probe.watching {
      recorder.tearDown()
      value = nil
      world.take()?.end()
    }
    for state in appStates { state.endRun() }
    // What a `deinit` prints belongs to no run.
    _ = Probe.takePrinted?()
  }

  private func deliverEvents(through dispatcher: TouchDispatcher, to scene: Scene) {
    let events = trial.trace.events
    let clock = VirtualClock.shared
    let probe = Probe.current
    var fingers = 0
    for (index, event) in events.enumerated() {
      let uptime = recorder.uptimeAtZero + event.time
      clock.advance(to: uptime)
      if index == 0 { recorder.watchScreen() }
      recorder.begin(.event, event: index, at: event.time)
      probe.pointee.eventsStarted += 1
      if trial.conditions.viewFollowsFinger {
        scene.view.frame.origin = (event.touches[0].position - events[0].touches[0].position).cgPoint
      }
      dispatcher.send(event, at: uptime)
      recorder.endTurn()
      probe.pointee.eventsFinished += 1

      fingers += event.fingerChange
      let isLast = index + 1 == events.count
      let comesToRest =
        isLast ? trial.conditions.settles : events[index + 1].time - event.time > Transcript.idleTime
      if fingers == 0, comesToRest {
        let rest = Transcript.idleTime + (isLast ? trial.conditions.extraRest : 0)
        clock.advance(to: uptime + rest)
        recorder.recordIdle(at: event.time + rest)
      }
    }
  }
}

extension TouchDispatcher {
  fileprivate func send(_ event: TouchEvent, at uptime: Double) {
    for touch in event.touches {
      change(
        finger: touch.finger, phase: UITouch.Phase(touch.phase), position: touch.position.cgPoint,
        time: uptime)
      if touch.force != nil || touch.tilt != nil {
        press(
          finger: touch.finger, force: touch.force.map { CGFloat($0) },
          tilt: touch.tilt.map { (CGFloat($0.altitude), CGFloat($0.azimuth)) })
      }
    }
    for sample in event.coalesced {
      coalesce(finger: sample.finger, position: sample.position.cgPoint, time: uptime - sample.age)
    }
    sendEvent()
  }
}
